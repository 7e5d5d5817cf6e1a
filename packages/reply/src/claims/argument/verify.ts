import { type Inquiry, type Node, plainWords } from "@claimgate/grounding/internal";
import { addressKey, addUp, codeKey } from "@claimgate/text/internal";
import { isAmountGrounded } from "./amounts";
import type { Argument } from "./find";
import type { Proposal } from "./proposal";

const PLACEHOLDER_HOST = /^(?:[^/]*\.)?(?:example(?:\.\w+)?|test|invalid|internal|local)(?:[/:]|$)/;

const MAX_CODE = 80;

const amountIn = (text: string) => Math.abs(Number(text.replace(/^[$€£]|,/g, "")));

/** Whether an argument comes from the evidence, or can be worked out from it. */
export function isGrounded({ kind, value }: Argument, proposal: Proposal): boolean {
  const { inquiry } = proposal;
  if (kind === "money") {
    const total = addUp(proposal.sourced.map((each) => (each.kind === "money" ? amountIn(each.value) : 0)));
    return isAmountGrounded(amountIn(value), total, proposal);
  }
  if (kind === "link") return isLinkGrounded(value, proposal);
  // "Street" may be written "St", so the number and the first word stand for an address.
  if (kind === "address") return isSaid(value.split(" ", 2).join(" "), inquiry);
  const { addresses, codes, numbers } = inquiry.store;
  const key = codeKey(value);
  const facts =
    kind === "email"
      ? addresses.get(addressKey(value.toLowerCase()))
      : [...(codes.get(key) ?? []), ...(/^\d{1,15}$/.test(key) ? numbers.exactly(Number(key)) : [])];
  if (facts?.some((fact) => vouches(fact.node, value)) || isSaid(value, inquiry)) return true;
  if (kind === "phone") return isPhoneGrounded(key, proposal);
  if (kind === "id" && isSpeltOut(key, inquiry)) return true;
  // A user leaves out the letters of an id: "order 5521" is `A-5521`.
  const [, number] = /^#?[a-z]{1,12}[_-]?(\d{3,})$/i.exec(value) ?? [];
  const isBare = new RegExp(`(?<![\\w-])${number}(?![\\w-])`);
  return kind === "id" && number !== undefined && proposal.user.some((text) => isBare.test(text));
}

/** What the evidence has that is one digit off an id. Another year, or the next in a series, may be meant. */
export function originalOf({ kind, value, isChoice }: Argument, { inquiry }: Proposal): string | undefined {
  if (kind !== "id" || value.length > MAX_CODE) return undefined;
  const digits = isChoice
    ? value.replace(/(?<!\d)(?:19|20)\d\d(?:-?\d\d){0,2}(?!\d)/g, (date) => "_".repeat(date.length))
    : value;
  for (const { index } of digits.matchAll(/\d/g)) {
    for (let digit = 0; digit < 10; digit++) {
      const isNext = isChoice && !/\d/.test(value.charAt(index + 1)) && digit < Number(value[index]);
      const other = value.slice(0, index) + digit + value.slice(index + 1);
      if (other !== value && !isNext && isSaid(other, inquiry)) return other;
    }
  }
  return undefined;
}

/** The model's own words are no source, in an earlier call or given back by one, unless a write made them true. */
function vouches({ source, value, parent }: Node, text: string): boolean {
  if (source.origin === "argument") return source.call?.isDone === true;
  return !source.call?.echoes(text, String(value).slice(0, 400), parent !== undefined);
}

function isSaid(text: string, inquiry: Inquiry): boolean {
  for (const { node } of inquiry.occurrences(plainWords(text))) if (vouches(node, text)) return true;
  return false;
}

/** A caller gives a code one character at a time: "K 7 Q 2 X 9". */
function isSpeltOut(key: string, inquiry: Inquiry): boolean {
  return [...inquiry.occurrences(plainWords([...key].join(" ")))].some(({ node }) => node.source.origin === "user");
}

/** A number may gain a country code, and any spacing. */
function isPhoneGrounded(digits: string, { inquiry, user, system }: Proposal): boolean {
  const local = digits.slice(-9);
  const holds = (text: unknown) =>
    String(text)
      .replace(/(?<=\d)[ ().-]{1,2}(?=\d)/g, "")
      .includes(local);
  const endingAlike = inquiry.store.codes.get(`${local.slice(-3)}$`) ?? [];
  return (
    [...user, ...system].some(holds) || endingAlike.some((fact) => holds(fact.node.value) && vouches(fact.node, local))
  );
}

/** A link may be put together from a site and parts that were each given. */
function isLinkGrounded(link: string, { inquiry }: Proposal): boolean {
  const address = addressKey(link);
  if (inquiry.store.addresses.get(address)?.some((fact) => vouches(fact.node, link))) return true;
  return address.split(/[/?#&]/).every((part) => part === "" || isSaid(part.replace(/^\w+=/, ""), inquiry));
}

/** A model knows public sites, and to read one does no harm. It cannot know the id in a link, or a made-up host. */
export function isFairGuess({ kind, value }: Argument, { inquiry, tool }: Proposal): boolean {
  if (kind !== "link" || tool.effect === "write" || PLACEHOLDER_HOST.test(addressKey(value))) return false;
  return value.match(/\d{5,}/g)?.every((id) => isSaid(id, inquiry)) ?? true;
}
