import { definePhrases, type Sentence, type Token } from "@claimgate/text";
import { indexAfter, textOf } from "@claimgate/text/internal";

/** A mention, a slash command or a ticket's number, as chat tools and help desks put them before a message, or its opening quote. */
const ADDRESS = /^(?:<?@ ?[\w.|-]+>?|\/[a-z][\w-]*(?= )|\[[\w#-]*\d\]|")/i;
const MAX_ADDRESS = 8;

const PREFACES = definePhrases([
  "q/question/re/fw/fwd/subject/urgent/important/edit/ps/p.s/user .? :",
  "and/but/oh also/then? ,?",
  "sorry/apologies to/for bother/bothering/ask/asking/disturb you? ,? but?",
  "just? curious/wondering ,/:",
  "i was/am just? curious/wondering ,/:",
  "out of curiosity/interest ,?",
]);

const SIGN_OFFS = definePhrases([
  "best/kind/warm/warmest regards/wishes",
  "all the best",
  "best/regards/cheers/sincerely ,",
  "sent from my",
]);
const MAX_SIGN_OFF = 6;

/** A sentence from where it begins to say something: "@helpdesk Re: is the lift out?" */
export function withoutPreface(tokens: readonly Token[]): readonly Token[] {
  let from = 0;
  for (let end = endOfPreface(tokens, 0); end > from; end = endOfPreface(tokens, from)) from = end;
  return tokens.slice(from);
}

function endOfPreface(tokens: readonly Token[], from: number): number {
  const address = ADDRESS.exec(textOf(tokens, from, from + MAX_ADDRESS))?.[0];
  return address ? indexAfter(tokens, from, address.length) : PREFACES.endAt(tokens, from);
}

/** "Best regards, Ana" asks for nothing that is best. */
export function isSignOff({ tokens, question }: Sentence): boolean {
  return !question && tokens.length <= MAX_SIGN_OFF && SIGN_OFFS.endAt(tokens, 0) >= 0;
}
