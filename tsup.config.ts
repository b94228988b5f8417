import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  dts: true,
  clean: true,
  // @noble/hashes is ESM only, so it is bundled. Its licence is in src/base/hash.ts.
  noExternal: ["@noble/hashes"],
  esbuildOptions(options) {
    options.legalComments = "inline";
  },
});
