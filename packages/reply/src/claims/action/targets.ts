import { type Inquiry, type Node, plainWords } from "@claimgate/grounding/internal";
import { addUp, codeKey, shares, termsOf } from "@claimgate/text/internal";
import { leavesOf } from "../../json";
import { brief } from "../fault";
import type { Deed } from "./deeds";
import type { ActionClaim } from "./find";
import { verbsOf } from "./fit";
import type { Target } from "./slots";

const RECIPIENT_KEY =
  /(?:^|_)(?:to|cc|bcc|recipients?|payee|beneficiary|channel|contact|emails?)(?:_(?:name|address))?$/;
const AMOUNT_KEY = /(?:^|_)amount(?:_|$)/;
const MAX_VALUE = 200;
const MAX_MENTIONS = 50;

/** How the calls that did such a thing differ from the claim, if they were for another thing, recipient or amount. */
export function differenceOf(claim: ActionClaim, deeds: readonly Deed[], inquiry: Inquiry): string | undefined {
  if (deeds.some((deed) => deed.isOpenEnded)) return undefined;
  const isAddressed = verbsOf(claim).some(
    ({ classes: [first] }) => first === "send" || first === "pay" || first === "handOver",
  );
  const targets = claim.targets.filter((target) => target.kind !== "name" || isAddressed);
  const isServed = (target: Target) => deeds.some((deed) => serves(deed, target));
  const served = targets.filter(isServed);
  for (const target of targets) {
    if (served.includes(target)) continue;
    // Beside one that was served, another is only mentioned, unless the two are listed together.
    const isMeant = served.length === 0 || served.some(({ group }) => group === target.group);
    const rivals = deeds.map((deed) => rivalOf(deed, target, claim, inquiry));
    if (isMeant && rivals.every(Boolean))
      return `was for ${brief(rivals.at(-1) as string)}, and not for ${target.text}`;
  }
  return isAddressed
    ? (otherAmount(claim, deeds) ?? shortfall(claim, deeds))
    : (otherStart(claim, deeds) ?? shortfall(claim, deeds));
}

const valuesOf = (deed: Deed) => deed.call.leaves.filter(([, value]) => value.length <= MAX_VALUE);
const recipientsOf = (deed: Deed) => valuesOf(deed).flatMap(([key, value]) => (RECIPIENT_KEY.test(key) ? value : []));
export const shapeOf = (code: string) => codeKey(code).replace(/\d/g, "0").replace(/[a-z]/g, "a");
const isContent = (key: string) => /content|body|text|code/.test(key);

/** Whether a call holds a target. What it wrote in a file or a message does not count, unless that went to a whole channel. */
export function serves(deed: Deed, { kind, text }: Target): boolean {
  const words = plainWords(text);
  const holds = (value: string) =>
    plainWords(value).includes(words) || value.toLowerCase().includes(text.toLowerCase().replaceAll(" ", ""));
  const { leaves, name } = deed.call;
  const isPublic = kind === "name" && leaves.some(([key]) => key.startsWith("channel"));
  const written = leaves.filter(([key, value]) => !isPublic && (isContent(key) || value.length > MAX_VALUE));
  if (holds(name) || leaves.some((leaf) => !written.includes(leaf) && holds(leaf[1]))) return true;
  return holds(deed.words.returned) && (kind !== "name" || !written.some(([, value]) => holds(value)));
}

/** The argument that stands where the target would. */
function rivalOf(deed: Deed, target: Target, claim: ActionClaim, inquiry: Inquiry): string | undefined {
  const { kind, text, isGoal } = target;
  if (kind === "name") {
    const recipients = recipientsOf(deed);
    return recipients.every((recipient) => isAnother(recipient, text, claim, inquiry)) ? recipients[0] : undefined;
  }
  const isRival = ([key, value]: [string, string]) => {
    if (isGoal && !/(?:id|number)$/.test(key) && shares(termsOf(key), claim.thing)) return true;
    if (kind === "email") return RECIPIENT_KEY.test(key) && value.includes("@");
    return kind === "file" ? /path|file/.test(key) && /\.\w{1,4}$/.test(value) : shapeOf(value) === shapeOf(text);
  };
  return valuesOf(deed).find(isRival)?.[1];
}

