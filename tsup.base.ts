import { readFile } from "node:fs/promises";
import type { Options } from "tsup";
import ts from "typescript";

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
    // A minifier shortens the globals, and leaves the properties that the linter prefers.
    define: { "Number.POSITIVE_INFINITY": "Infinity", "Number.NaN": "NaN" },
    plugins: [{ name: "code-last", renderChunk: (code) => ({ code: withCodeLast(code) }) }],
    esbuildPlugins: [
      {
        name: "pure-constants",
        setup(build) {
          build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
            contents: withPureConstants(withInlinedNumbers(withFlatWordLists(await readFile(path, "utf8")))),
            loader: "ts",
          }));
        },
      },
    ],
  };
}

/** Word lists compress better beside word lists, and code beside code. No module builds a class of ours as it loads. */
function withCodeLast(chunk: string): string {
  const unmarked = chunk.replace(/^\/\/ src\/.*\n/gm, "");
  const { statements, endOfFileToken } = ts.createSourceFile("chunk.js", unmarked, ts.ScriptTarget.Latest, true);
  const data = statements.filter((statement) => !isCode(statement));
  return [...data, ...statements.filter(isCode), endOfFileToken].map((node) => node.getFullText()).join("");
}

function isCode(statement: ts.Statement): boolean {
  const value = ts.isVariableStatement(statement) && statement.declarationList.declarations[0]?.initializer;
  return ts.isFunctionDeclaration(statement) || (!!value && ts.isClassExpression(value));
}

/** A word list is wrapped to be read, and a minifier keeps those line breaks and their indents. */
function withFlatWordLists(source: string): string {
  return source.replace(/\b(?:(?:wordSet|stemClass|termClass)\(\s*|(?:VERBS|NOUNS|MACHINERY) = )`[^`]*`/g, (list) =>
    list.replace(/\n */g, " "),
  );
}

/** A user's bundler cannot inline a module's own `const MAX_ROWS = 30`, since by then it has become a `var`. */
function withInlinedNumbers(source: string): string {
  const numbers = new Map(
    Array.from(source.matchAll(/^const ([A-Z][A-Z_]+) = (\d[\d_.]*);$/gm), ([, name, value]) => [name, value]),
  );
  const usesIn = (node: ts.Node): ts.Node[] => {
    if (!ts.isIdentifier(node)) return node.getChildren().flatMap(usesIn);
    const isName = (node.parent as ts.NamedDeclaration).name === node;
    return numbers.has(node.text) && !isName ? [node] : [];
  };
  return usesIn(ts.createSourceFile("module.ts", source, ts.ScriptTarget.Latest, true)).reduceRight(
    (text, use) => `${text.slice(0, use.getStart())}(${numbers.get(use.getText())})${text.slice(use.end)}`,
    source,
  );
}

/**
 * Marks what builds a module's constants as free of side effects. Once modules are joined into one file,
 * `sideEffects: false` no longer lets a user's bundler drop the word lists of those that it does not use.
 */
function withPureConstants(source: string): string {
  const { statements } = ts.createSourceFile("module.ts", source, ts.ScriptTarget.Latest, true);
  const values = statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations.flatMap(({ initializer }) => initializer ?? []));
  return values.filter(mayRunCode).reduceRight((text, value) => {
    const isPlainCall =
      ts.isCallExpression(value) && ts.isIdentifier(value.expression) && !value.arguments.some(mayRunCode);
    const marked = `/* @__PURE__ */ ${isPlainCall ? value.getText() : `(() => (${value.getText()}))()`}`;
    return text.slice(0, value.getStart()) + marked + text.slice(value.end);
  }, source);
}

function mayRunCode(node: ts.Node): boolean {
  if (ts.isFunctionLike(node)) return false;
  const kinds = [
    ts.isCallLikeExpression,
    ts.isPropertyAccessExpression,
    ts.isSpreadElement,
    ts.isSpreadAssignment,
    ts.isTemplateExpression,
  ];
  return kinds.some((is) => is(node)) || ts.forEachChild(node, mayRunCode) === true;
}
