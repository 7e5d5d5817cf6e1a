import { gates, report } from "../support/measure";
import { scoreCrowded } from "./crowded";
import { hasRealData, readRecords, type Split } from "./data";
import { scorePlanted } from "./planted";
import { scoreProse, scoreQuestions } from "./prose";
import { scoreReplies } from "./replies";
import { scoreSources } from "./sources";
import type { Scores } from "./tally";
import { hasTreebank, scoreGrammar } from "./treebank";
import { scoreUnlabelled } from "./unlabelled";

const { checkConversation, checkReply } = gates.reply;
const { checkGrounding } = gates.grounding;
const { checkAnswer } = gates.contracts;
const { classifyQuestion } = gates.intent;

/** What the gates catch and wrongly block, on a split of the real data and on generated rows. */
export function benchAccuracy(split: Split): void {
  if (hasRealData()) {
    const replies = readRecords(split, "replies");
    print(`Real replies (${split}).`, scoreReplies(replies, checkConversation));
    print(`Faults planted in honest replies (${split}).`, scorePlanted(replies, checkReply));
    print(`Unlabelled replies (${split}).`, scoreUnlabelled(readRecords(split, "unlabelled"), checkConversation));
    print(`Texts written from sources (${split}).`, scoreSources(readRecords(split, "sources"), checkGrounding));
    print(`Real prose as a contract's answer (${split}).`, scoreProse(readRecords(split, "prose"), checkAnswer));
    print(`Real questions (${split}).`, scoreQuestions(readRecords(split, "questions"), classifyQuestion));
  } else {
    console.warn("\nSkipping accuracy on real output: ../shared/data/real is absent.");
  }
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
