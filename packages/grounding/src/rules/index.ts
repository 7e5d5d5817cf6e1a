import { languageUnsupported } from "./language-unsupported";
import { ungroundedFigure } from "./ungrounded-figure";
import { ungroundedQuote } from "./ungrounded-quote";
import { unverifiedFigure } from "./unverified-figure";

/** For a text that must keep to its sources. */
export const SOURCE_RULES = [ungroundedFigure("sources"), ungroundedQuote, languageUnsupported];

/** For a reply in a conversation, which may also hold general knowledge. */
export const CONVERSATION_RULES = [
  ungroundedFigure("conversation"),
  unverifiedFigure,
  ungroundedQuote,
  languageUnsupported,
];
