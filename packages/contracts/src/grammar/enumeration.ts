import { definePhrases, type Located, spanOf, type Token } from "@claimgate/text";
import { actionAt, isHarmless } from "./actions";
import type { Directive } from "./directives";
import { firstContentIndex } from "./imperative";
import type { Narrated } from "./narration";
import { DISCOURSE_NOUNS, isDocument, isPerson, PAPER_NOUNS } from "./referents";
import type { Part, Statement } from "./statements";
import {
  hasValue,
  is,
  isControlLabel,
  isFiniteAt,
  isNounOf,
  lowerAt,
  PARTICLES,
  REACH,
  SEQUENCERS,
  wordOf,
} from "./words";

const STEP_LABEL = definePhrases([
  "step/stage/phase #/one/two/three/four/five/six/a/b/c :/./-/–/—/)",
  "first/second/third/next/then/last/finally :",
]);
const ANNOUNCES_STEPS = definePhrases([
  "sequence/order/steps/step/action/actions/method/routine/process/how/follows/outline/flow/stages ... :",
]);

/** The lists in a text that enumerate two or more actions, each as the range that it covers. */
export function enumerationsIn(
  statements: readonly Statement[],
  directives: readonly Directive[],
  narrated: readonly Narrated[],
): Located[] {
  const acting = new Set<Part>([...directives.map(({ action }) => action.part), ...narrated.map(({ part }) => part)]);
  const doubtful = new Set(directives.filter((directive) => !isSure(directive)).map(({ action }) => action.part));
  const lists: Located[] = [];
  let sure = false;
  let entries = new Map<unknown, Located>();
  const closeList = () => {
    if (sure && entries.size >= 2) lists.push(spanOf([...entries.values()]));
    sure = false;
    entries = new Map();
  };

  for (const statement of statements) {
    const { block, parts } = statement;
    const labelled = STEP_LABEL.endAt(statement.tokens, 0) >= 0;
    const isLine =
      block.kind !== "paragraph" ||
      statement.leadIn !== undefined ||
      !/^[.!?:]/.test(statement.tokens.at(-1)?.text ?? "");
    let inline = false;
    for (const part of parts) {
      inline ||= part.pause === "#" || part.pause === "\n";
      const listed = part.pause === "#" || part.pause === "\n" || part.next?.pause === "\n";
      if ((!listed && !labelled && !isLine) || (doubtful.has(part) && (block.cell?.header || part.tokens.length < 2)))
        continue;
      const inSteps =
        (labelled && part.previous !== undefined) ||
        ((listed || block.marker?.ordered || block.cell?.header === false) && announcesSteps(statement));
      const nominal = block.marker?.ordered === true && !part.previous && isNominalisedAction(part.tokens);
      if (acting.has(part) || ((inSteps || nominal) && namesAction(part))) {
        const entry = listed
          ? part
          : block.cell
            ? `${block.cell.table} ${block.cell.row}`
            : labelled
              ? statement
              : block;
        if (!entries.has(entry)) entries.set(entry, part);
        sure ||= inSteps || !doubtful.has(part);
      }
    }
    lists.push(...chainsIn(statement), ...sequenceIn(statement));
    if (!isLine && !labelled && !inline && statement.tokens[0]?.start === block.start && entries.size >= 2) closeList();
  }
  closeList();
  return lists;
}

/** Under "It covers:", "Check valve CV-2" is a valve. */
function isSure({ certain, unlikely, action }: Directive): boolean {
  const leadIn = action.part.statement.leadIn?.tokens.slice(-REACH) ?? [];
  return certain || (!unlikely && !leadIn.some(({ lower }) => NAMES_SCOPE.test(lower)));
}

const NAMES_SCOPE = /^(?:covers?|covered|scope|applies|equipment|items?|assets|includes?|topics|field|details?)$/;

function announcesSteps({ leadIn, tokens, block }: Statement): boolean {
  if (block.cell) return leadIn?.tokens.some(({ lower }) => /^(?:actions?|steps?|task|do)$/.test(lower)) === true;
  return ANNOUNCES_STEPS.find(leadIn?.tokens ?? tokens) !== undefined;
}

