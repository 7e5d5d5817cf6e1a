import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { FORMS_OF_BE, PREPOSITIONS } from "@claimgate/text/lexicon";
import { DOCUMENT_NOUNS } from "./referents";
import type { Part, Statement } from "./statements";
import { contentLemmas, isNounOf, isOneOf, lemmaOf, lowerAt, REACH, wordOf } from "./words";

/** What was looked for: rows of a query, observations behind advice, a document on a topic, or a procedure. */
export type Sought = "rows" | "observations" | "documents" | "procedure";

const RESULTS = "result match hit information info trace sign mention reference answer evidence";
const RECORDS = `${RESULTS} record row data entry reading observation history measurement log event figure value sample
  instance occurrence telemetry trend metric statistic datapoint point report number case`;
const PAPERS = `${RESULTS} ${[...DOCUMENT_NOUNS].join(" ")} source entry definition record material passage library index file`;

const SOUGHT_NOUNS: Record<Sought, ReadonlySet<string>> = {
  rows: wordSet(RECORDS),
  observations: wordSet(RECORDS),
  documents: wordSet(PAPERS),
  procedure: wordSet(
    "result match hit procedure sop runbook playbook document documentation instruction method guide manual protocol guidance checklist write-up one",
  ),
};

/** Where a search looks, and the search itself. */
const STORES = wordSet(`${[...DOCUMENT_NOUNS].join(" ")} search query lookup retrieval library index database historian
  log record history data dataset source file set collection corpus repository register material system archive base`);
const FINDS = wordSet(`find locate see identify retrieve surface return turn come show yield match spot discover pull
  trace uncover get produce bring dig track detect`);
const HOLDS =
  wordSet(`record log report register capture contain hold list mention cover document define describe address
  appear exist include say state specify give explain discuss refer index file store write have deal speak answer apply
  observe measure note flag available`);

const EMPTY = definePhrases([
  "came/comes/come/turned/turns/coming back/up ... empty/blank/empty-handed/dry/short/clean",
  "drew/draw/draws/drawing/drawn a ... blank",
  "result/results/set/table/list/log/query/search/history/record/records/dataset/output/response/report ... is/was/are/were/returned ... empty/blank",
  "empty result/results/set/table/list/response/dataset",
  "is/are/stay/stays/remain/remains silent",
  "no luck",
  "without success/result/luck",
  "search/lookup ... unsuccessful/fruitless",
  "is/are undocumented",
  "absent/missing from",
  "outside/beyond ... documents/documentation/library/sources",
]);

/** Negatives that say nothing of what was found. */
const IDIOMS = definePhrases([
  "no doubt/need/worries/wonder/matter/longer/more/less/fewer/later/earlier/way/reason/further/other/special/additional/extra",
  "no problem/problems/trouble/issue/issues/errors/error/difficulty running/with/retrieving/at/pulling/querying/accessing/fetching/getting the/your/all/that/this? query/search/data/report/all/lookup/records/request",
  "nothing unusual/serious/major/alarming/else/more/out/but/wrong/special/surprising",
  "nothing to worry",
  "not only/surprising/unusual/uncommon/sure/all/every/always/need/require/necessarily/hesitate",
  "none of them/these/those/which",
]);

const NONE = wordSet("no zero 0 none nothing nobody neither nil nowhere");
const DENIALS = wordSet("not never unable failed without nor lack lacks");

/** Whether the prose says that nothing of the kind was found. `topic` holds the lemmas of the question and the query. */
export function declaresAbsence(statements: readonly Statement[], sought: Sought, topic: ReadonlySet<string>): boolean {
  return statements.some(
    (statement, position) =>
      !statement.question &&
      statement.parts.some((part) => {
        if (part.links.some((link) => link === "if" || link === "unless" || link === "whether")) return false;
        const search = { sought, topic, opening: position === 0 && !part.subordinate };
        return EMPTY.find(part.tokens) !== undefined || part.tokens.some((_, index) => deniesAt(part, index, search));
      }),
  );
}

