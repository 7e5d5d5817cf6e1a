import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { denialOf, type Negation, negationAt, type Statement } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import type { ProseLine } from "./reading/part";
import { DOCUMENT_NOUNS } from "./reading/referents";
import { contentLemmas, has, is, isChoice, isNounOf, isOneOf, lemmaOf } from "./reading/words";

/** What was looked for: rows of a query, observations behind advice, a document on a topic, or a procedure. */
export type Sought = "rows" | "observations" | "documents" | "procedure";

const RESULTS = "result match hit information info trace mention reference answer evidence";
const PAPERS = [...DOCUMENT_NOUNS].join(" ");
const RECORDS = wordSet(`${RESULTS} record row data entry reading observation history measurement log event figure value
  sample instance occurrence telemetry trend metric statistic datapoint point report number case`);

const NAMES: Record<Sought, ReadonlySet<string>> = {
  rows: RECORDS,
  observations: RECORDS,
  documents: wordSet(`${RESULTS} ${PAPERS} source entry definition record material passage library index file`),
  procedure: wordSet(`result match hit procedure sop runbook playbook document documentation instruction method guide
    manual protocol guidance checklist write-up card`),
};

/** Where a search looks, and the search itself. */
const STORES = wordSet(`${PAPERS} search query lookup retrieval library index database historian log record history data
  dataset source file set collection corpus repository register archive base material`);

/** What a search does, and what a store does with a topic. */
const FINDS = wordSet(
  "find locate identify retrieve surface return turn come yield match discover pull track point cite",
);
const COVERS = wordSet(`cover address mention document define describe discuss say state specify explain appear apply
  list index record log measure capture`);

const EMPTY = definePhrases([
  "came/comes/come/turned/turns/coming back/up ... empty/blank/empty-handed/dry/short/clean",
  "drew/draw/draws/drawing/drawn a ... blank",
  "result/results/set/table/list/log/query/search/history/record/records/dataset/output/response/report ... is/was/are/were/returned ... empty/blank/bare",
  "empty result/results/set/table/list/response/dataset",
  "is/are/stay/stays/remain/remains silent/undocumented",
  "no luck",
  "without success/result/luck",
  "unable/failed to find/locate/identify/retrieve/surface/return/match/turn",
  "absent/missing from",
]);

/** Negatives that say nothing of what was found. */
const IDIOMS = definePhrases([
  "no doubt/need/worries/wonder/matter/longer/more/less/fewer/later/earlier/way/reason/further/other/special/additional/extra",
  "no problem/problems/trouble !/./,/at/—",
  "no problem/problems/trouble/issue/issues/errors/error/difficulty running/with/retrieving/pulling/querying/accessing/fetching/getting the/your/that/this? query/search/data/report/lookup/records/request",
  "no clear/obvious/single/particular/real/consistent? pattern/trend/cause/explanation/difference/sign/signs of/to/in/for/between",
  "no/nothing/none ... need/needs/needed/required/necessary",
  "none of them/these/those/which",
  "nothing unusual/serious/major/alarming/else/more/out/but/wrong/special/surprising",
  "nothing to worry",
  "no laughing/small/easy/mean/secret/accident/surprise",
  "not only/surprising/unusual/uncommon/sure/all/every/always/need/require/necessarily/hesitate/many/much/often/too/very",
  "not have the/permission",
]);

interface Search {
  sought: Sought;
  /** The lemmas of the question and the query. */
  topic: ReadonlySet<string>;
  /** The statement opens the answer, where a negative answers the question in whatever words. */
  opening: boolean;
}

/** Whether the prose says that nothing of the kind was found. */
export function declaresAbsence(lines: readonly ProseLine[], sought: Sought, topic: ReadonlySet<string>): boolean {
  return lines.some(({ statements }, position) =>
    statements.some((statement, index) => {
      if (statement.stance === "asked" || has(statement.links, "if unless whether")) return false;
      const opening = position === 0 && !isAside(statement, statements[index - 1]);
      return saysNone(statement, { sought, topic, opening });
    }),
  );
}

const isStore = (token: Token) => isNounOf(token, STORES);

/** In "Failures came mostly at night, with no injuries", the negative is an aside to a report of the very thing. */
function isAside({ links, tokens, subject }: Statement, previous: Statement | undefined): boolean {
  if (!previous || previous.tokens.some((token) => is(token, "i we") || isStore(token))) return false;
  return is(tokens[0], "with") || links.some((link) => (link === "but" ? !subject : link !== "so"));
}

