import { spanOf } from "@claimgate/text";
import {
  contentIn,
  definePatterns,
  heldIn,
  labelBefore,
  lowerAt,
  preceding,
  type Statement,
  type Stretch,
  stemClass,
  textIn,
  tokensOf,
  whole,
} from "@claimgate/text/internal";
import { isResult } from "../../evidence/node";
import type { Settings } from "../../options";
import type { Inquiry } from "../inquiry";
import { stanceOf } from "../stance";
import { type CheckedClaim, type Ruling, supported, tiesTo, unchecked } from "../support";
import { codeClaimsIn, pathClaimsIn } from "./files";
import { namesIn, opensSentence } from "./find";
import { COMMON_NOUN, isKnown, placeOf, wordsOfName } from "./spelling";

const CUES = definePatterns({
  is: ["is/was/are/were <end>", "named/called <end>"],
  relates: [
    "based/headquartered/located/born/held/founded in/at <end>",
    "assigned/addressed/registered to <end>",
    "approved/created/delivered/directed/founded/handled/led/made/managed/owned/run/scored/sent/shipped/signed/written by <end>",
  ],
  introduces: ["in/at/by/from/near/with/to <end>"],
});

/** What a record gives as somebody's or something's name. */
const ROLES = stemClass(`manager owner assignee author contact agent doctor driver carrier courier sender recipient
  organizer host reviewer approver supplier vendor employer landlord technician representative adviser advisor founder`);

/**
 * The names, file paths and existing code that a text gives. In a conversation, a name that is not given as a finding
 * may be general knowledge, so it is searched for only if the text `isTraced`.
 */
export function* nameClaimsIn(
  inquiry: Inquiry,
  { settings }: { settings: Settings },
  isTraced = false,
): Generator<CheckedClaim> {
  const { outline } = inquiry;
  const rulings = new Map<string, Ruling | undefined>();
  for (const line of outline.lines) {
    yield* pathClaimsIn(line, inquiry);
    for (const name of namesIn(line, outline)) {
      const statement = outline.statementAt(line, name.from);
      if (!statement || !inquiry.spend(10)) continue;
      const isFinding = isGivenAsFinding(name, statement, inquiry);
      const matters = isTraced || !settings.conversation;
      if (!isFinding && !(matters && isPlainlyName(name, inquiry, settings.itemClaimsIn !== undefined))) continue;
      const text = textIn(name);
      const stance = stanceOf(name, statement);
      const why = "the evidence does not have this name";
      const ruling =
        heldIn(rulings, text, () => supportOf(name, text, inquiry)) ??
        (stance === "asserted" && !statement.negation
          ? { state: isFinding ? "missing" : "outside", by: [], why }
          : unchecked("it is not given as a fact"));
      const link = tiesTo(ruling.by);
      yield { type: "name", kind: "name", span: spanOf(tokensOf(name)), stance, link, ...ruling };
    }
  }
  yield* codeClaimsIn(inquiry);
  yield* settings.itemClaimsIn?.(inquiry) ?? [];
}

function supportOf(name: Stretch, text: string, inquiry: Inquiry): Ruling | undefined {
  const node = placeOf(text, inquiry);
  if (node) return supported("the evidence has it", [node]);
  return isKnown(name, inquiry) ? supported("the evidence has a form of it") : undefined;
}

const cuesBefore = ({ line, from }: Stretch) => CUES.namesIn(preceding(line.tokens, from, 2));

/**
 * One word with a capital may be a nationality or a common noun. Unless it is brought in as a name, it may also be a
 * label on a screen, which only a text that must keep to its sources may not add.
 */
export function isPlainlyName(name: Stretch, inquiry: Inquiry, keepsToSources = false): boolean {
  const words = wordsOfName(name).length;
  if (inquiry.outline.header(name.line) || name.line.tokens[name.from - 1]?.text === ":") return false;
  if (words > 1) return !opensSentence(name) || name.line.tokens[name.to]?.kind === "word";
  const cues = cuesBefore(name);
  const word = lowerAt(name.line.tokens, name.from);
  const isCommon = /(?:ish|ian|ese|ic|ch|man)(?:-|$)/.test(word) || COMMON_NOUN.test(word);
  const isWord = /^\p{Lu}\p{Ll}{2}/u.test(name.line.tokens[name.from]?.text ?? "");
  const isAdded = keepsToSources && isWord && !opensSentence(name) && name.line.tokens[name.to]?.kind !== "number";
  return words === 1 && !isCommon && (isAdded || cues.has("introduces"));
}

/** Whether a name fills a role of the user's or of something that was looked up, which no general knowledge could. */
function isGivenAsFinding(name: Stretch, { subject, line }: Statement, inquiry: Inquiry): boolean {
  const { store, outline, mentions } = inquiry;
  if (store.fresh.length === 0 || wordsOfName(name).length === 0) return false;
  const header = outline.header(line);
  const cues = cuesBefore(name);
  const topic = subject && subject.to <= name.from ? { line, ...subject } : undefined;
  const label = header && name.from === 0 ? whole(header) : labelBefore(line, name);
  const role = [...contentIn(...[label ?? (cues.has("is") ? (topic ?? []) : [])].flat())].find((stem) =>
    ROLES.has(stem),
  );
  const said = topic ? textIn(topic).toLowerCase() : "";
  const isLookedUp =
    /^your\b/.test(said) || (topic && mentions.in(topic).some((mention) => mention.records.some(isResult)));
  return !!(role ? label || isLookedUp || store.vocabulary.has(role) : cues.has("relates") && isLookedUp);
}
