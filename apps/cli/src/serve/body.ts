import { createParser } from "eventsource-parser";
import { isObject, type JsonObject, tryParse } from "../json";
import type { Protocol, Written } from "./protocols/protocol";

/** The body of a response that the upstream sent with a status of success. */
export interface Body {
  bytes: Uint8Array;
  isStream: boolean;
}

/** What a model wrote, or the error that the upstream sent in its place. With neither, the body cannot be read. */
export function readBody({ bytes, isStream }: Body, protocol: Protocol): { drafts: Written[]; error?: JsonObject } {
  const text = new TextDecoder().decode(bytes);
  const data = isStream ? dataIn(text) : [text];
  const values = data.filter((item) => item !== "[DONE]").map(tryParse);
  if (!values.every(isObject)) return { drafts: [] };
  const failed = values.find(({ error }) => error);
  // An error may come in the same chunk as some text.
  if (failed) return { drafts: [], error: { type: failed.type, error: failed.error } };
  const response = isStream ? protocol.assemble(values, values.length < data.length) : values[0];
  return { drafts: response ? protocol.draftsIn(response) : [] };
}

function dataIn(stream: string): string[] {
  const data: string[] = [];
  // A client may take a last event that is not closed, so it must be checked too.
  createParser({ onEvent: (event) => data.push(event.data.trim()) }).feed(`${stream}\n\n`);
  return data.filter((item) => item !== "");
}
