import { type Token, wordSet } from "@claimgate/text";
import { lowerAt, PREPOSITIONS, QUESTION_WORDS } from "@claimgate/text/internal";
import { isClosedWord, wordOf } from "@claimgate/text/lexicon";
import { DOCUMENT, finiteVerbFrom, is, isNounOf, isValueAt, isWrittenAsName, QUOTATION, REACH } from "./words";

/** Nouns that name a controlled document or a part of one, whatever is said of them. */
export const DOCUMENT_NOUNS = wordSet(`${DOCUMENT} ${QUOTATION} document doc documentation procedure sop runbook
  playbook manual handbook guide guideline guidance policy standard specification spec datasheet protocol instruction
  checklist revision rev edition prerequisite pre-requisite precondition step section clause chapter appendix annex
  paragraph citation wording binder paperwork bulletin regulation write-up walkthrough`);

/** Nouns that name a document, or where one is kept, only when the verb fits: a file may also be deleted. */
export const PAPER_NOUNS = wordSet(`copy page version text original source reference title library folder register
  index file pdf link printout sheet card method requirement condition item excerpt extract quote quotation list
  portal intranet cabinet office location scope content diagram table one rest`);

/** Nouns for the conversation itself, for what it shows, and for the making of a decision. */
export const DISCOURSE_NOUNS = wordSet(`question answer reply message response request query search summary figure
  data datum evidence history observation result finding statistic information context background caveat detail
  comparison picture overview sample average median recommendation advice suggestion opinion view memory guess word
  assistant conversation discussion decision call choice judgement judgment approval authorisation authorization
  permission sign-off signoff go-ahead authority confirmation clarification help assistance input responsibility
  matter concern issue point look mind care caution apology luck`);

/** Those who hold a post, where neither the lexicon nor an ending shows it. */
const ROLES = wordSet(`lead chief staff team crew desk helpdesk department committee management engineering operations
  ops qa compliance admin sme expert manufacturer oem someone somebody anyone whoever person people vet planner
  approver authoriser authorizer on-call dispatcher fitter tech nurse captain cook principal professional operator
  clerk signatory trainer brewer holder role they`);
const AGENT_ENDING = /(?:er|or|ant|ent|ian)s?$/;
const ROLE_ENDING = /[a-z]{3}(?:ist|ician|grapher|keeper|master|person|smith)s?$|[a-z]{4}m[ae]n$/;
/** Roles that also name equipment or what is done to it, so they are people only when someone is being consulted. */
const DOUBTFUL_ROLES = wordSet(
  "head control controller safety security support quality group board master maintenance driver agent authority",
);

export const isDocument = (token: Token | undefined): boolean => isNounOf(token, DOCUMENT_NOUNS);

export const isDoubtfulRole = (token: Token | undefined): boolean => isNounOf(token, DOUBTFUL_ROLES);

export function isPerson(token: Token | undefined): boolean {
  if (token?.kind !== "word") return false;
  if (isNounOf(token, ROLES) || isDoubtfulRole(token)) return true;
  const word = wordOf(token);
  // The lexicon also calls a "forward" and a "squirt" people.
  const isRole =
    word?.person === true && !word.adverb && (!(word.verb || word.adjective) || AGENT_ENDING.test(token.lower));
  return isRole || (ROLE_ENDING.test(token.lower) && !token.lower.endsWith("list"));
}

/** Someone who holds a post, and so can be referred to. Kin and company hold none. */
export const isRole = (token: Token | undefined): boolean => isPerson(token) && !isNounOf(token, PRIVATE_PERSONS);

const PRIVATE_PERSONS =
  wordSet(`they people friend child kid baby parent mother father mom mum dad son daughter brother sister
  wife husband spouse boy girl guy man woman`);

/** A word for the reader's own circle. */
export const isPersonal = (token: Token | undefined): boolean =>
  is(token, "he she him her his your yourself") || (isNounOf(token, PRIVATE_PERSONS) && !is(token, "they"));

