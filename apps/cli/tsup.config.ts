import { defineConfig } from "tsup";
import { library } from "../../tsup.base";

// The two builds run side by side in one folder, so each clears only what the other does not write.
export default defineConfig([
  { ...library(), clean: ["!claimgate.js", "!bin/**"] },
  {
    entry: ["src/claimgate.ts"],
    format: "esm",
    clean: ["!*"],
    tsconfig: "../../tsconfig.base.json",
    esbuildOptions(options) {
      options.chunkNames = "bin/[name]-[hash]";
    },
  },
]);
