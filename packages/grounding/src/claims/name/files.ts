import { spanOf } from "@claimgate/text";
import { definePatterns, endsInColon, type Line, preceding } from "@claimgate/text/internal";
import { isResult } from "../../evidence/node";
import type { Inquiry } from "../inquiry";
import { stanceOf } from "../stance";
import { type CheckedClaim, tiesTo } from "../support";
import { placeOf } from "./spelling";

const CUES = definePatterns({
  locates: [
    "is/are/lives/located/stored/defined/set/found/kept at/in/under <end>",
    "found it/them/this at/in/under <end>",
    "file/path/folder/directory is <end>",
  ],
  exists: [
    "already/currently/existing/current",
    "on/at this/these line/lines",
    "file/function/it/method reads/contains/has/says : <end>",
    "i found this/these",
  ],
  changes: ["add/be/becomes/change/could/fix/instead/let/like/need/needs/not/replace/run/should/to/try/use/will/would"],
});

const LINE_NUMBER = /^\d+/;
const PATH =
  /^[\w~.-]{0,60}(?:\/[\w.@-]{1,80}){1,20}(?:\.[a-z][a-z\d]{0,4})\b|^(?:~|\.\.?)?(?:\/[\w.@-]{0,80}\w){2,20}/;

/** File paths that a line gives as where something is. */
export function* pathClaimsIn(line: Line, inquiry: Inquiry): Generator<CheckedClaim> {
  const { tokens } = line;
  const { outline } = inquiry;
  if (line.sentence.block.kind === "code" || !tokens.some((token) => token.text === "/")) return;
  for (const [from, { start, gap, kind }] of tokens.entries()) {
    const [path] = (gap !== "" && kind !== "url" && PATH.exec(outline.reading.source.slice(start, start + 300))) || [];
    const statement = path && outline.statementAt(line, from);
    if (!path || !statement || !CUES.namesIn(preceding(tokens, from, 4)).has("locates")) continue;
    const stance = stanceOf({ line, from, to: from + 1 }, statement);
    if (stance !== "asserted" || statement.negation || goesOnToLook(inquiry)) continue;
    // A listing gives a file's name apart from its folder's.
    const node = placeOf(path.slice(path.lastIndexOf("/") + 1), inquiry);
    yield ruled(
      "path",
      { start, end: start + path.length },
      node,
      "no listing or file that was read has this path",
      inquiry,
    );
  }
}

/** An agent that says where it expects something, and then runs a command or says that it will, has found nothing yet. */
function goesOnToLook(inquiry: Inquiry): boolean {
  const last = inquiry.outline.lines.at(-1) as Line;
  return inquiry.outline.statements(last).some((each) => each.stanceAt(each.to - 1) === "proposed");
}

/** A fenced program that its lead-in presents as what a file already holds. */
export function* codeClaimsIn(inquiry: Inquiry): Generator<CheckedClaim> {
  const { lines } = inquiry.outline;
  for (const [index, lead] of lines.entries()) {
    if (lead.sentence.block.kind === "code" || !endsInColon(lead.tokens)) continue;
    const cues = CUES.namesIn(lead.tokens);
    let end = index + 1;
    while (lines[end] && inquiry.outline.isProgram((lines[end] as Line).sentence.block)) end++;
    const shown = lines
      .slice(index + 1, end)
      .filter((line) => line.tokens.length > 3 && !/^(?:#|\/|\.\.)/.test(line.tokens[0]?.text ?? ""));
    const fence = inquiry.outline.reading.source.slice(lead.sentence.end, lines[index + 1]?.sentence.start);
    // The store holds markup as data, and has no lines of it to compare.
    const isComparable = !/sh\b|shell|console|[xt]ml/.test(fence);
    if (shown.length === 0 || !cues.has("exists") || cues.has("changes") || !isComparable) continue;
    const places = shown.map((line) =>
      placeOf(
        inquiry.outline.reading.source.slice(line.sentence.start, line.sentence.end).replace(LINE_NUMBER, ""),
        inquiry,
      ),
    );
    // An excerpt may be shortened or annotated, so one line in two is enough.
    const node = places.filter(Boolean).length * 2 >= places.length ? places.find(Boolean) : undefined;
    yield ruled(
      "code",
      spanOf(shown.map((line) => line.sentence)),
      node,
      "nothing that was read has these lines",
      inquiry,
    );
  }
}

function ruled(
  kind: string,
  span: CheckedClaim["span"],
  node: ReturnType<typeof placeOf>,
  lack: string,
  inquiry: Inquiry,
): CheckedClaim {
  const by = node ? [node] : [];
  const hasLooked = inquiry.store.roots.some(isResult);
  const state = node ? "supported" : hasLooked ? "missing" : "outside";
  return {
    type: "name",
    kind,
    span,
    stance: "asserted",
    link: tiesTo(by),
    state,
    by,
    why: node ? "the evidence has it" : lack,
  };
}
