import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

const library: Options = {
  // The last entry puts @exodus/bytes in an ES module of its own. It runs code on import, so an app's bundler can
  // leave it out only as a whole file.
  entry: { index: "src/index.ts", testing: "src/testing/index.ts", bytes: "src/base/bytes.ts" },
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  sourcemap: true,
  // The two builds run at the same time, so this one must leave the checker alone.
  clean: ["!check.cjs"],
  // These have no CommonJS build, so they are bundled. Their licences are in src/base/hash.ts and src/base/bytes.ts.
  noExternal: ["@noble/hashes", "@exodus/bytes"],
  // Makes @exodus/bytes use its own codecs everywhere. Otherwise it throws on import where TextDecoder knows only
  // UTF-8, and on use where TextEncoder comes from another realm, as is common under Jest.
  define: { "globalThis.TextDecoder": "undefined", "globalThis.TextEncoder": "undefined" },
  esbuildOptions(options) {
    options.legalComments = "inline";
  },
};

/** cross-spawn and all that it depends on. They are bundled, so that the package has no dependencies. */
const SPAWN_PACKAGES = ["cross-spawn", "path-key", "shebang-command", "shebang-regex", "which", "isexe"];

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
  return `/*! ${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}*/`;
}

const checker: Options = {
  entry: { check: "src/checker/main.ts" },
  // cross-spawn loads Node's modules with `require`, which an ES module does not have.
  format: "cjs",
  shims: true,
  platform: "node",
  target: "node20",
  footer: { js: SPAWN_PACKAGES.map(licenceOf).join("\n") },
};

export default defineConfig([library, checker]);
