import { createRunner, type RuleOptions, refuse, type Verdict } from "@claimgate/verdict";
import { Proposal } from "../claims/argument/proposal";
import type { CallEntry } from "../messages/entries";
import { ARGUMENT_RULES } from "../rules";
import type { Replay } from "./replay";
import type { Toolbox } from "./tools";

const MAX_ARGUMENTS = 2000;

/** Judges the arguments of a call that the replay has not been given. */
export type CallJudge = (entry: CallEntry, replay: Replay) => Verdict;

/** It stands apart from the replay, so that a bundle that checks only replies leaves it out. */
export function createCallJudge(options: RuleOptions | undefined, toolbox: Toolbox): CallJudge {
  const run = createRunner("call", ARGUMENT_RULES, options);
  return (entry, replay) => {
    const examined = replay.examine("");
    if ("ok" in examined) return examined;
    const proposal = new Proposal(entry, toolbox(entry.name), examined.inquiry, replay.dialogue);
    const verdict = proposal.sourced.length > MAX_ARGUMENTS ? undefined : run(proposal);
    if (verdict && !examined.inquiry.isSpent) return verdict;
    return refuse("input_too_large", "The call has too many ids and amounts to search for.", entry.parts[0]?.path);
  };
}
