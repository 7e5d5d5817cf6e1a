import type { Options } from "tsup";
import { library } from "../../tsup.base";

const entry = { index: "src/index.ts", internal: "src/internal/index.ts" };

export default {
  ...library(entry),
  // As an entry, what figures need is a chunk of its own, so a bundle that judges nothing else drops the rest.
  esbuildOptions(options, { format }) {
    if (format === "esm") options.entryPoints = { ...entry, figures: "src/figure-index.ts" };
  },
} satisfies Options;
