import { wordSet } from "@claimgate/text";
import { type Fact, fieldOf, type Place } from "../evidence/place";
import { hasWord, lowerAt } from "../figures/tokens";
import { FUNCTION_WORDS, wordingOf } from "../words";
import type { Claim, Inquiry } from "./claim";
import { around, type Scope, type Stretch, whole } from "./layout";
import { labelsOf, type Mention, mentionsIn, termsIn } from "./mentions";
import { couldHold, isWithin, MAX_NAMESAKES } from "./rivals";

const MAX_TITLE_TOKENS = 14;
/** With these, a figure is about something other than the last thing named. */
const TURNS_AWAY = wordSet(`other others another rest remaining next previous prior last overall total average highest
  lowest most least best worst limit threshold maximum minimum max min versus vs compared than from new instead though although`);

/** The same field of another record, when the text names that record. Nearer words are heard first. */
export function rivalRecord(claim: Claim, fact: Fact, { tight, wide }: Scope, inquiry: Inquiry): Place | undefined {
  if (!fact.place.parent?.parent) return undefined;
  const { line, figure } = claim;
  const { layout } = inquiry;
  const header = layout.header(line);
  const near = header ? [wide, whole(header)] : [wide];
  const accusedBy = (stretch: Stretch, clearing: () => Stretch[]) => {
    for (const mention of mentionsIn(stretch, inquiry)) {
      const rival = rivalNamed(mention, claim, fact, clearing, inquiry);
      if (rival) return rival;
    }
    return undefined;
  };

  let rival = accusedBy(tight, () => near) ?? (header && accusedBy(whole(header), () => near));
  if (rival || hasWord(line.tokens, TURNS_AWAY, wide.from - 1, figure.to + 2)) return rival;
  const sentence = around(line, figure);
  rival = accusedBy({ line, from: sentence.from, to: tight.from }, () => [...near, { ...sentence, to: wide.to }]);
  // In "With 68 goals, Kelder lead" the name comes last.
  if (/^(?:with|at|on)$/.test(lowerAt(line.tokens, 0)) && tight.from === 0)
    rival ??= accusedBy({ line, from: tight.to, to: Math.min(wide.to, tight.to + 4) }, () => [sentence]);
  const everything = () => [...near, sentence, ...layout.parents(line).map(whole), ...layout.siblings(line).map(whole)];
  for (const title of layout.titles(line)) {
    if (title !== header && title.tokens.length <= MAX_TITLE_TOKENS) rival ??= accusedBy(whole(title), everything);
  }
  return rival;
}

function rivalNamed(
  { name, terms, records }: Mention,
  claim: Claim,
  { place }: Fact,
  clearing: () => Stretch[],
  inquiry: Inquiry,
): Place | undefined {
  if (records.length > MAX_NAMESAKES || isWithin(place, records)) return undefined;
  const { evidence } = inquiry;
  let shared: string[] | undefined;
  for (const record of records) {
    const rival = counterpart(place, record);
    if (!rival || rival.value === place.value || !couldHold(claim, rival, evidence)) continue;
    // "OPS-1 follows OPS-2" does not give one ticket the other's number.
    if (claim.figure.kind !== "quantity" && wordingOf(String(rival.value)).name === name) continue;
    if (!shared) {
      const own = labelsOf(place, evidence);
      if (terms.every((term) => own.has(term))) return undefined;
      shared = [...clearingTerms(claim, terms, clearing(), inquiry)].filter((term) => own.has(term));
    }
    const others = shared.length > 0 ? labelsOf(rival, evidence) : undefined;
    if (shared.every((term) => others?.has(term))) return rival;
  }
  return undefined;
}

/** The terms that may speak for a fact. A line above counts unless it names the rival too, and the figure does not. */
function clearingTerms(
  { line, figure }: Claim,
  accusing: readonly string[],
  stretches: Stretch[],
  { layout }: Inquiry,
): Set<string> {
  const above = layout
    .parents(line)
    .map(whole)
    .filter((parent) => {
      const terms = termsIn([parent]);
      return !accusing.every((term) => terms.has(term));
    });
  const said = termsIn([...stretches, ...above]);
  const own = figure.kind === "date" ? undefined : termsIn([{ line, from: figure.from, to: figure.to }]);
  for (const term of said) {
    const isOwn = own?.has(term) && ("text" in figure || /\d/.test(term));
    if (isOwn || (term.length > 1 && FUNCTION_WORDS.has(term))) said.delete(term);
  }
  return said;
}

/** The value that stands in `record` where `place` stands in its own, up to three keys deep. */
function counterpart(place: Place, record: Place): Place | undefined {
  const follow = (at: Place | undefined, depth: number): Place | undefined =>
    at?.parent && fieldOf(depth === 0 ? record : follow(at.parent, depth - 1), at.key);
  for (let depth = 0; depth < 3; depth++) {
    const found = follow(place, depth);
    if (found && !found.children) return found;
  }
  return undefined;
}
