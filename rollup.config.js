// Bundles the type declarations. tsup can do that too, but without the maps that lead go-to-definition into src.
import { resolve } from "node:path";
import { dts } from "rollup-plugin-dts";

/** For ES modules and for CommonJS: the extension of the declarations, and that of the code. */
const FORMATS = [
  ["d.ts", "js"],
  ["d.cts", "cjs"],
];

export default [
  {
    input: "src/index.ts",
    output: FORMATS.map(([types]) => ({ file: `dist/index.${types}`, sourcemap: true })),
    plugins: [dts({ sourcemap: true })],
  },
  {
    input: "src/testing/index.ts",
    // These refer to the main entry point's types, and do not hold a copy of them.
    external: ["../index.js"],
    output: FORMATS.map(([types, code]) => ({
      file: `dist/testing.${types}`,
      sourcemap: true,
      paths: { [resolve("src/index.js")]: `./index.${code}` },
    })),
    plugins: [dts({ sourcemap: true })],
  },
];
