import type { Token } from "../reading";
import { lowerAt } from "../tokens";
import { wordSet } from "../word-set";
import { GLUE } from "./closed-classes";
import { CARDINALS } from "./numbers";
import { stem, stemClass } from "./stem";

/** Words that say nothing of what a claim or a call is about. */
const LIGHT = new Set([
  ...GLUE,
  ...wordSet(`yours s having none nothing nobody anybody anyone anything everything any some neither either among
  regarding throughout too yet ever never currently right such single one ones whatsoever unfortunately sorry afraid
  good great news actually really simply indeed again already moment present seem seems appear appears look looks
  like looking show shows showing shown find finds found see seen get gets got list lists listed search fetch query
  lookup retrieve check checked read view please what whether how why able yes nope zero true false null id ids mcp
  tool`),
]);

/** Words that tools and replies use for the same thing. Each line is one term. */
const SYNONYMS = `event meeting appointment calendar agenda
  book reservation reserve
  mail email mailbox message gmail
  transaction charge payment
  fee cost surcharge
  invoice bill
  fail failure error unsuccessful
  pending waiting awaiting queued
  late overdue delay
  unpaid outstanding owe due owing
  open active ongoing unresolved firing
  stock inventory available remaining left quantity qty slot vacancy
  alert alarm
  incident outage disruption interruption shutdown downtime
  medication prescription drug medicine
  document doc
  pay paid
  send sent
  buy bought purchase
  repo repository
  store shop
  folder directory dir path
  reply respond response
  person people
  deny denied denial
  absent absence
  need require necessary`;

let synonyms: Map<string, string> | undefined;

function rootOf(word: string): string {
  synonyms ??= new Map(
    SYNONYMS.split("\n").flatMap((line) => {
      const stems = [...wordSet(line)].map(stem);
      return stems.map((each) => [each, stems[0] as string] as const);
    }),
  );
  const root = stem(word);
  // What meets a need is no meeting.
  return word === "meet" || word === "meets" ? root : (synonyms.get(root) ?? root);
}

/** "One" is left out, as it is mostly a pronoun. */
const NUMERALS = new Map(
  [...CARDINALS].flatMap(([word, value]) => (value > 1 && value <= 12 ? [[word, `${value}`] as const] : [])),
);

function termOf(word: string): string {
  if (word.charAt(0) > "9") return NUMERALS.get(word) ?? rootOf(word);
  return word.includes(".") ? `${Number(word)}` : word.replace(/^0+(?=\d)/, "");
}

const MAX_TERM_SOURCE = 2000;

/** The words of a key, name or value, reduced so that `unpaidInvoices` meets "outstanding bill". */
export function termsOf(text: string): readonly string[] {
  if (/^[a-z]{2,40}$/.test(text)) return LIGHT.has(text) ? [] : [termOf(text)];
  const head = text.slice(0, MAX_TERM_SOURCE);
  const spaced = /[a-z][A-Z]/.test(head) ? head.replace(/([a-z])([A-Z])/g, "$1 $2") : head;
  // A rating of 4.5 holds no 5. The parts of a version or a date are terms of their own.
  const words = spaced.toLowerCase().match(/\p{L}{1,40}|(?<![\d.])\d{1,9}\.\d{1,9}(?!\.?\d)|\d{1,40}/gu) ?? [];
  // A lone capital is a label, as in "Hall A".
  return words.filter((word) => !LIGHT.has(word) || (word === "a" && /\w[ _-]A\b|^A$/.test(text))).map(termOf);
}

export function termsIn(tokens: readonly Token[]): string[] {
  const terms: string[] = [];
  for (let index = 0; index < tokens.length; index++) for (const term of termsAt(tokens, index)) terms.push(term);
  return terms;
}

function termsAt(tokens: readonly Token[], index: number): readonly string[] {
  const { kind, text, lower } = tokens[index] as Token;
  if (kind === "punct" || kind === "link") return [];
  // In "under $50", the number is the term.
  if (/^(?:under|over|below|above)$/.test(lower) && /^(?:number|symbol)$/.test(tokens[index + 1]?.kind ?? ""))
    return [];
  // "Between the two" points back, and counts nothing.
  if (NUMERALS.has(lower) && lowerAt(tokens, index - 1) === "the" && tokens[index + 1]?.kind !== "word") return [];
  // "Nothing to pay" and "no fee to pay" name no payment.
  if (lower === "pay" && lowerAt(tokens, index - 1) === "to" && index === tokens.length - 1) return [];
  // "Due in today" is not about a debt.
  if (lower === "due" && /^(?:in|to|back)$/.test(lowerAt(tokens, index + 1))) return [];
  return kind === "word" && LIGHT.has(lower) && !(text === "A" && index > 0)
    ? []
    : termsOf(kind === "number" ? text.replaceAll(",", "") : text.replace(/-free$/, ""));
}

export interface Terms {
  has(term: string): boolean;
}

/** A class of words, to be compared with terms. It is built on first use. */
/* @__NO_SIDE_EFFECTS__ */
export function termClass(words: string): Terms {
  return stemClass(words, termOf);
}

type TermsOrList = Terms | readonly string[];

const asTerms = (terms: TermsOrList): Terms => ("has" in terms ? terms : new Set(terms));

export function shares(terms: Iterable<string>, others: TermsOrList): boolean {
  const known = asTerms(others);
  for (const term of terms) if (known.has(term)) return true;
  return false;
}

export function without(terms: Iterable<string>, ...others: TermsOrList[]): string[] {
  const known = others.map(asTerms);
  return [...terms].filter((term) => !known.some((each) => each.has(term)));
}

/** Words for something being wrong, which "all is fine" denies. */
export const TROUBLE =
  termClass(`abnormal alert anomaly arrears blocked bounced breach broken conflict corrupt critical damaged declined
  defect degraded delinquent denied down expired fail fault finding flagged incident infected lapsed late leak
  malicious malware missed offline overheating problem recall rejected revoked suspended suspicious threat unhealthy
  unpaid violation vulnerability warning`);

/** The terms of the names, ids and numbers among some tokens. */
export function namesIn(tokens: readonly Token[]): string[] {
  return termsIn(tokens.filter((token) => token.kind !== "word" || token.code || token.text !== token.lower));
}
