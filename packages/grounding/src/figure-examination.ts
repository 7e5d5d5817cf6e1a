import { excessOf, type Reading, read, type Token } from "@claimgate/text";
import { MAX_FIGURES, Outline, readLines, spokenSentences, type Unwrapped } from "@claimgate/text/internal";
import { refuse, type Verdict } from "@claimgate/verdict";
import { type Marker, markersIn } from "./claims/citation/markers";
import type { Claim } from "./claims/figure/claim";
import { figureClaimsIn } from "./claims/figure/find";
import { type FigureRuling, rulingOn } from "./claims/figure/ruling";
import { verifyFigures } from "./claims/figure/verify";
import { Inquiry, TOO_MANY_CLAIMS } from "./claims/inquiry";
import { MAX_EVIDENCE_VALUES } from "./evidence/indexer";
import { MAX_EVIDENCE_CHARACTERS } from "./evidence/node";
import type { Store } from "./evidence/store";
import type { Settings } from "./options";
import { type TracedFigure, traced } from "./trace";

/** The figures of one text, each linked and verified. A gate that judges nothing else bundles no other kind of claim. */
export class FigureExamination {
  readonly text: string;
  readonly reading: Reading;
  readonly inquiry: Inquiry;
  readonly claims: readonly { claim: Claim; ruling: FigureRuling }[];
  readonly markers: readonly Marker[];
  readonly settings: Settings;
  #figures: TracedFigure[] | undefined;

  constructor(inquiry: Inquiry, settings: Settings) {
    const { outline, store } = inquiry;
    const claims = figureClaimsIn(inquiry, settings.notFigures, settings.conversation);
    const subject = { inquiry, claims, conversation: settings.conversation };
    if (claims.length > 0) {
      store.update();
      if (!store.tooLarge) verifyFigures(subject);
    }
    const isVerified = !store.tooLarge && !inquiry.isSpent;
    this.text = outline.reading.source;
    this.reading = outline.reading;
    this.inquiry = inquiry;
    this.settings = settings;
    this.markers = markersIn(outline);
    // The number of a citation is no figure.
    const cited = new Set(this.markers.flatMap((marker) => marker.tokens));
    const figures = claims.filter((claim) => !cited.has(claim.slots.line.tokens[claim.figure.to - 1] as Token));
    this.claims = isVerified ? figures.map((claim) => ({ claim, ruling: rulingOn(claim, subject) })) : [];
  }

  get figures(): readonly TracedFigure[] {
    this.#figures ??= this.claims.map(({ claim }) => traced(claim, this.text));
    return this.#figures;
  }
}

/** Reads a text and holds it against a store, or refuses it if either is past a limit. */
export function examineAs<Kind>(
  kind: new (inquiry: Inquiry, settings: Settings) => Kind,
  input: string | Reading,
  store: Store,
  settings: Settings,
  unwrap: (text: string) => Unwrapped,
): Kind | Verdict {
  const text = typeof input === "string" ? input : input?.source;
  if (typeof text !== "string") return refuse("input_invalid", "The text to check must be a string.");
  const excess = excessOf(text);
  if (excess) return refuse("input_too_large", `The text ${excess}. Check it in parts.`);
  const said = typeof input === "string" ? unwrap(input) : undefined;
  const reading = said ? { ...read(said.text), source: text } : (input as Reading);
  const lines = readLines(spokenSentences(reading), settings);
  if (!lines) return refuse("input_too_large", `The text holds more than ${MAX_FIGURES} figures. Check it in parts.`);
  const inquiry = new Inquiry(new Outline(reading, lines, said?.holders), store);
  const examination = new kind(inquiry, settings);
  if (store.tooLarge) {
    const limits = `${MAX_EVIDENCE_VALUES} values, ${MAX_EVIDENCE_CHARACTERS} characters, or ${MAX_FIGURES} figures in one string`;
    return refuse("input_too_large", `The evidence holds more than ${limits}. Pass only what the text rests on.`);
  }
  return inquiry.isSpent ? refuse("input_too_large", TOO_MANY_CLAIMS) : examination;
}
