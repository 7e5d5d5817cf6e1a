import { wordSet } from "@claimgate/text";
import { ConfigError, failClosed, type Verdict, verdictOf } from "@claimgate/verdict";
import { refusalOf } from "./unreadable";

export interface SurfaceOptions {
  /** One tag for a token in its original case, such as `NOUN`, `VERB` or `ADJ`, or nothing if it is unknown. */
  posLookup: (token: string) => string | null | undefined;
}

/** A verdict with at most one finding: the first violation. */
export interface SurfaceVerdict extends Verdict {
  status: "ok" | "rejected";
  /** The rule's id, or `""`. */
  rule: string;
  /** Such as `does not thought` or `is not <missing>`, or `""`. */
  detail: string;
}

/** What may follow an auxiliary and its `not`. */
interface Slot {
  rule: string;
  auxiliaries: ReadonlySet<string>;
  needs: string;
  tags: ReadonlySet<string>;
  words: ReadonlySet<string>;
}

const SLOTS: readonly Slot[] = [
  {
    rule: "R2_aux_neg_requires_verb",
    auxiliaries: wordSet("do does did"),
    needs: "a verb",
    tags: wordSet("VERB"),
    words: wordSet(`be am is are was were been being do does did doing done have has had having will would shall should
      can could may might must`),
  },
  {
    rule: "R3_be_neg_requires_predicate",
    auxiliaries: wordSet("is are was were"),
    needs: "a predicate",
    tags: wordSet("NOUN ADJ DET ADV PRON"),
    words: wordSet(
      "a an the i you he she it we they me him her us them this that these those my your his its our their",
    ),
  },
];

const SKIPPED = wordSet(
  "always never ever even only just really actually still yet also often sometimes usually rarely",
);

// This guard's tokens are part of its contract with the lookup, so it does not use the shared reader.
const TOKEN = /[A-Za-z][A-Za-z'_-]*/g;

/**
 * Guards text made from a controlled vocabulary: what follows "does not" or "is not" must have a fitting tag.
 * For free English use `checkEnglish`, since these rules reject "is not working".
 *
 * @example checkSurface("Right does not thought.", { posLookup: () => "NOUN" }).detail // "does not thought"
 */
export function checkSurface(text: string, options: SurfaceOptions): SurfaceVerdict {
  if (typeof options?.posLookup !== "function") {
    throw new ConfigError("checkSurface needs a `posLookup` function. To check English without one, use checkEnglish.");
  }
  const verdict = refusalOf(text) ?? failClosed("realizer", () => firstViolation(text, options));
  const [finding] = verdict.findings;
  if (finding === undefined) return { ...verdict, status: "ok", rule: "", detail: "" };
  return {
    ...verdict,
    status: "rejected",
    rule: finding.rule,
    detail: String(finding.data?.detail ?? finding.message),
  };
}

function firstViolation(text: string, { posLookup }: SurfaceOptions): Verdict {
  let previous: RegExpExecArray | undefined;
  let open: { slot: Slot; auxiliary: RegExpExecArray } | undefined;
  for (const token of text.matchAll(TOKEN)) {
    const lower = token[0].toLowerCase();
    if (open && !SKIPPED.has(lower)) {
      const tag = open.slot.words.has(lower) ? undefined : posLookup(token[0]);
      if (tag && !open.slot.tags.has(tag)) return violation(open.slot, open.auxiliary, token[0], token);
      open = undefined;
    }
    if (lower === "not" && previous) {
      const auxiliary = previous;
      const slot = SLOTS.find(({ auxiliaries }) => auxiliaries.has(auxiliary[0].toLowerCase()));
      open = slot && { slot, auxiliary };
    }
    previous = token;
  }
  return open && previous ? violation(open.slot, open.auxiliary, "<missing>", previous) : verdictOf([]);
}

function violation({ rule, needs }: Slot, auxiliary: RegExpExecArray, target: string, last: RegExpExecArray): Verdict {
  const detail = `${auxiliary[0]} not ${target}`;
  const message = `"${detail}" lacks ${needs} after "not". Write the sentence again.`;
  const span = { start: auxiliary.index, end: last.index + last[0].length };
  return verdictOf([{ rule, severity: "error", message, span, data: { detail } }]);
}