function saysNone({ tokens, line, from }: Statement, search: Search): boolean {
  if (EMPTY.find(tokens)) return true;
  return tokens.some((token, index) => {
    if (token.lower.endsWith("-free")) return search.sought === "rows" && search.opening;
    const negation = negationAt(tokens, index);
    // A sentence that opens with a quoted negative is about those words: "'No fault found' means…".
    const isMentioned = token.quoted && from + index <= 1;
    const compares = isChoice(tokens[index + 1]) && is(tokens[index + 2], "than");
    if (!negation || isMentioned || compares || IDIOMS.endAt(line.tokens, from + index) >= 0) return false;
    return (
      reportsEmptySearch(tokens, negation, search) ||
      (search.sought === "rows" && deniesEvent(tokens, negation, search))
    );
  });
}

/** The nouns that a negative denies. There are none after a bare "nothing". */
function nounsDenied(tokens: readonly Token[], negation: Negation): Token[] {
  if (has(tokens.slice(negation.from, negation.to + 1), "nothing nobody nowhere anything")) return [];
  const isNoun = (token: Token) =>
    !is(token, "one single") && (wordOf(token)?.noun ?? contentLemmas([token]).length > 0);
  return denialOf(tokens, negation).denied.flat().filter(isNoun);
}

/** "No records", "I couldn't find it", "the documents don't mention it", "it isn't documented". */
function reportsEmptySearch(tokens: readonly Token[], negation: Negation, { sought, topic, opening }: Search): boolean {
  const [subject, rest] = [tokens.slice(0, negation.from), tokens.slice(negation.from + 1)];
  const nouns = nounsDenied(tokens, negation);
  const isNamed = nouns.some((token) => isNounOf(token, NAMES[sought]));
  if (sought === "observations" && !isNamed && has(nouns.map(lemmaOf), "limit recommendation advice")) return false;
  // "I looked and couldn't find it" leaves its subject out.
  const byMe =
    negation.speaker !== undefined || (subject.length === 1 && is(subject[0], "could can did do was am have"));
  const inStore = tokens.some(isStore);
  const isOnRecord = has(
    rest.slice(0, 10),
    sought === "rows" || sought === "observations"
      ? "recorded logged measured captured"
      : "documented mentioned defined",
  );
  // "The procedure does not say how long" takes the procedure for granted.
  const covers = rest
    .slice(0, 10)
    .some(
      (token) => isOneOf(token, COVERS) && !(sought === "procedure" && is(lemmaOf(token), "say state specify list")),
    );
  if (negation.kind === "not") {
    const finds = isOneOf(tokens[negation.to], FINDS) || is(tokens[negation.to], "available");
    return (finds && (byMe || inStore)) || isOnRecord || (inStore && (covers || is(tokens[negation.to], "in among")));
  }
  const isBare = nouns.length === 0;
  const isAbout = isBare || contentLemmas(nouns).some((lemma) => topic.has(lemma));
  if (isNamed) return true;
  // "The display shows nothing" tells how a thing behaves.
  const isHabit = subject.length > 1 && (has(subject, "does") || wordOf(subject.at(-1))?.thirdPerson === true);
  if (negation.reported)
    return (
      byMe ||
      inStore ||
      (isBare && !isHabit) ||
      has(rest, "found located retrieved") ||
      (subject.length === 0 && opening)
    );
  // What a procedure lacks takes it for granted, as what the library lacks does not.
  if (sought === "procedure")
    return isBare
      ? byMe || covers || inStore
      : (covers && subject.some(isStore)) || (has(tokens, "library") && tokens.some((token) => isOneOf(token, COVERS)));
  if (byMe) return isAbout || opening;
  if (inStore) return sought === "documents" ? covers || isBare : isAbout;
  return isOnRecord && (isAbout || opening) && !has(tokens, "is are");
}

/** With no rows, it is enough to say that the thing asked about did not happen. */
function deniesEvent(tokens: readonly Token[], negation: Negation, { topic, opening }: Search): boolean {
  const [subject, after] = [tokens.slice(0, negation.from), tokens.slice(negation.to)];
  if (negation.kind === "none") {
    const nouns = nounsDenied(tokens, negation);
    if (contentLemmas(nouns).some((lemma) => topic.has(lemma))) return true;
    // "Nothing leaves without a signature" is a rule, and "recovered with no alarms" an aside.
    if (nouns.length > 0) return opening && !(is(subject.at(-1), "with") && has(subject, "but ,"));
    return (
      !(wordOf(after[0])?.thirdPerson && !isOneOf(after[0], FINDS) && !isOneOf(after[0], COVERS)) &&
      (opening || tokens.length > 1 || !is(tokens[0], "no"))
    );
  }
  const happening = wordOf(after[0]);
  if (!happening?.verb || negation.speaker || (is(subject.at(-1), "was were is are") && !happening.participle))
    return false;
  if (topic.has(happening.lemma) || has(after, "any once")) return true;
  // "The failures did not affect deliveries" takes the failures for granted.
  const [article, noun] = subject;
  return (
    opening &&
    !(is(article, "the these those") && wordOf(noun)?.plural && topic.has(lemmaOf(noun)) && !isNounOf(noun, STORES))
  );
}
