import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { FORMS_OF_BE } from "@claimgate/text/lexicon";
import { DOCUMENT_NOUNS } from "../grammar/referents";
import type { Part, Statement } from "../grammar/statements";
import { contentLemmas, is, isNounOf, isPast, lemmaOf, REACH, wordOf } from "../grammar/words";
import { type Denial, denialAt, FINDS, isSearchVerb } from "./denials";

/** What was looked for: rows of a query, observations behind advice, a document on a topic, or a procedure. */
export type Sought = "rows" | "observations" | "documents" | "procedure";

const RESULTS = "result match hit information info trace sign mention reference answer evidence";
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
  dataset source file set collection corpus repository register archive base`);

const EMPTY = definePhrases([
  "came/comes/come/turned/turns/coming back/up ... empty/blank/empty-handed/dry/short/clean",
  "drew/draw/draws/drawing/drawn a ... blank",
  "result/results/set/table/list/log/query/search/history/record/records/dataset/output/response/report ... is/was/are/were/returned ... empty/blank/bare",
  "empty result/results/set/table/list/response/dataset",
  "is/are/stay/stays/remain/remains silent/undocumented",
  "no luck",
  "zilch/nada",
  "without success/result/luck",
  "search/lookup ... unsuccessful/fruitless",
  "absent/missing from",
  "outside/beyond ... documents/documentation/library/sources",
]);

interface Search {
  sought: Sought;
  /** The lemmas of the question and the query. */
  topic: ReadonlySet<string>;
  /** The clause opens the answer, where a negative answers the question in whatever words. */
  opening: boolean;
}

/** Whether the prose says that nothing of the kind was found. */
export function declaresAbsence(statements: readonly Statement[], sought: Sought, topic: ReadonlySet<string>): boolean {
  return statements.some(({ parts, question }, position) => {
    const opening = position === 0;
    return !question && parts.some((part) => saysNone(part, { sought, topic, opening: opening && isMainPoint(part) }));
  });
}

/** In "Failures came mostly at night, with no injuries", the negative is an aside to a report of the very thing. */
function isMainPoint({ previous, tokens, subordinate, links }: Part): boolean {
  if (!previous) return true;
  const isAside =
    subordinate || is(tokens[0], "with") || links.includes("and") || (links.includes("but") && isPast(tokens[0]));
  return !isAside || previous.tokens.slice(0, REACH).some((token) => is(token, "i we") || isStore(token));
}

function saysNone(part: Part, search: Search): boolean {
  if (part.links.some((link) => is(link, "if unless whether"))) return false;
  if (EMPTY.find(part.tokens)) return true;
  return part.tokens.some((token, index) => {
    if (token.lower.endsWith("-free")) return search.sought === "rows" && search.opening;
    const denial = denialAt(part, index);
    if (!denial || (search.sought === "observations" && isOnlyOfLimits(denial))) return false;
    return reportsEmptySearch(denial, search) || (search.sought === "rows" && deniesTheEvent(denial, part, search));
  });
}

const isStore = (token: Token) => isNounOf(token, STORES);

function isOnlyOfLimits({ nouns }: Denial): boolean {
  return (
    nouns.some((token) => is(lemmaOf(token), "limit recommendation advice")) &&
    !nouns.some((token) => isNounOf(token, RECORDS))
  );
}

/** "No records", "I couldn't find it", "the documents don't mention it", "it isn't documented". */
function reportsEmptySearch({ form, before, after, nouns, verb }: Denial, { sought, topic, opening }: Search): boolean {
  const isBare = nouns.length === 0;
  // "I looked and couldn't find it" leaves its subject out.
  const isElided = form === "not" && before.length === 1 && is(before[0], "could can did do was am have");
  const byMe =
    isElided ||
    before
      .slice(-4)
      .some((token, index, near) => is(token, "i we") && !(form === "not" && wordOf(near[index + 1])?.verb));
  const finds = FINDS.has(lemmaOf(verb));
  // "I can't give the procedure" and "the procedure has no prerequisites" take the procedure for granted.
  if (
    form === "not" &&
    (byMe ? !finds && !is(lemmaOf(verb), "have see hold get") : verb === undefined && !is(after[0], "in among"))
  )
    return false;
  if (nouns.some((token) => isNounOf(token, NAMES[sought])))
    return finds || form === "none" || after[1]?.lower !== "the";
  if (form === "none" && is(after[1], "them these those which") && sought === "rows") return false;

  const inStore = [...before, ...after].some(isStore);
  const onTopic = contentLemmas(nouns).some((lemma) => topic.has(lemma));
  if (finds)
    return (
      byMe ||
      inStore ||
      (isBare && form === "none") ||
      is(verb, "found located retrieved") ||
      (before.length === 0 && opening)
    );
  if (sought === "procedure") {
    return isBare
      ? byMe ||
          is(verb, "documented") ||
          (form === "none" && is(lemmaOf(verb), "cover address mention apply")) ||
          (inStore && !is(lemmaOf(verb), "say state give list include"))
      : inStore && is(lemmaOf(verb), "cover address mention apply");
  }
  if (byMe) return isBare || onTopic || (opening && form === "none");
  if (inStore) return sought === "documents" ? verb !== undefined || isBare || form === "not" : isBare || onTopic;
  const isOnRecord = is(
    verb,
    sought === "documents" ? "documented mentioned defined" : "recorded logged measured captured",
  );
  return isOnRecord && (isBare || onTopic || opening);
}

/** With no rows, it is enough to say that the thing asked about did not happen. */
function deniesTheEvent({ form, before, after, nouns }: Denial, part: Part, { topic, opening }: Search): boolean {
  const onTopic = contentLemmas(nouns).some((lemma) => topic.has(lemma));
  if (form === "none") {
    if (is(after[1], "them these those which")) return false;
    // "Nothing leaves without a signature" is a rule, not a report.
    if (nouns.length === 0 && wordOf(after[0])?.thirdPerson && !isSearchVerb(after[0] as Token)) return false;
    const isBareNo = part.tokens.length === 1 && is(part.tokens[0], "no");
    return opening || onTopic || (nouns.length === 0 && (!isBareNo || part.pause === ":"));
  }
  const happening = after.slice(0, 3).find((token) => wordOf(token)?.verb);
  const isState = FORMS_OF_BE.has(before.at(-1)?.lower ?? "") && !wordOf(happening)?.participle;
  if (happening === undefined || isState || before.some((token) => is(token, "i we"))) return false;
  if (topic.has(lemmaOf(happening)) || after.some((token) => is(token, "any once"))) return true;
  // "The failures did not affect deliveries" takes the failures for granted.
  const presupposes =
    is(before[0], "the these those") &&
    wordOf(before[1])?.plural &&
    topic.has(lemmaOf(before[1])) &&
    !isStore(before[1] as Token);
  return opening && !presupposes;
}
