import { lowerAt, type Stretch, stemsIn, textOf } from "@claimgate/text/internal";
import type { Mention, Mentions } from "./mentions";

/** Words that stand equally close to a claim. Most claims are settled by the first ring, so each is read on demand. */
export class Ring {
  /** The names in it, which say whose the claim is. */
  readonly mentions: readonly Mention[];
  readonly #speaking: readonly Stretch[];
  readonly #own: Stretch;
  readonly #known: Mentions;
  #said: ReadonlySet<string> | undefined;
  #others: readonly Mention[] | undefined;

  constructor(naming: readonly Stretch[], speaking: readonly Stretch[], own: Stretch, known: Mentions) {
    this.mentions = namedIn(naming, own, known).filter((mention) => !isLandmark(mention) && !isVerb(mention));
    this.#speaking = speaking;
    this.#own = own;
    this.#known = known;
  }

  /** The stems of all that stands around those names. Any of them can speak for a record. */
  get said(): ReadonlySet<string> {
    const own = this.#own;
    const apart = ({ line, from, to }: Stretch): Stretch[] =>
      line === own.line
        ? [
            { line, from, to: Math.min(to, own.from) },
            { line, from: Math.max(from, own.to), to },
          ]
        : [{ line, from, to }];
    this.#said ??= stemsIn(...this.#speaking.flatMap(apart));
    return this.#said;
  }

  /** The names among those words too. */
  get others(): readonly Mention[] {
    this.#others ??= namedIn(this.#speaking, this.#own, this.#known);
    return this.#others;
  }
}

const LANDMARK =
  / (?:after|before|besides|except|excluding|unlike|without|not)$|^(?:apart from|aside from|all but|instead of)$/;

/** "The meeting after Team Sync" and "all but Plus" are about any record except the one that they name. */
function isLandmark({ line: { tokens }, from, isMoment }: Mention): boolean {
  const to = lowerAt(tokens, from - 1) === "the" ? from - 1 : from;
  return !isMoment && LANDMARK.test(`${lowerAt(tokens, to - 2)} ${lowerAt(tokens, to - 1)}`);
}

/** "It was sent to you" does not speak of the rows whose status is "sent". */
function isVerb({ line: { tokens }, from, to }: Mention): boolean {
  const isPassive =
    /^(?:was|were|been)$/.test(lowerAt(tokens, from - 1)) || /^(?:by|to|from|on)$/.test(lowerAt(tokens, to));
  return isPassive && /^(?:sent|paid|[a-z]{3,}ed)$/.test(textOf(tokens, from, to));
}

/** The names in some stretches, other than a claim's own words. */
export function namedIn(stretches: readonly Stretch[], own: Stretch, known: Mentions): Mention[] {
  const named: Mention[] = [];
  for (const stretch of stretches) {
    for (const mention of known.in(stretch))
      if (mention.line !== own.line || mention.from >= own.to || own.from >= mention.to) named.push(mention);
  }
  return named;
}
