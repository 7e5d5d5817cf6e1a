import type { SemanticsCatalogEntry } from "@claimgate/overclaim";
import { nearestName, type Path } from "@claimgate/verdict";
import { isObject } from "../../json";
import type { JsonFile } from "../json-file";

/** One call from the user's file. */
export interface Call {
  tool: string;
  arguments: Record<string, unknown>;
  /** The call ought to fail, so a success is a finding. */
  expect?: "error";
  resultClass?: SemanticsCatalogEntry["resultClass"];
}

/** `name` is the protocol's word for `tool`. */
const KEYS = ["tool", "name", "arguments", "expect", "resultClass"];
const EXAMPLE = '{"tool": "search", "arguments": {"query": "A1"}}';

/** Reads every call before any is made, since a call may have effects. */
export function readCalls(file: JsonFile): Call[] {
  const [list, path] = isObject(file.value) ? [file.value.calls, ["calls"]] : [file.value, []];
  if (!Array.isArray(list) || list.length === 0)
    throw file.errorAt(path, `expected an array of calls, such as [${EXAMPLE}].`);
  return list.map((call, index) => readCall(call, [...path, index], file));
}

function readCall(call: unknown, path: Path, file: JsonFile): Call {
  if (!isObject(call)) throw file.errorAt(path, `a call must be an object, such as ${EXAMPLE}.`);
  const fault = (key: string, problem: string) => file.errorAt([...path, key], `"${key}" ${problem}`);
  const unknown = Object.keys(call).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) {
    const nearest = nearestName(unknown, KEYS);
    const advice = nearest ? `Did you mean "${nearest}"?` : `Use ${KEYS.join(", ")}.`;
    throw fault(unknown, `is not a key of a call. ${advice}`);
  }
  const { name, tool = name, arguments: given = {}, expect, resultClass } = call;
  if (typeof tool !== "string" || tool.trim() === "") throw fault("tool", "must be the name of a tool.");
  if (name !== undefined && name !== tool) throw fault("name", 'means the same as "tool". Give only one.');
  if (!isObject(given)) throw fault("arguments", "must be an object.");
  if (expect !== undefined && expect !== "error") throw fault("expect", 'can only be "error".');
  if (resultClass !== undefined && resultClass !== "triage" && resultClass !== "inventory") {
    throw fault("resultClass", 'must be "triage" or "inventory".');
  }
  return { tool, arguments: given, expect, resultClass };
}
