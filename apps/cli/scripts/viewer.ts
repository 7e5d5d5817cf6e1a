import { fileURLToPath } from "node:url";
import { build } from "esbuild";

async function bundled(name: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../viewer/${name}`, import.meta.url))],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  return JSON.stringify(outputFiles.map(({ text }) => text.trim()).join(""));
}

/** The report's script and styles as strings, so that any build of the command line can put them in a page. */
export async function viewerAssets(): Promise<[URL, string]> {
  const lines = [
    "// Made from apps/cli/viewer by `npm run generate`. Edit that, not this file.",
    `export const PAGE_SCRIPT: string = ${await bundled("page.ts")};`,
    `export const PAGE_STYLE: string = ${await bundled("page.css")};`,
    `export const CARD_STYLE: string = ${await bundled("card.css")};`,
  ];
  return [new URL("../src/view/assets.generated.ts", import.meta.url), `${lines.join("\n")}\n`];
}
