import type { Options } from "tsup";

/** The build of a published library: ESM and CommonJS, each with its own declarations. */
export function library(entry: Record<string, string> = { index: "src/index.ts" }): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    platform: "neutral",
    dts: true,
    clean: true,
    // The base config has no source paths, so siblings stay imports and are not bundled.
    tsconfig: "../../tsconfig.base.json",
  };
}
