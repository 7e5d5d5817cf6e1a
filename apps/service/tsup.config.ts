import { defineConfig } from "tsup";

export default defineConfig([
  {
    entry: { main: "src/main.ts", "check-worker": "src/http/check-worker.ts" },
    format: "esm",
    target: "node20",
    clean: ["!public/**"],
  },
  {
    entry: ["page/index.html", "page/icon.svg", "page/main.tsx"],
    outDir: "dist/public",
    tsconfig: "page/tsconfig.json",
    format: "esm",
    platform: "browser",
    target: "es2022",
    loader: { ".html": "copy", ".svg": "copy" },
    noExternal: [/./],
    minify: true,
    clean: true,
  },
]);
