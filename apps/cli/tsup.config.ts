import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/claimgate.ts"],
  format: "esm",
  clean: true,
  tsconfig: "../../tsconfig.base.json",
});
