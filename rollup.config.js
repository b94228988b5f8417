// Bundles the type declarations. tsup can do that too, but without the maps that lead go-to-definition into src.
import { dts } from "rollup-plugin-dts";

export default {
  input: "src/index.ts",
  output: ["dist/index.d.ts", "dist/index.d.cts"].map((file) => ({ file, sourcemap: true })),
  plugins: [dts({ sourcemap: true })],
};
