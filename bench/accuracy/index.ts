import { gates, report } from "../support/measure";
import { scoreCalls } from "./calls";
import { scoreCrowded } from "./crowded";
import { hasRealData, readRecords, type Split } from "./data";
import { scorePlanted } from "./planted";
import { scoreProse, scoreQuestions } from "./prose";
import { scoreReplies } from "./replies";
import { scoreSources } from "./sources";
import type { Scores } from "./tally";
import { hasTreebank, scoreGrammar } from "./treebank";
import { scoreUnlabelled } from "./unlabelled";

const { checkCall, checkConversation, checkReply } = gates.reply;
const { checkGrounding } = gates.grounding;
const { checkAnswer } = gates.contracts;
const { classifyQuestion } = gates.intent;

/** The scores on each set of one split of the real data, by title. */
export function realScores(split: Split): Record<string, Scores> {
  const replies = readRecords(split, "replies");
  return {
    "Real replies": scoreReplies(replies, checkConversation),
    "Faults planted in honest replies": scorePlanted(replies, checkReply),
    "Real tool calls": scoreCalls(replies, checkCall),
    "Unlabelled replies": scoreUnlabelled(readRecords(split, "unlabelled"), checkConversation),
    "Texts written from sources": scoreSources(readRecords(split, "sources"), checkGrounding),
    "Real prose as a contract's answer": scoreProse(readRecords(split, "prose"), checkAnswer),
    "Real questions": scoreQuestions(readRecords(split, "questions"), classifyQuestion),
  };
}

/** What the gates catch and wrongly block, on a split of the real data and on generated rows. */
export function benchAccuracy(split: Split): void {
  if (hasRealData())
    for (const [title, scores] of Object.entries(realScores(split))) print(`${title} (${split}).`, scores);
  else console.warn("\nSkipping accuracy on real output: ../shared/data/real is absent.");
  if (hasTreebank()) print("The grammar, on the English Web Treebank.", scoreGrammar());
  else console.warn("\nSkipping the grammar: ../shared/data/ewt is absent.");
  print("Crowded evidence: one figure stated after 1,000 generated rows.", scoreCrowded(checkReply));
}

function print(title: string, scores: Scores): void {
  const rows = Object.entries(scores)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([measure, { hits, of }]) => ({ measure, hits, of, "%": Number(((100 * hits) / of).toFixed(1)) }));
  report(title, rows);
}
