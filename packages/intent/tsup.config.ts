import type { Options } from "tsup";
import { library } from "../../tsup.base";

// With each part as an entry, the index only re-exports chunks, so a bundle that needs just the classes drops the rest.
const entryPoints = {
  index: "src/index.ts",
  classes: "src/question-classes.ts",
  check: "src/check-intent.ts",
  compound: "src/dialogue/compound.ts",
  mode: "src/dialogue/response-mode.ts",
};

export default {
  ...library(),
  esbuildOptions(options, { format }) {
    if (format === "esm") options.entryPoints = entryPoints;
  },
} satisfies Options;
