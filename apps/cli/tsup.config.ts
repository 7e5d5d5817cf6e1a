import { rmSync } from "node:fs";
import { defineConfig } from "tsup";
import { library } from "../../tsup.base";

// The two builds run side by side in one folder, so neither may be the one to clear it.
rmSync("dist", { recursive: true, force: true });

export default defineConfig([
  { ...library({ index: "src/index.ts", internal: "viewer/index.ts" }), clean: false },
  {
    entry: ["src/claimgate.ts"],
    format: "esm",
    tsconfig: "../../tsconfig.base.json",
    esbuildOptions(options) {
      options.chunkNames = "bin/[name]-[hash]";
    },
  },
]);
