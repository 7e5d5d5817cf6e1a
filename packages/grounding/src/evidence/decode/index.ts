import type { Decoded } from "./decoded";
import { embeddedJson, jsonIn } from "./json";
import { labelledRowsIn } from "./labelled";
import { markupIn } from "./markup";
import { tablesIn } from "./tables";
import { yamlIn } from "./yaml";

const MAY_HOLD_DATA = /[{[\n<]|: /;

/** Reads a string as the data that a tool printed. What is in no known form is prose, and gives nothing here. */
export function decode(text: string): Decoded | undefined {
  if (!MAY_HOLD_DATA.test(text)) return undefined;
  const data = jsonIn(text);
  if (data !== undefined) return { data, words: "" };
  return markupIn(text) ?? labelledRowsIn(text) ?? yamlIn(text) ?? tablesIn(text) ?? embeddedJson(text);
}
