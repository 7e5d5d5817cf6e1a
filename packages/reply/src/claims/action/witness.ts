import { type Node, plainWords } from "@claimgate/grounding/internal";
import { shares, termsOf } from "@claimgate/text/internal";
import { leavesOf } from "../../json";
import type { Scene } from "../../scene";
import type { Deed } from "./deeds";
import type { ActionClaim } from "./find";
import { verbsOf } from "./fit";
import { areAlike, isLight } from "./verbs";

const SETTLED = ["completed", "succeeded", "success", "successful", "done", "confirmed", "finished"];
const UNDONE = /\b(?:not|be|if|once|never|no|get|want|like|need)(?: \w+){0,2}$/;
const MAX_MENTIONS = 200;
/** A longer string is prose, and not a status. */
const MAX_STATUS = 40;
const NEAR = 80;

/** Where a record, the user or the system prompt tells of the very thing. `after` a call, only a later result can. */
export function witnessOf(claim: ActionClaim, scene: Scene, after?: Deed): Node | undefined {
  const { inquiry, deeds, dialogue } = scene;
  const later = deeds.latest.filter((deed) => deed.position > (after?.position ?? -1) && deed.isDone);
  const calls = new Set<unknown>(later.map((deed) => deed.call));
  const isOrdered = dialogue.request.orders.some((order) => verbsOf(claim).some((verb) => areAlike(verb, order)));
  const spellings = new Set([claim.word, claim.word.replace(/ll?ed$/, "led"), claim.word.replace(/el+ed$/, "elled")]);
  // A job that was pending has since been seen to finish.
  if (isLight(claim.verb) || after?.result.state === "pending") for (const word of SETTLED) spellings.add(word);
  inquiry.store.update();
  let mentions = 0;
  for (const spelling of spellings) {
    for (const { node, words, at } of inquiry.occurrences(` ${spelling} `)) {
      const { origin, call } = node.source;
      if (++mentions > MAX_MENTIONS) return undefined;
      if (origin === "argument" || (call ? !calls.has(call) : after)) continue;
      if (UNDONE.test(words.slice(Math.max(0, at - 30), at))) continue;
      if (node === inquiry.store.spoken.at(-1)) {
        if (isOrdered) continue;
        return node;
      }
      const near = words.slice(Math.max(0, at - NEAR), at + NEAR);
      if (words.length > MAX_STATUS ? isAbout(near, claim, origin === "given") : isOfRecord(node, claim)) return node;
    }
  }
  return later.findLast((deed) => !deed.mayWrite && hasFlag(deed, claim))?.call.roots[0];
}

/** A policy speaks of orders that are cancelled, so a system prompt must name this one, or give it as a status. */
function isAbout(words: string, { thing, names, word }: ActionClaim, isGiven: boolean): boolean {
  const terms = new Set(termsOf(words));
  if (!isGiven) return thing.length === 0 || shares(thing, terms);
  const numbers = names.filter((name) => /\d{3}/.test(name));
  return (
    shares(numbers, terms) ||
    ["status", "was", "been"].some((lead) => words.includes(`${lead} ${word}`) && shares(thing, terms))
  );
}

function isOfRecord(node: Node, claim: ActionClaim): boolean {
  const ids = claim.targets.filter((target) => target.kind === "id");
  const values = [
    ...leavesOf(node.parent?.value).map(([, value]) => value),
    ...(node.source.call?.asked ?? []),
    node.parent?.key,
  ];
  const record = plainWords(values.join(" "));
  return ids.length === 0 || ids.some((target) => record.includes(plainWords(target.text)));
}

/** A record may say it in a key: `refunded: true`, `cancelled_at`, `refund_id`. */
function hasFlag({ words }: Deed, claim: ActionClaim): boolean {
  return verbsOf(claim).some(({ lemma }) => words.flags.has(lemma));
}
