import { Lookup } from "../sentences/lookup";
import { fieldOf, isObject } from "../wire/inspect";
import { childOf, type Place, rootOf, walk } from "../wire/walk";

/** A recorded result keeps its call under this key of `_meta`, as `{ arguments, expect? }`. */
export const MCP_CALL_KEY = "claimgate/call";

/** Each term is sought in each sentence, so a call with a vast argument gives only its first few. */
const MAX_TERMS = 200;

function callOf(result: unknown): unknown {
  return fieldOf(fieldOf(result, "_meta"), MCP_CALL_KEY);
}

/** Whether the call's author said that it ought to fail. */
export function wasMeantToFail(result: unknown): boolean {
  return fieldOf(callOf(result), "expect") === "error";
}

/** What a recorded call asked for. */
export function lookupOfCall(result: unknown, tool: string): Lookup {
  const names: unknown[] = [];
  const values: string[] = [];
  walk([rootOf(fieldOf(callOf(result), "arguments"))], ({ key, value, parent }) => {
    if (isObject(parent?.value)) names.push(key);
    if (typeof value === "string" || typeof value === "number") values.push(String(value));
    // A server tends to resolve a relative path before it reports on it.
    if (typeof value === "string" && /^[.~]+[/\\]/.test(value)) values.push(value.replace(/^[.~/\\]+/, ""));
    return names.length + values.length >= MAX_TERMS;
  });
  return new Lookup(names, values, tool);
}

/** The parts of a result that reach the model. */
export function shownParts(result: unknown): Place[] {
  const root = rootOf(result);
  return [childOf(root, "content"), childOf(root, "structuredContent")];
}
