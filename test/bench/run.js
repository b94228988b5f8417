// npm run bench [-- NAME...]. Each benchmark has a process of its own, so that none is shaped by those before it.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import * as scale from "./scale.js";
import * as speed from "./speed.js";
import * as strategy from "./strategy.js";
import * as tavern from "./tavern.js";

const benchmarks = { ...speed, ...scale, ...strategy, ...tavern };
const [first, second] = process.argv.slice(2);

if (first === "--one") await benchmarks[second]();
else {
  console.log(
    `Node ${process.version}, ${cpus()[0].model}\n\n| What | Measured | Result | Target |\n| --- | --- | --- | --- |`,
  );
  for (const name of first ? process.argv.slice(2) : Object.keys(benchmarks)) {
    if (!(name in benchmarks)) throw new Error(`Pick from: ${Object.keys(benchmarks).join(", ")}`);
    execFileSync(process.execPath, ["--expose-gc", import.meta.filename, "--one", name], { stdio: "inherit" });
  }
}
