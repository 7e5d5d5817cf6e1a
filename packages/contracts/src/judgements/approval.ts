import { type Token, wordSet } from "@claimgate/text";
import type { Part } from "../reading/part";
import { isDocumentOrPerson } from "../reading/referents";
import { hasValue, isNounOf } from "../reading/words";

/** Adjectives that rank a choice, and nothing else. */
export const APPROVING =
  wordSet(`best better optimal optimum ideal proper sensible reasonable safe safer safest preferable
  preferred appropriate suitable wise wiser prudent advisable recommended suggested advised smart smarter adequate
  sufficient acceptable perfect justified warranted worthwhile defensible workable viable unwise inadvisable unnecessary
  excessive overkill overdue risky ample favourable favorable superior attractive desirable beneficial okay ok pragmatic
  sane winning careful cautious seasoned savvy`);

/** Adjectives that also describe data or states, and so need a choice to be about. */
export const MILDLY_APPROVING =
  wordSet(`good great excellent fine sound solid obvious natural comfortable conservative strongest stronger
  fair balanced healthy practical decent enough right correct wrong logical proposed plenty`);

const CHOICES = wordSet(`choice option bet setting setpoint set-point value number target level approach move course
  compromise balance trade-off tradeoff middle ground start point baseline default candidate pick call plan idea range
  interval figure limit size way route path fit place spot step thing action strategy change adjustment answer`);
const INQUIRY = wordSet(
  "sample data evidence history record window period dataset question set comparison base picture view test analysis",
);

export const COPULAS = wordSet("is are be seems seem looks look sounds sound remains appears feels");
export const CONDITIONALS = wordSet("would should will could might may");

export const isApproving = ({ lower }: Token): boolean => APPROVING.has(lower) || MILDLY_APPROVING.has(lower);

export const isChoosable = (token: Token | undefined): boolean => isNounOf(token, CHOICES);

/** "The sample is too small" judges the evidence, not a setting. */
export const isOfTheInquiry = (token: Token): boolean => isNounOf(token, INQUIRY);

/** "The best person to ask" ranks no setting. */
export const pointsElsewhere = (tokens: readonly Token[]): boolean =>
  !hasValue(tokens) && tokens.some(isDocumentOrPerson);

/** Whether the word at `index` is the assistant's own claim. */
export const asserts = (part: Part, index: number): boolean =>
  index < part.disclaimedFrom && index < part.attributedFrom;
