import type { Reading } from "@claimgate/text";
import { unwrap } from "@claimgate/text/internal";
import type { Verdict } from "@claimgate/verdict";
import { type Attribution, citationClaimsIn } from "./claims/citation/verify";
import { comparisonClaimsIn } from "./claims/comparison/verify";
import { fieldClaimsIn } from "./claims/field/verify";
import type { Inquiry } from "./claims/inquiry";
import { nameClaimsIn } from "./claims/name/verify";
import { type Quote, quotesIn } from "./claims/quote/find";
import { type QuoteRuling, verifyQuote } from "./claims/quote/verify";
import { type CheckedClaim, type TracedClaim, tracedClaim } from "./claims/support";
import type { ClaimContext, EvidenceView, TextStatement } from "./context";
import { Node, type Source } from "./evidence/node";
import type { Store } from "./evidence/store";
import { examineAs, FigureExamination } from "./figure-examination";
import type { Settings } from "./options";
import { evidenceView, statementView } from "./surface";

const KINDS = { field: fieldClaimsIn, name: nameClaimsIn, comparison: comparisonClaimsIn, citation: citationClaimsIn };

export type ClaimType = keyof typeof KINDS;

/** The claims of one text, each linked and verified. The rules turn these into findings. */
export class Examination extends FigureExamination implements ClaimContext {
  readonly quotes: readonly { quote: Quote; ruling: QuoteRuling }[];
  /** The citation objects that came with the text. The reply gate sets them before any rule runs. */
  attributions: readonly Attribution[] = [];
  readonly #checked: Partial<Record<ClaimType, CheckedClaim[]>> = {};

  constructor(inquiry: Inquiry, settings: Settings) {
    super(inquiry, settings);
    const quotes = quotesIn(inquiry.outline, settings.quotationCues);
    inquiry.store.update();
    const isVerified = !inquiry.store.tooLarge && !inquiry.isSpent;
    this.quotes = isVerified ? quotes.map((quote) => ({ quote, ruling: verifyQuote(quote, inquiry) })) : [];
  }

  get statements(): TextStatement[] {
    return this.inquiry.outline.everyStatement.map((each) => statementView(each, this.inquiry));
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
      const link = this.inquiry.link(quote.own, quote.own);
      return tracedClaim({ type: "quote", span: quote, stance: quote.stance }, this.text, link, ruling);
    });
    const others = (Object.keys(KINDS) as ClaimType[])
      .flatMap((type) => (type === "name" ? [...nameClaimsIn(this.inquiry, this, true)] : this.checked(type)))
      .map((claim) => tracedClaim(claim, this.text, claim.link, claim));
    return [...figures, ...quotes, ...others].sort((a, b) => a.span.start - b.span.start);
  }

  /** Lets later texts use the figures that this one rightly worked out. */
  remember(): void {
    const { store } = this.inquiry;
    for (const { claim } of this.claims) {
      const { figure, derivation, doubt, fact, slots } = claim;
      const source: Source = { path: [], origin: "derived", ...(derivation ? { derivation } : { doubt }) };
      const cited = fact ?? ((derivation ?? doubt) ? store.addFigure(new Node(slots.text, source), figure) : undefined);
      if (cited && figure.kind === "quantity") store.cite(cited);
    }
  }
}

export function examine(input: string | Reading, store: Store, settings: Settings): Examination | Verdict {
  return examineAs(Examination, input, store, settings, (text) => unwrap(text, settings.claimFields));
}