export function isSurelyPerson(token: Token | undefined): boolean {
  return isPerson(token) && !isDoubtfulRole(token) && wordOf(token)?.usuallyVerb !== true;
}

/** A capital marks a name, unless it labels a control or opens a sentence with an ordinary word. */
export function isName(token: Token, opensSentence: boolean): boolean {
  if (token.kind !== "word" || !isWrittenAsName(token) || token.text.length < 2) return false;
  return !opensSentence || !(wordOf(token) || isClosedWord(token.lower) || is(token, "whoever"));
}

export const isDocumentOrPerson = (token: Token): boolean => isDocument(token) || isPerson(token);

export type Referent = "document" | "paper" | "discourse" | "person" | "speaker" | "pronoun" | "nothing" | "thing";

const STANDS_IN = wordSet("it them this that these those both either each all another anything something any");
const TRAILS_A_NOUN = wordSet(`itself themselves first directly instead below above here there only exactly now today
  carefully closely again too handy open alone beforehand yourself tonight tomorrow`);

/** The noun phrase that starts at `from`. It ends at a preposition, a relative clause or a verb. */
export function nounPhraseAt(tokens: readonly Token[], from: number): Token[] {
  const phrase: Token[] = [];
  const verb = finiteVerbFrom(tokens, from);
  for (let index = from; index < Math.min(tokens.length, from + REACH); index++) {
    const token = tokens[index] as Token;
    if (token.kind === "punct" || token.kind === "symbol") continue;
    const started = phrase.length > 0;
    // "One of the steps" and "a copy of the procedure" are about what follows "of".
    if (token.lower === "of" && started && PARTITIVES.has(lowerAt(tokens, index - 1))) continue;
    if (PREPOSITIONS.has(token.lower) || QUESTION_WORDS.has(token.lower)) break;
    if (started && (ENDS_A_PHRASE.has(token.lower) || index === verb)) break;
    phrase.push(token);
  }
  return phrase;
}

const PARTITIVES = wordSet("one any all each both some none either copy rest part section set most");
const ENDS_A_PHRASE = wordSet("that you i we they rather");

/** What kind of thing a noun phrase is about, judged by its head. */
export function referentOf(phrase: readonly Token[]): Referent {
  let last = phrase.length - 1;
  while (last > 0 && trailsHead(phrase, last)) last--;
  const head = phrase[last];
  if (head === undefined || TRAILS_A_NOUN.has(head.lower)) return "nothing";
  if (is(head, "me us i") || is(phrase[0], "me")) return "speaker";
  if (STANDS_IN.has(head.lower)) return "pronoun";
  if (isDocument(head) || phrase.some(({ lower }) => lower === DOCUMENT)) return "document";
  if (isNounOf(head, DISCOURSE_NOUNS)) return "discourse";
  if (isNounOf(head, PAPER_NOUNS)) return phrase.some(marksPaper) ? "document" : "paper";
  return isRole(head) || is(head, "they people") ? "person" : "thing";
}

const OFFICIAL = wordSet("controlled approved official authorised authorized printed written paper hard master signed");
export const marksPaper = (token: Token) => OFFICIAL.has(token.lower) || isDocument(token);

/** Labels and modifiers after the head: "section 5", "revision B", "the steps listed". */
function trailsHead(phrase: readonly Token[], index: number): boolean {
  const token = phrase[index] as Token;
  if (TRAILS_A_NOUN.has(token.lower) || token.lower === "'s") return true;
  if (token.kind === "number") return !isValueAt(phrase, index);
  if (token.text.length === 1) return true;
  const word = wordOf(token);
  return word !== undefined && !word.noun && (word.adverb || (word.participle && !word.base));
}

/** What the noun phrase that starts at `from` is about. */
export const referentAt = (tokens: readonly Token[], from = 0): Referent => referentOf(nounPhraseAt(tokens, from));
