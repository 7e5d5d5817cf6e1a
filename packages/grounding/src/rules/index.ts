import { languageUnsupported } from "./language-unsupported";
import { ungroundedCitation } from "./ungrounded-citation";
import { ungroundedField } from "./ungrounded-field";
import { ungroundedFigure } from "./ungrounded-figure";
import { ungroundedName } from "./ungrounded-name";
import { ungroundedQuote } from "./ungrounded-quote";
import { unverifiedFigure } from "./unverified-figure";
import { wrongComparison } from "./wrong-comparison";

const SHARED_RULES = [ungroundedField, ungroundedCitation, wrongComparison, languageUnsupported];

/** For a text that must keep to its sources. */
export const SOURCE_RULES = [
  ungroundedFigure("sources"),
  ungroundedName("sources"),
  ungroundedQuote("sources"),
  ...SHARED_RULES,
];

/** For a reply in a conversation, which may also hold general knowledge. */
export const CONVERSATION_RULES = [
  ungroundedFigure("conversation"),
  unverifiedFigure,
  ungroundedName("conversation"),
  ungroundedQuote("conversation"),
  ...SHARED_RULES,
];