/** An address or an id may be anybody's. It is another's if the claim names its owner, or the evidence gives this name another. */
function isAnother(recipient: string, name: string, claim: ActionClaim, inquiry: Inquiry): boolean {
  const lower = recipient.toLowerCase();
  if (claim.targets.some((target) => lower.includes(target.text.toLowerCase()))) return true;
  const isAlike = (value: string) =>
    lower.includes("@") ? /^\S[^\s@]*@\S+$/.test(value) : shapeOf(value) === shapeOf(lower);
  const isPlain = !/[\d@]/.test(lower);
  inquiry.store.update();
  let [mentions, hasOwn] = [0, false];
  for (const { node } of inquiry.occurrences(plainWords(name))) {
    if (node.source.origin === "argument") continue;
    const beside = valuesBeside(node).map((value) => value.toLowerCase());
    if (++mentions > MAX_MENTIONS || beside.includes(lower)) return false;
    hasOwn ||= beside.some(isAlike);
  }
  const addresses = lower.includes("@") ? [...inquiry.store.addresses.keys()] : [];
  return (
    (isPlain && mentions > 0) ||
    hasOwn ||
    addresses.some((key) => key.includes("@") && key.startsWith(name.toLowerCase()))
  );
}

/** The values of the record that a short field is in. */
function valuesBeside(node: Node): string[] {
  const isField = typeof node.key === "string" && node.parent !== undefined && String(node.value).length < MAX_VALUE;
  return isField ? leavesOf(node.parent.value).map(([, text]) => text) : [];
}

function otherAmount({ amount }: ActionClaim, deeds: readonly Deed[]): string | undefined {
  const paid = deeds.map((deed) => Number(valuesOf(deed).find(([key]) => AMOUNT_KEY.test(key))?.[1]));
  if (amount === undefined || paid.some(Number.isNaN)) return undefined;
  const returned = deeds.flatMap((deed) => deed.words.returned.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
  const isSame = (value: number) => [value, value / 100].some((each) => Math.abs(Math.abs(each) - amount) < 0.51);
  const total = addUp(paid);
  return [...paid, total, ...returned].some(isSame) ? undefined : `was for ${paid.at(-1)}, and not for ${amount}`;
}

/** "Moved to 10:00", when that is the end of what the call set. Any other time may be the same one in another zone. */
function otherStart({ start, word }: ActionClaim, deeds: readonly Deed[]): string | undefined {
  const timeIn = (deed: Deed, key: RegExp) =>
    /(?<![\d:+-])(\d\d):(\d\d)/.exec(valuesOf(deed).find(([name]) => key.test(name))?.[1] ?? "");
  const isEnd = (deed: Deed) => {
    const [, hours, minutes] = timeIn(deed, /(?:^|_)end(?:_|$)/) ?? [];
    return Number(hours) * 60 + Number(minutes) === start;
  };
  const own = word !== "extended" && deeds[0] && deeds.every(isEnd) && timeIn(deeds[0], /(?:^|_)start(?:_|$)/);
  return own ? `set ${own[0]} as the start, and this time as the end` : undefined;
}

/** "All 3 customers", when calls were made for two. One call with a single value may be for a whole group. */
function shortfall({ count }: ActionClaim, deeds: readonly Deed[]): string | undefined {
  // A result may give the number, or list that many: an event's guests include its owner.
  const bearsOut = ({ words: { result, returned } }: Deed) =>
    result.has(`${count}`) ||
    returned.match(/^\S+/gm)?.some((key, _, keys) => keys.filter((each) => each === key).length === count);
  if (typeof count !== "number" || deeds.some(bearsOut)) return undefined;
  const served = deeds.map((deed) =>
    Math.max(deed.call.listed, recipientsOf(deed).flatMap((value) => value.split(/[,;]/)).length, 1),
  );
  const total = addUp(served);
  return total > 1 && total < count ? `was for ${total}, and not for ${count}` : undefined;
}
