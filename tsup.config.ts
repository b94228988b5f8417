import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const hashLicence = readFileSync("node_modules/@noble/hashes/LICENSE", "utf8").trim();

export default defineConfig({
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  dts: true,
  clean: true,
  // @noble/hashes is ESM only, so it is bundled, and its licence travels with it.
  noExternal: ["@noble/hashes"],
  // Bundlers keep a comment that starts with `/*!`.
  footer: { js: `/*!\nThis file includes SHA-256 from @noble/hashes.\n\n${hashLicence}\n*/` },
});
