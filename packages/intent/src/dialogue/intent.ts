/** The twelve things that a prompt can ask for. */
export const INTENT_TAGS = [
  "comparison",
  "frame_transfer",
  "transitive_query",
  "narrative",
  "example",
  "definition",
  "cause",
  "procedure",
  "verification",
  "correction",
  "recall",
  "unknown",
] as const;

export type IntentTag = (typeof INTENT_TAGS)[number];

/** What a prompt asks for, and what about. A field that does not apply is absent. */
export interface DialogueIntent {
  tag: IntentTag;
  /** One word for a `cause` or `verification` (`cold` in "Why does cold air sink?"), and otherwise a phrase. */
  subject: string;
  /** The other side of a comparison or of a relation statement. */
  secondarySubject?: string;
  /** What a relation statement or a procedure acts on. */
  object?: string;
  /** The verb that links the subject to something else, such as `causes` or `belongs_to`. */
  relation?: string;
  /** True of a relation statement that has a `not`. */
  negated: boolean;
  /** The field that a `frame_transfer` asks about. */
  frame?: string;
  /** The whole noun phrase that the prompt is about: `cold air`. */
  nounPhrase?: string;
  /** That phrase's head: `air`. */
  head?: string;
  /** A procedure's action, with its particle: `correct`, `set up`. */
  verb?: string;
}
