import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

interface Manifest {
  name: string;
  version: string;
  dependencies?: Record<string, string>;
  publishConfig?: unknown;
  exports: Record<string, string | { import: { types: string } }>;
}

export interface Package extends Manifest {
  folder: string;
}

export const packageIn = (folder: string): Package => ({
  ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
  folder,
});

export const libraries = (checkout = root): Package[] =>
  readdirSync(join(checkout, "packages")).map((name) => packageIn(join(checkout, "packages", name)));

export const published = (checkout = root): Package[] => [
  ...libraries(checkout),
  packageIn(join(checkout, "apps/cli")),
];

/** What users can import from a package, such as `@claimgate/text/lexicon`, each with its file of declarations. */
export function entryPoints({ name, exports, folder }: Package): { specifier: string; types: string }[] {
  return Object.entries(exports).flatMap(([subpath, target]) =>
    typeof target === "string"
      ? []
      : [{ specifier: name + subpath.slice(1), types: join(folder, target.import.types) }],
  );
}
