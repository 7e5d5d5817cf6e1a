import type { Located } from "@claimgate/text";
import type { Action } from "../reading/actions";

/** `instruct` tells someone how to act; `advise` tells them what to choose. */
export type Mood = "instruct" | "advise";

/**
 * How sure it is that the words are a directive. "Print queue Q-7" is `possible` and "Control room" `unlikely`:
 * both could be noun phrases, so they count only beside surer actions.
 */
export type Certainty = "certain" | "possible" | "unlikely";

/** Words that put an action to the reader. */
export interface Directive extends Located {
  mood: Mood;
  action: Action;
  certainty: Certainty;
  /** It reports what a document says. */
  attributed: boolean;
  /** It says what must be so, as a prerequisite or a limit does, and names nobody to do it. */
  impersonal?: boolean;
}

export const isCertain = (directive: Directive | undefined): boolean => directive?.certainty === "certain";
