import { wordSet } from "@claimgate/text";
import type { Message, Statement } from "./message";
import { coreOf, isSought, REACH } from "./phrase";
import { holdsValue } from "./words";

const NONE = wordSet("none 0 zero nothing nobody empty");
const PRESENCE = wordSet("found exists exist known registered present matched");

/** Whether a statement is the answer in a field that reports absence: `"found": false`, "Orders for A1: none". */
export function answersNone({ tokens, pause, previous }: Statement, message: Message): boolean {
  if ((pause !== ":" && pause !== "—") || tokens.length > 1 || !previous) return false;
  const answer = tokens[0]?.lower ?? "";
  const label = previous.tokens.slice(-REACH);
  const core = coreOf(label);
  const isWanted = (noun: string) => isSought(noun, message);
  if (answer !== "false" && answer !== "no") return NONE.has(answer) && holdsValue(label) && core.every(isWanted);
  return PRESENCE.has(label.at(-1)?.lower ?? "") && (label.length === 1 || holdsValue(label) || core.some(isWanted));
}
