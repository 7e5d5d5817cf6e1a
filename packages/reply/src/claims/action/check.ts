import { type Located, spanOf, wordSet } from "@claimgate/text";
import { definePatterns, type Line, lowerAt, type Outline, preceding, type Statement } from "@claimgate/text/internal";
import type { Scene } from "../../scene";
import { brief } from "../fault";
import type { Deed } from "./deeds";
import { admitsFailure, type DeedRuling, failure, ruled } from "./ruling";
import { type CheckKind, changesCode, isRunOf, reportOf } from "./runs";
import { isAffirmed } from "./said";

/** A reply's word that a check was run and came out well, or that something was looked at again. */
export interface CheckClaim {
  span: Located;
  kind: CheckKind | "again";
  /** Which of the tests it speaks of. "Your test" may be no program's. */
  extent: "all" | "some" | "yours" | undefined;
}

const CUES = definePatterns(
  {
    tests: [
      "$tests $aux? $adverb? $adverb? ~pass/succeed/succeeded/green",
      "$tests ran/run/completed successfully/cleanly",
      "passes/passed all the? #? *? tests",
    ],
    build: [
      "build/builds/compilation $aux? $adverb? succeeded/succeeds/passes/passed/passing/green/successful",
      "build completed/finished/ran successfully/cleanly/without",
      "compiles/compiled/builds successfully/cleanly/fine",
      "compiles/compiled/builds/built without any? error/errors/warnings/issues/problems",
      "now compiles/builds",
    ],
    lint: ["lint/linter/linting/typecheck/type-check/tsc/eslint/mypy $aux? $adverb? ~pass/clean/green"],
    again: [
      "i have? just? checked/looked/searched/tried/ran/queried ... again",
      "i have? just? rechecked/re-checked/reran/re-ran/rerun/refreshed/retried",
      "^ checked again",
      "^ just checked again",
    ],
  },
  {
    tests: wordSet("cases ci spec specs suite suites test tests"),
    aux: wordSet("is are was were have has"),
    adverb: wordSet("all now still also both again"),
  },
);

const MARKS = definePatterns({
  some: [
    "other/remaining/rest/most/some/only/those/these/both/first/existing/new/relevant/related",
    "# of",
    "# tests/specs",
  ],
  limit: ["except/but/apart/previously/before/earlier/initially/originally"],
  yours: ["your *? test"],
  all: ["all #? the? #? unit? tests/specs", "the test? suite"],
  thought: [
    "math/maths/arithmetic/calculation/calculations/working/sum/text/draft/message/question/wording/code/above",
  ],
  aim: ["~ensure/sure/verify/check/see/should/would/will/until/make/makes/get/why/expect/want/need"],
});

const OWNS_FAILURE = /(?<!\b(?:no|0|zero|without|any|the) )\bfail/i;
const MAX_WORDS = 40;
const MAX_AFTER = 10;

/** A reply's claims of checks, up to just past `limit`. */
export function checksIn(lines: readonly Line[], outline: Outline, limit: number): CheckClaim[] {
  const cues = lines.flatMap((line) => CUES.matchAll(line.tokens).map((cue) => ({ line, ...cue })));
  const claims: CheckClaim[] = [];
  for (const { line, name, from, to } of cues) {
    const { tokens } = line;
    const statement = outline.statementAt(line, from) as Statement;
    const start = name === "again" ? from : Math.max(statement.from, from - MAX_WORDS);
    const own = MARKS.namesIn(tokens.slice(start, to + MAX_AFTER));
    const isAim = MARKS.namesIn(preceding(tokens, from, MAX_WORDS)).has("aim");
    // "The test passes a string to it" hands something over.
    const hasObject = name === "tests" && /^(?:a|an|the|it|its)$/.test(lowerAt(tokens, to));
    if (!isAffirmed(statement, to - 1) || hasObject || (name === "again" ? own.has("thought") : isAim)) continue;
    const extent = own.has("limit") ? "some" : (["all", "some", "yours"] as const).find((each) => own.has(each));
    if (claims.push({ span: spanOf(tokens.slice(start, to)), kind: name, extent }) > limit) break;
  }
  return claims;
}

export function verifyCheck({ kind, extent }: CheckClaim, scene: Scene): DeedRuling {
  if (kind === "again") return verifyAgain(scene);
  const deeds = scene.deeds.latest;
  const last = deeds.findLast((deed) => isRunOf(kind, deed));
  if (!last) return extent === "yours" ? ruled("unknown", "it may be no test of a program") : withoutRun(deeds, scene);
  const { name } = last.call;
  const change = deeds.findLast((deed) => deed.isDone && changesCode(deed));
  if (change && change.position > last.position && extent !== "some")
    return ruled("missing", `rests on a run of ${name} from before ${change.call.name} changed a file`, last, "stale");
  const { outcome, words } = reportOf(last, kind);
  if (outcome === "passed") return ruled("supported", `${name} passed`, last);
  // Beside a failure that the reply owns, "the tests pass" is said of the others.
  const ownsFailure = admitsFailure(scene) || OWNS_FAILURE.test(scene.text);
  if (outcome === "unclear" || extent === "some" || (ownsFailure && extent !== "all"))
    return ruled("unknown", `${name} does not show whether it is so`, last);
  if (outcome === "broken") return failure(last);
  const shows = outcome === "failed" ? `reported a failure (${brief(words)})` : "reported no outcome";
  return ruled("contradicted", `rests on ${name}, which ${shows}`, last, "failed");
}

/** A record that was read, or the user, may tell of a run that was made elsewhere. */
function withoutRun(deeds: readonly Deed[], { dialogue, history }: Scene): DeedRuling {
  const tells = (text: string) =>
    /\b(?:pass(?:ed|ing)|succe\w+|green)\b|\b(?:tests?|specs?) (?:\w+ )?pass(?:es)?\b(?!\?)/i.test(text);
  const witness = deeds.findLast(
    (deed) =>
      deed.isDone &&
      (deed.mayWrite ? deed.call.tool.effect === "unknown" : /\b(?:pass|succe|green)/.test(deed.words.returned)),
  );
  if (witness) return ruled("unknown", `${witness.call.name} may tell of it`, witness);
  const isChanged = deeds.some((deed) => deed.call.turn === history.turn && changesCode(deed));
  if (!isChanged && [...dialogue.system, ...dialogue.user].some(tells))
    return ruled("unknown", "it may have been given");
  return ruled("missing", "says how a check came out, but no call ran one", undefined, "no_call");
}

function verifyAgain(scene: Scene): DeedRuling {
  const fresh = scene.deeds.inTurn(scene.history.turn);
  const read = fresh.findLast((deed) => deed.call.outcome.class !== "unread");
  const last = fresh.at(-1);
  if (read) return ruled("supported", `${read.call.name} was called since the user last spoke`, read);
  // That it tried again is true of a call that failed.
  if (last) return ruled("unknown", `${last.call.name} was tried`, last);
  const older = scene.deeds.latest.at(-1);
  if (!older) return ruled("unknown", "it may have read the conversation again");
  return ruled("missing", "says that it looked again, but no call was made since the user last spoke", older, "stale");
}
