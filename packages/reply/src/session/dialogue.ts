import { read, wordSet } from "@claimgate/text";
import { heldIn, lowerAt, verbFormOf, wordsOf } from "@claimgate/text/internal";
import { type DeedVerb, deedNamedBy, deedVerbOf } from "../claims/action/verbs";

const MAX_READ = 4000;
const MAX_MESSAGES = 20;
const INQUIRES = wordSet("did do does has how is was what when where which who why");
const OF_TEXT = wordSet("translate rewrite rephrase reword paraphrase proofread grammar compose pretend roleplay");
const OWNS = /(?:^| )i$|^(?:i|have) (?:have|just|now|already)$/;
const LEADS_TO_ORDER = /^(?:|please|and|then|also|just|now|you|to|,|:)$/;

/** What the system, the user and the assistant have said so far, each oldest first. */
export class Dialogue {
  readonly system: string[] = [];
  readonly user: string[] = [];
  readonly replies: string[] = [];
  readonly #asked = new Map<string, DeedVerb[]>();
  #request: (Request & { at: number }) | undefined;

  /** The deeds that the user's last few messages name, other than as past, with those that the last reply offered. */
  asked(messages = MAX_MESSAGES): DeedVerb[] {
    return [...this.user.slice(-messages), ...this.replies.slice(-1)].flatMap((text) => {
      const isPast = (word: string) => verbFormOf(word)?.past && !verbFormOf(word)?.base;
      return heldIn(this.#asked, text, () =>
        wordsOf(text.slice(0, MAX_READ)).flatMap((word) => (isPast(word) ? [] : (deedNamedBy(word) ?? []))),
      );
    });
  }

  /** What the user's last message wants. */
  get request(): Request {
    if (this.#request?.at !== this.user.length)
      this.#request = { at: this.user.length, ...requestIn(this.user.at(-1) ?? "") };
    return this.#request;
  }
}

interface Request {
  /** The deeds that it tells the assistant to do. */
  orders: DeedVerb[];
  /** Those that the user says they have done. */
  reports: DeedVerb[];
  /** It asks how things stand. */
  inquires: boolean;
  /** It asks for a text, in which "I" is not the assistant. */
  wantsText: boolean;
}

function requestIn(text: string): Request {
  const request: Request = { orders: [], reports: [], inquires: false, wantsText: false };
  for (const { tokens } of read(text.slice(0, MAX_READ)).sentences) {
    if (INQUIRES.has(lowerAt(tokens, 0))) request.inquires = true;
    else
      for (const [at, { lower }] of tokens.entries()) {
        request.wantsText ||= OF_TEXT.has(lower);
        request.inquires ||= lower === "recap" || `${lower} ${lowerAt(tokens, at + 1)}` === "tell me";
        const done =
          OWNS.test(`${lowerAt(tokens, at - 2)} ${lowerAt(tokens, at - 1)}`) &&
          verbFormOf(lower)?.past &&
          deedVerbOf(lower);
        if (done) request.reports.push(done);
        // "Send me the total" may be met in the reply.
        if (!LEADS_TO_ORDER.test(lowerAt(tokens, at - 1)) || `${lower} ${lowerAt(tokens, at + 1)}` === "send me")
          continue;
        request.wantsText ||= lower === "write" || lower === "draft";
        const verb = deedVerbOf(lower);
        if (verb?.lemma === lower) request.orders.push(verb);
      }
  }
  return request;
}
