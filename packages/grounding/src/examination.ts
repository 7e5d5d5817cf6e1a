import { excessOf, type Reading, read, type Token } from "@claimgate/text";
import { MAX_FIGURES, Outline, readLines, unwrap } from "@claimgate/text/internal";
import { refuse, type Verdict } from "@claimgate/verdict";
import { type Marker, markersIn } from "./claims/citation/markers";
import { type Attribution, citationClaimsIn } from "./claims/citation/verify";
import { comparisonClaimsIn } from "./claims/comparison/verify";
import { fieldClaimsIn } from "./claims/field/verify";
import type { Claim } from "./claims/figure/claim";
import { figureClaimsIn } from "./claims/figure/find";
import { type FigureRuling, rulingOn } from "./claims/figure/ruling";
import { verifyFigures } from "./claims/figure/verify";
import { Inquiry } from "./claims/inquiry";
import { nameClaimsIn } from "./claims/name/verify";
import { type Quote, quotesIn } from "./claims/quote/find";
import { type QuoteRuling, verifyQuote } from "./claims/quote/verify";
import { type CheckedClaim, type TracedClaim, tracedClaim } from "./claims/support";
import type { ClaimContext, EvidenceView, TextStatement } from "./context";
import { MAX_EVIDENCE_VALUES } from "./evidence/indexer";
import { MAX_EVIDENCE_CHARACTERS, Node } from "./evidence/node";
import type { Store } from "./evidence/store";
import type { Settings } from "./options";
import { evidenceView, statementView } from "./surface";
import { type TracedFigure, traced } from "./trace";

const KINDS = { field: fieldClaimsIn, name: nameClaimsIn, comparison: comparisonClaimsIn, citation: citationClaimsIn };

export type ClaimType = keyof typeof KINDS;

/** The claims of one text, each linked and verified. The rules turn these into findings. */
export class Examination implements ClaimContext {
  readonly text: string;
  readonly reading: Reading;
  readonly inquiry: Inquiry;
  readonly claims: readonly { claim: Claim; ruling: FigureRuling }[];
  readonly quotes: readonly { quote: Quote; ruling: QuoteRuling }[];
  readonly markers: readonly Marker[];
  readonly settings: Settings;
  /** The citation objects that came with the text. The reply gate sets them before any rule runs. */
  attributions: readonly Attribution[] = [];
  readonly #checked: Partial<Record<ClaimType, CheckedClaim[]>> = {};
  #figures: TracedFigure[] | undefined;

  constructor(inquiry: Inquiry, settings: Settings) {
    const { notFigures, quotationCues } = settings;
    const { outline, store } = inquiry;
    const claims = figureClaimsIn(inquiry, notFigures);
    const quotes = quotesIn(outline, quotationCues);
    store.update();
    if (!store.tooLarge) verifyFigures({ inquiry, claims });
    const isVerified = !store.tooLarge && !inquiry.isSpent;
    this.text = outline.reading.source;
    this.reading = outline.reading;
    this.inquiry = inquiry;
    this.settings = settings;
    this.markers = markersIn(outline);
    // The number of a citation is no figure.
    const cited = new Set(this.markers.flatMap(({ tokens }) => tokens));
    const figures = claims.filter(({ figure, slots }) => !cited.has(slots.line.tokens[figure.to - 1] as Token));
    this.claims = isVerified ? figures.map((claim) => ({ claim, ruling: rulingOn(claim, inquiry) })) : [];
    this.quotes = isVerified ? quotes.map((quote) => ({ quote, ruling: verifyQuote(quote, inquiry) })) : [];
  }

  get figures(): readonly TracedFigure[] {
    this.#figures ??= this.claims.map(({ claim }) => traced(claim, this.text));
    return this.#figures;
  }

  get statements(): TextStatement[] {
    const { outline } = this.inquiry;
    return outline.lines.flatMap((line) => outline.statements(line)).map((each) => statementView(each, this.inquiry));
  }

  get evidence(): EvidenceView {
    return evidenceView(this.inquiry);
  }

  /** The claims of one type. They are verified when a rule or a trace first needs them. */
  checked(type: ClaimType): readonly CheckedClaim[] {
    this.#checked[type] ??= [...KINDS[type](this.inquiry, this)];
    return this.#checked[type];
  }

  get trace(): TracedClaim[] {
    const figures = this.claims.map(({ claim: { slots }, ruling }) =>
      tracedClaim({ type: "figure", span: slots.span, stance: slots.stance }, this.text, slots.link, ruling),
    );
    const quotes = this.quotes.map(({ quote, ruling }) => {
      const link = this.inquiry.link(quote.own, { tight: quote.own, wide: quote.own });
      return tracedClaim({ type: "quote", span: quote, stance: quote.stance }, this.text, link, ruling);
    });
    const others = (Object.keys(KINDS) as ClaimType[])
      .flatMap((type) => this.checked(type))
      .map((claim) => tracedClaim(claim, this.text, claim.link, claim));
    return [...figures, ...quotes, ...others].sort((a, b) => a.span.start - b.span.start);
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
