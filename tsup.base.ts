import { readFile } from "node:fs/promises";
import { minify } from "terser";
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
    plugins: [
      {
        name: "smaller-bundles",
        // Bundlers take the ES modules.
        async renderChunk(code) {
          return this.format === "esm" ? { code: withLikeBesideLike(await compressed(code)) } : undefined;
        },
      },
    ],
    esbuildPlugins: [
      {
        name: "pure-constants",
        setup(build) {
          build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
            contents: withPureConstants(withFlatWordLists(await readFile(path, "utf8"))),
            loader: "ts",
          }));
        },
      },
    ],
  };
}

/**
 * A user's bundler cannot inline a module's own constants, since by then they have become `var`s. Names, functions and
 * layout stay, so that a stack trace can be read.
 */
async function compressed(chunk: string): Promise<string> {
  const { code = "" } = await minify(chunk, {
    module: true,
    ecma: 2020,
    mangle: false,
    compress: {
      booleans: false,
      conditionals: false,
      lhs_constants: false,
      loops: false,
      sequences: false,
      reduce_funcs: false,
      inline: 0,
      join_vars: false,
      pure_getters: true,
      unsafe_arrows: true,
      passes: 4,
    },
    format: { beautify: true, indent_level: 2, preserve_annotations: true, comments: "some" },
  });
  return code;
}

/** Code, regular expressions and word lists each compress better beside their like. No class of ours reads a constant as it loads. */
function withLikeBesideLike(chunk: string): string {
  const { statements, endOfFileToken } = ts.createSourceFile("chunk.js", chunk, ts.ScriptTarget.Latest, true);
  const sorted = statements.toSorted((a, b) => placeOf(a) - placeOf(b) || alphabetically(a, b));
  return [...sorted, endOfFileToken].map(shortened).join("");
}

/** Regular expressions, and word lists, that begin alike come together. By code unit, so that any locale gives one build. */
function alphabetically(a: ts.Statement, b: ts.Statement): number {
  if (![4, 5].includes(placeOf(a))) return 0;
  const [one = "", other = ""] = [a, b].map((statement) => statement.getText().replace(/^[^=]*/, ""));
  return Number(one > other) - Number(one < other);
}

/** An arrow is shorter than a declaration, and keeps its name. A function under a comment may bear a bundler's mark. */
function shortened(node: ts.Node): string {
  const text = node.getFullText();
  if (!ts.isFunctionDeclaration(node) || node.asteriskToken || !text.trimStart().startsWith("function")) return text;
  const parameters = node.parameters.map((parameter) => parameter.getText()).join(", ");
  return `\n\nvar ${node.name?.text} = (${parameters}) => ${node.body?.getText()};`;
}

/** Imports, functions, classes, regular expressions and plain word lists need nothing later. The rest keep their order. */
function placeOf(statement: ts.Statement): number {
  const value = ts.isVariableStatement(statement) && statement.declarationList.declarations[0]?.initializer;
  if (ts.isImportDeclaration(statement)) return 0;
  if (ts.isFunctionDeclaration(statement)) return statement.asteriskToken ? 2 : 1;
  if (!value) return 6;
  // `remembered` wraps a function, and calls nothing as it loads.
  if (ts.isArrowFunction(value) || /^remembered\d*\(\s*\(/.test(value.getText())) return 1;
  if (ts.isClassExpression(value)) return 3;
  if (ts.isRegularExpressionLiteral(value)) return 4;
  return /^(?:wordSet|termClass|stemClass)\d*\(\s*["`][^$]*$/.test(value.getText()) ? 5 : 6;
}

/** A word list is wrapped to be read, and a minifier keeps those line breaks and their indents. */
function withFlatWordLists(source: string): string {
  const lists = /\b(?:(?:wordSet|stemClass|termClass)\(\s*|\w*(?:VERBS|NOUNS|MACHINERY) = )`[^`]*`/g;
  // In a table of words, a line break may end a row.
  const tables = /^(?:const [A-Z_]+ =\s+| {2}[a-z]+: )`[^`(\\]*`/gm;
  return source
    .replace(lists, (list) => list.replace(/\n */g, " "))
    .replace(tables, (table) => table.replace(/\n +/g, "\n"));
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
