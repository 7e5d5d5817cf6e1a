import { excerpt } from "@claimgate/text";
import type { Report } from "@claimgate/verdict";
import type { Search } from "../binding/searches";
import type { Claim } from "../claims/claim";
import type { Scene } from "../scene";

/** Text from a tool, on one line and short enough for a message. */
export function brief(text: string): string {
  return excerpt(text, { start: 0, end: text.length }).trim();
}

interface Fault {
  search: Search | undefined;
  /** What is wrong, as the rest of a sentence that opens with the claim. */
  fault: string;
  /** What could honestly be said. */
  instead: string;
  data?: object;
}

export function report(scene: Scene, { span }: Claim, { search, fault, instead, data }: Fault): Report {
  const entry = search?.call.entry;
  const call = entry && {
    call: { id: entry.id, name: entry.name, messageIndex: entry.messageIndex },
    result: search.outcome.class,
  };
  return { span, message: `"${excerpt(scene.text, span)}" ${fault}. ${instead}`, data: { ...call, ...data, instead } };
}
