import { excessOf, type Reading, read } from "@claimgate/text";
import { failClosed, type Path, refuse, type Verdict } from "@claimgate/verdict";
import { Judged } from "./context";
import { Columns } from "./evidence/columns";
import { Evidence, MAX_EVIDENCE_CHARACTERS, MAX_EVIDENCE_VALUES } from "./evidence/evidence";
import { placeOf } from "./evidence/place";
import type { StringReader } from "./evidence/strings";
import { MAX_FIGURES, readLines } from "./figures/read-line";
import { claimsIn } from "./support/claims";
import { judge } from "./support/judge";
import { Layout } from "./support/layout";
import { faultOf, quotesIn } from "./support/quotes";
import { spanOfClaim, type TracedFigure } from "./trace";

/** Evidence that grows, as in a conversation. Each value is indexed once, however many texts are checked. */
export interface EvidenceIndex {
  /**
   * Adds any JSON value or string. It is read at the next check, so do not change it before then.
   * `path` is where traces say it is; by default, its position among the values added.
   * `argument` marks what a model put in a tool call: that may be restated as what was searched or done, and no more.
   */
  add(value: unknown, options?: { path?: Path; argument?: boolean }): void;
  check(text: string | Reading): Verdict;
  /** Every figure of the text. Input that `check` refuses has none. */
  trace(text: string | Reading): TracedFigure[];
  /** Lets later texts use the figures that this one rightly worked out. */
  remember(text: string | Reading): void;
}

/** The steps of search that one text may take: about a second's work. */
const BUDGET = 4_000_000;

export function createIndex(reader: StringReader, run: (context: Judged) => Verdict): EvidenceIndex {
  const evidence = new Evidence(reader);
  const columns = new Columns();
  let added = 0;
  // A text is often checked, traced and remembered in turn.
  let last: { text: unknown; outcome: Judged | Verdict } | undefined;

  const examine = (text: string | Reading) => {
    if (!last || last.text !== text)
      last = { text, outcome: failClosed("grounding", () => judgeText(text, evidence, columns)) };
    return last.outcome;
  };
  return {
    add(value, { path = [added], argument = false } = {}) {
      evidence.add(value, { path, argument });
      added++;
      last = undefined;
    },
    check(text) {
      const outcome = examine(text);
      return "ok" in outcome ? outcome : run(outcome);
    },
    trace(text) {
      const outcome = examine(text);
      return "ok" in outcome ? [] : [...outcome.figures];
    },
    remember(text) {
      const outcome = examine(text);
      if ("ok" in outcome) return;
      for (const claim of outcome.inquiry.claims) {
        const { figure, derivation, fact } = claim;
        if (fact || derivation === undefined) continue;
        const { start, end } = spanOfClaim(claim);
        const source = { path: [], argument: false, derivation };
        const value = outcome.text.slice(start, end);
        evidence.addFigure(placeOf(value, source), figure);
      }
      last = undefined;
    },
  };
}

function judgeText(input: string | Reading, evidence: Evidence, columns: Columns): Judged | Verdict {
  const text = typeof input === "string" ? input : input?.source;
  if (typeof text !== "string") return refuse("input_invalid", "The text to check must be a string.");
  const excess = excessOf(text);
  if (excess) return refuse("input_too_large", `The text ${excess}. Check it in parts.`);
  const { settings } = evidence.reader;
  const reading = typeof input === "string" ? read(input) : input;
  const lines = readLines(reading.sentences, settings);
  if (!lines) return refuse("input_too_large", `The text holds more than ${MAX_FIGURES} figures. Check it in parts.`);
  const layout = new Layout(reading, lines);
  const inquiry = {
    evidence,
    columns,
    layout,
    claims: claimsIn(layout, settings),
    identifiers: new Map(),
    mentions: new Map(),
    subjects: new Map(),
    budget: BUDGET,
  };
  const quotes = quotesIn(reading, settings);
  if (inquiry.claims.length + quotes.length > 0) evidence.update();
  if (evidence.tooLarge) {
    const limits = `${MAX_EVIDENCE_VALUES} values, ${MAX_EVIDENCE_CHARACTERS} characters, or ${MAX_FIGURES} figures in one string`;
    return refuse("input_too_large", `The evidence holds more than ${limits}. Pass only what the text rests on.`);
  }
  judge(inquiry);
  const misquotes = quotes.flatMap((quote) => {
    const fault = faultOf(quote, inquiry);
    return fault ? { quote, fault } : [];
  });
  if (inquiry.budget <= 0) {
    return refuse("input_too_large", "The text has too many figures and quotations to search for. Check it in parts.");
  }
  return new Judged(reading, inquiry, misquotes);
}