interface Search {
  sought: Sought;
  topic: ReadonlySet<string>;
  /** The clause is in the answer's first sentence, where a negative answers the question in any words. */
  opening: boolean;
}

function deniesAt(part: Part, index: number, search: Search): boolean {
  const { tokens } = part;
  const lower = lowerAt(tokens, index);
  if (!NONE.has(lower) && !DENIALS.has(lower)) return false;
  const after = tokens.slice(index + 1, index + REACH);
  const before = tokens.slice(Math.max(0, index - REACH), index);
  if (IDIOMS.endAt(tokens, index) >= 0 && !(lower === "none" && before.length === 0 && search.sought !== "rows"))
    return false;
  if (search.sought === "observations" && speaksOnlyOfLimits(part, [...before, ...after])) return false;
  const isNone =
    NONE.has(lower) ||
    (lower === "not" &&
      /^(?:a|one|once|any)$/.test(lowerAt(after, 0)) &&
      !FORMS_OF_BE.has(lowerAt(before, before.length - 1))) ||
    lower === "without" ||
    lower.startsWith("lack");
  return isNone ? isNoneFound(part, before, after, search) : isNotFound(part, before, after, search);
}

function speaksOnlyOfLimits(part: Part, tokens: readonly Token[]): boolean {
  const all = [
    ...tokens,
    ...(part.next?.links.some((link) => link === "or" || link === "nor") ? part.next.tokens.slice(0, REACH) : []),
  ];
  return (
    all.some(({ lower }) => /^(?:limits?|recommendations?|advice)$/.test(lower)) &&
    !all.some((token) => isNounOf(token, SOUGHT_NOUNS.observations))
  );
}

/** The nouns that a negative is about: those before the next preposition or auxiliary, and any joined by "or". */
function negatedNouns(part: Part, after: readonly Token[]): Token[] {
  const end = after.findIndex(
    ({ lower }, index) => (PREPOSITIONS.has(lower) && !(lower === "of" && index === 0)) || FORMS_OF_BE.has(lower),
  );
  if (end >= 0) return after.slice(0, end);
  const joined =
    part.next && (part.next.pause === "," || part.next.links.includes("or")) ? part.next.tokens.slice(0, 3) : [];
  return [...after.slice(0, 8), ...(after.length > 0 ? joined : [])];
}

const isVerbOf = (token: Token, verbs: ReadonlySet<string>) => verbs.has(lemmaOf(token));
const isSearcher = (token: Token) => token.lower === "i" || token.lower === "we" || isNounOf(token, STORES);
const isNeeded = ({ lower }: Token) => /^(?:needed|required|necessary)$/.test(lower);

/** "No records", "found nothing", "none of the documents". */
function isNoneFound(part: Part, before: Token[], after: Token[], { sought, topic, opening }: Search): boolean {
  if (after.slice(0, 6).some(isNeeded)) return false;
  const nouns = negatedNouns(part, after);
  if (nouns.some((token) => isNounOf(token, SOUGHT_NOUNS[sought]))) return true;
  const bare = !nouns.some(
    (token) => wordOf(token)?.noun && !wordOf(token)?.past && !isVerbOf(token, FINDS) && !isVerbOf(token, HOLDS),
  );
  const found = [...before.slice(-4), ...after.slice(0, 10)].some(
    (token) => isVerbOf(token, FINDS) && (token.lower !== "get" || bare),
  );
  const held = [...before.slice(-3), ...after.slice(0, 10)].some((token) => isVerbOf(token, HOLDS));
  const searched = [...before, ...after].some(isSearcher);
  const onTopic = contentLemmas(nouns).some((lemma) => topic.has(lemma));

  if (sought === "rows") {
    const alone = after.length === 0 && before.length === 0;
    return alone
      ? opening || part.pause === ":" || part.statement.block.kind === "cell" || part.tokens[0]?.lower !== "no"
      : bare ||
          onTopic ||
          (opening && part.previous === undefined) ||
          (opening && (found || held)) ||
          (found && searched);
  }
  if (bare) return found || searched || (held && after.length > 0);
  const onRecord = after
    .slice(0, 10)
    .some(({ lower }) => /^(?:recorded|logged|documented|found|retrieved|returned|file|record)$/.test(lower));
  if (sought === "procedure") return found && searched && onTopic;
  return (
    (found && searched) ||
    (held && before.some((token) => isNounOf(token, STORES))) ||
    (onRecord && (onTopic || sought === "documents"))
  );
}

