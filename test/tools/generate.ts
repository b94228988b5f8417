// Writes the schemas, the conformance vectors and the report of the public types: npm run generate
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { apiReport } from "./api-report.js";
import { layout } from "./layout.js";
import { schemas } from "./schemas.js";
import { vectors } from "./vectors.js";

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

for (const [path, schema] of schemas()) write(`docs/schemas/${path}`, `${layout(schema, Infinity)}\n`);
for (const [path, list] of vectors())
  write(`docs/conformance/${path}`, `${layout(list, path.startsWith("games/") ? 3 : 2)}\n`);
write("docs/api-report.d.ts", apiReport());
