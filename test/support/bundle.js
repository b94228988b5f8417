import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** The minified code of a browser app that imports only these names from the built package. */
export async function bundle(names) {
  const stdin = { contents: `export { ${names} } from "tavern-dice";`, resolveDir: process.cwd() };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    write: false,
  });
  return outputFiles[0].text;
}

export async function bundleSize(names) {
  return gzipSync(await bundle(names)).length;
}