/** "I couldn't find", "the documents don't mention", "it didn't trip". */
function isNotFound(part: Part, before: Token[], after: Token[], { sought, topic, opening }: Search): boolean {
  const verbAt = after.findIndex((token, index) => index < 6 && (isVerbOf(token, FINDS) || isVerbOf(token, HOLDS)));
  const verb = after[verbAt];
  const object = verb ? after.slice(verbAt + 1) : after;
  const named = negatedNouns(part, object).some((token) => isNounOf(token, SOUGHT_NOUNS[sought]));
  const byMe =
    before.slice(-4).some(({ lower }, index, near) => /^(?:i|we)$/.test(lower) && !wordOf(near[index + 1])?.verb) ||
    (before.length <= 2 && !before.some((token) => wordOf(token)?.noun) && part.previous !== undefined);
  const inStore = [...before, ...object].some((token) => isNounOf(token, STORES));
  const onTopic = contentLemmas(object.slice(0, 8)).some((lemma) => topic.has(lemma));

  if (verb && isVerbOf(verb, FINDS) && lemmaOf(verb) !== "see" && lemmaOf(verb) !== "show" && lemmaOf(verb) !== "get")
    return byMe || inStore || named || /^(?:find|locate)$/.test(lemmaOf(verb)) || (sought === "rows" && opening);
  if (verb && byMe)
    return /^(?:have|see|hold|get)$/.test(lemmaOf(verb))
      ? named ||
          (object.some(({ lower }) => /^(?:any|anything|one)$/.test(lower)) && (onTopic || opening || inStore)) ||
          (inStore && sought === "documents")
      : false;
  if (sought === "procedure") {
    const subject = before.some((token) => isNounOf(token, SOUGHT_NOUNS.procedure));
    const covers =
      verb !== undefined &&
      /^(?:cover|document|exist|appear|address|mention|apply|available|write|file|index)$/.test(lemmaOf(verb));
    return named
      ? !object.some(({ lower }, index) => index < 1 && lower === "the")
      : (covers && (inStore || subject || lemmaOf(verb) === "document")) ||
          (lowerAt(before, 0) === "there" && after.some((token) => isNounOf(token, SOUGHT_NOUNS.procedure)));
  }
  if (verb && (inStore || named || /^(?:documented|recorded|logged|defined|mentioned)$/.test(verb.lower)))
    return sought !== "rows" || opening || onTopic || named || object.length < 3 || before.some(isSearcher);
  if (lowerAt(before, 0) === "there" || /^(?:in|among)$/.test(lowerAt(after, 0)))
    return named || (inStore && sought === "documents") || (sought === "rows" && (opening || onTopic));
  if (sought !== "rows" || byMe) return false;
  // The thing asked about did not happen.
  const happened = after.slice(0, 3).find((token) => wordOf(token)?.verb);
  const stative = FORMS_OF_BE.has(lowerAt(before, before.length - 1)) && !wordOf(happened)?.participle;
  return (
    happened !== undefined &&
    !stative &&
    (topic.has(lemmaOf(happened)) ||
      (opening && (part.previous === undefined || onTopic)) ||
      (onTopic && after.some((token) => isOneOf(token, ANY))))
  );
}

const ANY = wordSet("any single once");
