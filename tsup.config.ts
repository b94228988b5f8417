import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
  return `/*! ${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}*/\n`;
}

/** The package has no dependencies: it bundles them. Each file ends with the licences of those in it, in comments that minifiers keep. */
const withLicences: NonNullable<Options["plugins"]>[number] = {
  name: "licences",
  renderChunk(_, chunk) {
    // esbuild heads each module with a comment that gives its path. Adding to the end leaves the source map right.
    const names = [...chunk.code.matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)].map(([, name]) => name);
    chunk.code += [...new Set(names)].map(licenceOf).join("");
  },
};

const library: Options = {
  // The last two entries put the bundled libraries in ES modules of their own. An app's bundler can leave out a licence,
  // or code that runs on import, only with its whole file.
  entry: {
    index: "src/index.ts",
    testing: "src/testing/index.ts",
    bytes: "src/base/bytes.ts",
    hash: "src/base/hash.ts",
  },
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  sourcemap: true,
  esbuildOptions(options) {
    // The package includes src, so the maps need not hold it again.
    options.sourcesContent = false;
  },
  // The two builds run at the same time, so this one must leave the checker alone.
  clean: ["!check.cjs"],
  plugins: [withLicences],
};

const checker: Options = {
  entry: { check: "src/checker/main.ts" },
  // cross-spawn loads Node's modules with `require`, which an ES module does not have.
  format: "cjs",
  shims: true,
  platform: "node",
  target: "node20",
  plugins: [withLicences],
};

export default defineConfig([library, checker]);
