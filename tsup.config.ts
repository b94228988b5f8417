import { defineConfig } from "tsup";

export default defineConfig({
  // The last entry puts @exodus/bytes in an ES module of its own. It runs code on import, so an app's bundler can
  // leave it out only as a whole file.
  entry: { index: "src/index.ts", testing: "src/testing/index.ts", bytes: "src/base/bytes.ts" },
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  sourcemap: true,
  clean: true,
  // These have no CommonJS build, so they are bundled. Their licences are in src/base/hash.ts and src/base/bytes.ts.
  noExternal: ["@noble/hashes", "@exodus/bytes"],
  // Makes @exodus/bytes use its own codecs everywhere. Otherwise it throws on import where TextDecoder knows only
  // UTF-8, and on use where TextEncoder comes from another realm, as is common under Jest.
  define: { "globalThis.TextDecoder": "undefined", "globalThis.TextEncoder": "undefined" },
  esbuildOptions(options) {
    options.legalComments = "inline";
  },
});
