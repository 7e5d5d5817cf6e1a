import { readToolResult } from "@claimgate/overclaim/readers";
import { ConfigError, nearestName } from "@claimgate/verdict";
import { type Fields, isObject, parsed } from "../json";
import type { ResultClass } from "./outcome";

/** A text that the result contains, or fields that it has. A key may be a dotted path, such as `"meta.code"`. */
export type ResultPattern = string | Readonly<Record<string, string | number | boolean | null>>;

/** Classes one result, which is parsed and out of its MCP wrapper. `undefined` leaves it to the gate. */
export type ResultClassifier = (result: unknown, call: { name: string; args: unknown }) => ResultClass | undefined;

/** How to class the results of each tool, by its name or `"*"`. */
export type ToolResults = Readonly<
  Record<string, ResultClassifier | Partial<Record<ResultClass, readonly ResultPattern[]>>>
>;

const CLASSES: readonly ResultClass[] = ["unread", "partial", "empty", "rows"];
const EXAMPLE = '{ find_orders: { unread: [{ code: 7 }, "BUSY"] } }';

/** Checks the `toolResults` option, and returns one classifier for all tools. */
export function customClassifier(toolResults: ToolResults = {}): ResultClassifier {
  if (!isObject(toolResults))
    throw new ConfigError(`\`toolResults\` must map tool names to patterns or functions, such as ${EXAMPLE}.`);
  const byTool = new Map(
    Object.entries(toolResults).map(([tool, how]) => [tool, typeof how === "function" ? how : byPatterns(tool, how)]),
  );
  return (result, call) => {
    for (const classifier of [byTool.get(call.name), byTool.get("*")]) {
      const found = classifier?.(readToolResult(parsed(result)).data, call);
      if (found === undefined) continue;
      if (CLASSES.includes(found)) return found;
      throw new Error(`\`toolResults\` must class a result of ${call.name} as ${CLASSES.join(", ")} or undefined.`);
    }
    return undefined;
  };
}

function byPatterns(tool: string, patterns: unknown): ResultClassifier {
  const fault = (fix: string) => new ConfigError(`\`toolResults.${tool}\` ${fix}`);
  if (!isObject(patterns)) throw fault(`must be a function or an object of patterns, such as ${EXAMPLE}.`);
  for (const [name, list] of Object.entries(patterns)) {
    if (!CLASSES.includes(name as ResultClass)) {
      throw fault(`has the unknown class "${name}". Use ${nearestName(name, CLASSES) ?? CLASSES.join(", ")}.`);
    }
    if (!Array.isArray(list) || !list.every(isPattern)) {
      throw fault(`needs \`${name}\` to list texts, or objects of plain values, such as ${EXAMPLE}.`);
    }
  }
  return (result) =>
    CLASSES.find((name) => (patterns[name] as ResultPattern[] | undefined)?.some((each) => matches(each, result)));
}

function isPattern(pattern: unknown): boolean {
  if (typeof pattern === "string") return pattern !== "";
  const values = isObject(pattern) ? Object.values(pattern) : [];
  return values.length > 0 && values.every((value) => value === null || typeof value !== "object");
}

function matches(pattern: ResultPattern, result: unknown): boolean {
  if (typeof pattern === "string")
    return (typeof result === "string" ? result : (JSON.stringify(result) ?? "")).includes(pattern);
  const at = (path: string) => path.split(".").reduce((value, key) => (value as Fields | undefined)?.[key], result);
  return Object.entries(pattern).every(([path, value]) => at(path) === value);
}
