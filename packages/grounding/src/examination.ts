import { excessOf, type Reading, read } from "@claimgate/text";
import { MAX_FIGURES, Outline, readLines, unwrap } from "@claimgate/text/internal";
import { refuse, type Verdict } from "@claimgate/verdict";
import type { Claim } from "./claims/figure/claim";
import { figureClaimsIn } from "./claims/figure/find";
import { type FigureRuling, rulingOn } from "./claims/figure/ruling";
import { verifyFigures } from "./claims/figure/verify";
import { Inquiry } from "./claims/inquiry";
import { type Quote, quotesIn } from "./claims/quote/find";
import { type QuoteRuling, verifyQuote } from "./claims/quote/verify";
import { type TracedClaim, tracedClaim } from "./claims/support";
import type { GroundingContext } from "./context";
import { Node } from "./evidence/node";
import { MAX_EVIDENCE_CHARACTERS, MAX_EVIDENCE_VALUES, type Store } from "./evidence/store";
import type { Settings } from "./options";
import { type TracedFigure, traced } from "./trace";

/** The figures and quotations of one text, each linked and verified. The rules turn these into findings. */
export class Examination implements GroundingContext {
  readonly text: string;
  readonly reading: Reading;
  readonly inquiry: Inquiry;
  readonly claims: readonly { claim: Claim; ruling: FigureRuling }[];
  readonly quotes: readonly { quote: Quote; ruling: QuoteRuling }[];
  #figures: TracedFigure[] | undefined;

  constructor(inquiry: Inquiry, { notFigures, quotationCues }: Settings) {
    const { outline, store } = inquiry;
    const claims = figureClaimsIn(inquiry, notFigures);
    const quotes = quotesIn(outline, quotationCues);
    if (claims.length + quotes.length > 0) store.update();
    if (!store.tooLarge) verifyFigures({ inquiry, claims });
    const isVerified = !store.tooLarge && !inquiry.isSpent;
    this.text = outline.reading.source;
    this.reading = outline.reading;
    this.inquiry = inquiry;
    this.claims = isVerified ? claims.map((claim) => ({ claim, ruling: rulingOn(claim, inquiry) })) : [];
    this.quotes = isVerified ? quotes.map((quote) => ({ quote, ruling: verifyQuote(quote, inquiry) })) : [];
  }

  get figures(): readonly TracedFigure[] {
    this.#figures ??= this.claims.map(({ claim }) => traced(claim, this.text));
    return this.#figures;
  }

  get trace(): TracedClaim[] {
    const figures = this.claims.map(({ claim: { slots }, ruling }) =>
      tracedClaim({ type: "figure", span: slots.span, stance: slots.stance }, this.text, slots.link, ruling),
    );
    const quotes = this.quotes.map(({ quote, ruling }) => {
      const link = this.inquiry.link(quote.own, { tight: quote.own, wide: quote.own });
      return tracedClaim({ type: "quote", span: quote, stance: quote.stance }, this.text, link, ruling);
    });
    return [...figures, ...quotes].sort((a, b) => a.span.start - b.span.start);
  }

  /** Lets later texts use the figures that this one rightly worked out. */
  remember(): void {
    for (const { claim } of this.claims) {
      const { figure, derivation, fact, slots } = claim;
      if (fact || derivation === undefined) continue;
      this.inquiry.store.addFigure(new Node(slots.text, { path: [], origin: "derived", derivation }), figure);
    }
  }
}

/** Reads a text and holds it against a store, or refuses it if either is past a limit. */
export function examine(input: string | Reading, store: Store, settings: Settings): Examination | Verdict {
  const text = typeof input === "string" ? input : input?.source;
  if (typeof text !== "string") return refuse("input_invalid", "The text to check must be a string.");
  const excess = excessOf(text);
  if (excess) return refuse("input_too_large", `The text ${excess}. Check it in parts.`);
  const reading = typeof input === "string" ? { ...read(unwrap(input, settings.claimFields)), source: input } : input;
  const lines = readLines(reading.sentences, settings);
  if (!lines) return refuse("input_too_large", `The text holds more than ${MAX_FIGURES} figures. Check it in parts.`);
  const inquiry = new Inquiry(new Outline(reading, lines), store);
  const examination = new Examination(inquiry, settings);
  if (store.tooLarge) {
    const limits = `${MAX_EVIDENCE_VALUES} values, ${MAX_EVIDENCE_CHARACTERS} characters, or ${MAX_FIGURES} figures in one string`;
    return refuse("input_too_large", `The evidence holds more than ${limits}. Pass only what the text rests on.`);
  }
  return inquiry.isSpent
    ? refuse("input_too_large", "The text has too many figures and quotations to search for. Check it in parts.")
    : examination;
}
