import { dirname } from "node:path";
import ts from "typescript";

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const isTopLevel = (node: ts.Node) => ts.isSourceFile(statementOf(node).parent ?? node) && !ts.isSourceFile(node);

function statementOf(node: ts.Node): ts.Node {
  return ts.isVariableDeclaration(node) ? node.parent.parent : node;
}

/** A declaration without its comments and private members, which are no part of the promise. */
function print(node: ts.Node): string {
  return printer
    .printNode(ts.EmitHint.Unspecified, statementOf(node), node.getSourceFile())
    .replace(/^(?:export )?(?:declare )?/, "")
    .replace(/^ +(?:#private|private (?!constructor).*);\n/gm, "");
}

/**
 * What a file of declarations exports, in order of name, and then the types of the same package that those
 * exports refer to. Order and chunking in the build do not change the result. What is in `shown`
 * is only named, and the rest is added to it.
 */
export function describeExports(program: ts.Program, file: string, shown: Set<ts.Symbol>): string {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is missing or exports nothing. Run: npm run build`);

  const resolve = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const ownDeclarations = (symbol: ts.Symbol) =>
    (symbol.declarations ?? []).filter(
      (node) => isTopLevel(node) && dirname(node.getSourceFile().fileName) === dirname(source.fileName),
    );

  const exported = checker.getExportsOfModule(module).sort(byName);
  const reached = new Set(exported.map(resolve));
  const exportCount = reached.size;
  const visit = (node: ts.Node): void => {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (symbol && ownDeclarations(resolve(symbol)).length > 0) reached.add(resolve(symbol));
    ts.forEachChild(node, visit);
  };
  for (const symbol of reached) ownDeclarations(symbol).forEach(visit);

  const exports = exported.map((symbol) => {
    const target = resolve(symbol);
    const own = ownDeclarations(target);
    if (own.length === 0) return `export { ${symbol.name} }; // from a dependency`;
    if (shown.has(target)) return `export { ${symbol.name} }; // as above`;
    if (target.name === symbol.name) return own.map((node) => `export ${print(node)}`).join("\n");
    return [...own.map(print), `export { ${target.name} as ${symbol.name} };`].join("\n");
  });
  const unexported = [...reached].slice(exportCount).filter((symbol) => !shown.has(symbol));
  const referred = unexported.sort(byName).flatMap(ownDeclarations).map(print);
  for (const symbol of reached) shown.add(symbol);
  if (referred.length > 0) referred.unshift("// Not exported here, but part of the types above.");
  return [...exports, ...referred].join("\n\n");
}

function byName(a: ts.Symbol, b: ts.Symbol): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}