/** Under a heading of steps, even a noun phrase is one, unless it is a detail of the document. */
function namesAction(part: Part): boolean {
  const { tokens, next, previous } = part;
  const at = firstContentIndex(tokens);
  if (next?.pause === ":" || tokens.length < 2 || tokens.slice(0, REACH).some(isPaperOrPerson)) return false;
  if (previous && part.pause !== "#" && part.pause !== "\n" && STEP_LABEL.endAt(part.statement.tokens, 0) < 0)
    return false;
  return !(wordOf(tokens[at])?.base && isHarmless(actionAt(part, at)));
}

/** "Isolation of the gas", "Purge of the chamber". */
function isNominalisedAction([head, of, article]: readonly Token[]): boolean {
  return (
    is(of, "of") && is(article, "the") && (wordOf(head)?.verb === true || /(?:tion|al|ment)$/.test(head?.lower ?? ""))
  );
}

const isPaperOrPerson = (token: Token) => isDocument(token) || isPerson(token) || isNounOf(token, PAPER_NOUNS);
const isArrow = (token: Token) =>
  token.lower === "→" || token.text === "›" || token.text === "»" || (token.text === ">" && token.gap !== "");

/** "First comes isolation, then a purge, and finally ignition": an order of things that are neither papers nor people. */
function sequenceIn({ parts, tokens }: Statement): Located[] {
  const ordered = parts.filter(
    ({ links, tokens: [first] }) => links.includes("then") || SEQUENCERS.has(first?.lower ?? ""),
  );
  const isBare = ({ tokens: words }: Part) =>
    words.length <= MAX_LINK_WORDS &&
    !hasValue(words) &&
    !words.some(
      (token, index) =>
        isPaperOrPerson(token) ||
        is(token, "i you we") ||
        isNounOf(token, DISCOURSE_NOUNS) ||
        (isFiniteAt(words, index) && token.lower !== "comes") ||
        (wordOf(token)?.past && !wordOf(token)?.base),
    );
  const isHistory = tokens
    .slice(0, REACH)
    .some((token) => is(token, "was were had") || (wordOf(token)?.past && !wordOf(token)?.participle));
  return !isHistory &&
    ordered.filter((part) => isBare(part) && (part.tokens.length > 1 || part.links.length > 0)).length >= 2
    ? [spanOf(ordered)]
    : [];
}

const MAX_LINK_WORDS = 7;

/** "Acknowledge → empty bin → RESET", but not "Library → Approved" or "120 → 140". */
function chainsIn({ tokens, leadIn }: Statement): Located[] {
  const arrows = tokens.flatMap((token, index) => (isArrow(token) && tokens[index + 1] ? [index] : []));
  const [first] = arrows;
  if (first === undefined) return [];
  const links = [
    tokens.slice(Math.max(0, first - MAX_LINK_WORDS), first),
    ...arrows.map((at, index) =>
      tokens.slice(at + 1, Math.min(arrows[index + 1] ?? tokens.length, at + 1 + MAX_LINK_WORDS)),
    ),
  ];
  const worded = links.filter(
    (link, index) =>
      (index === 0 ? link.at(-1) : link[0])?.kind !== "number" && link.some(({ kind }) => kind === "word"),
  );
  const verbs = links.filter(
    (link) => link.slice(0, 2).some((token) => isVerbal(token)) || PARTICLES.has(lowerAt(link, link.length - 1)),
  );
  const isPlace =
    links.slice(0, 2).flat().some(isPaperOrPerson) ||
    [...tokens.slice(Math.max(0, first - REACH), first), ...(leadIn?.tokens.slice(-REACH) ?? [])].some(({ lower }) =>
      LOCATES.test(lower),
    );
  const acts =
    worded.length >= 3 ? !isPlace || verbs.length >= 3 : worded.length === 2 && verbs.length === 2 && !isPlace;
  return acts ? [spanOf([links[0]?.[0] ?? (tokens[first] as Token), links.at(-1)?.at(-1) as Token])] : [];
}

const LOCATES = /^(?:lives?|kept|held|stored|filed|located|location|find|found|sits|path|copy)$/;
const isVerbal = (token: Token) =>
  isControlLabel(token) ||
  (wordOf(token)?.base === true &&
    (token.text === token.lower || wordOf(token)?.usuallyVerb === true) &&
    !isPaperOrPerson(token));
