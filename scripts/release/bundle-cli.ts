// Bundles the command line from source into bundle/, with the licence of everything that it inlines.
// An install from a git URL gets this, since it cannot install the workspace's packages one by one.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { libraries, type Package, packageIn, root } from "./packages";

const outdir = join(root, "bundle");
rmSync(outdir, { recursive: true, force: true });

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["apps/cli/src/claimgate.ts"],
  tsconfig: "tsconfig.source.json",
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // jsonc-parser's `main` hides its imports from a bundler.
  mainFields: ["module", "main"],
  // These stay installed beside the bundle: jiti loads its own files by path.
  external: Object.keys(packageIn(root).dependencies ?? {}),
  // Inlined CommonJS still requires Node's built-ins.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  metafile: true,
});

function textsIn(folder: string, names: RegExp): string[] {
  return readdirSync(folder)
    .filter((file) => names.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
}

function licenceOf({ name, version, folder }: Package): string {
  const texts = textsIn(folder, /^(?:licen[cs]e|notice|copying)/i);
  if (texts.length === 0) throw new Error(`${name} would be bundled, but has no licence file in ${folder}.`);
  return [`${name} ${version}`, ...texts].join("\n\n");
}

const inlined = new Set(
  Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
);
const notices = [
  "This bundle holds claimgate, under the licence in ../LICENSE, and the following work of others.",
  ...libraries().flatMap(({ name, folder }) => textsIn(folder, /^NOTICE$/).map((text) => `${name}\n\n${text}`)),
  ...[...inlined].sort().map((folder) => licenceOf(packageIn(join(root, folder)))),
];
writeFileSync(join(outdir, "NOTICE"), `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
