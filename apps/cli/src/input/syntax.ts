import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { BAD_BYTE } from "./limits";

const CUT_SHORT = "it ends before the value is closed";

const REASONS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma",
  CloseBraceExpected: "expected a closing brace",
  CloseBracketExpected: "expected a closing bracket",
  InvalidCommentToken: "JSON has no comments",
  UnexpectedEndOfString: "a string is not closed on its line",
  InvalidUnicode: "a string has a bad \\u escape",
  InvalidEscapeCharacter: "a string has a bad backslash escape",
  InvalidCharacter: "a string has a tab or control character that is not escaped",
};

/** Where and why a text is not JSON. The errors of JSON.parse often have no offset, and differ between Nodes. */
export function syntaxFault(json: string): { offset: number; reason: string } {
  const damage = json.indexOf(BAD_BYTE);
  if (damage >= 0) return { offset: damage, reason: "these bytes are not UTF-8 text. Save the file as UTF-8" };
  const errors: ParseError[] = [];
  try {
    parse(json, errors, { disallowComments: true });
  } catch {
    // The parser recurses, and deep nesting overflows it. Any fault that it met before then is still good.
  }
  const [first] = errors;
  if (!first || first.offset >= json.trimEnd().length) return { offset: json.trimEnd().length, reason: CUT_SHORT };
  const found = json.slice(first.offset, first.offset + Math.min(first.length, 20));
  return { offset: first.offset, reason: REASONS[printParseErrorCode(first.error)] ?? `unexpected ${found}` };
}
