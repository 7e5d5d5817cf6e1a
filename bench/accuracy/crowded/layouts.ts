/** One statement about a row, in the parts that the layouts need. */
export interface Statement {
  noun: string;
  subject: string;
  label: string;
  value: string;
  /** What follows the subject in a sentence, with the value in it. */
  predicate: string;
}

/** The ways to write a statement, by layout. Each puts the value on its last line. */
export const LAYOUTS: Readonly<Record<string, (statement: Statement) => string[]>> = {
  prose: ({ subject, predicate }) => [
    `${subject} ${predicate}.`,
    `I checked, and ${subject} ${predicate}.`,
    `According to the records, **${subject}** ${predicate}. Would you like more detail?`,
  ],
  pronoun: ({ subject, predicate }) => [
    `I found ${subject}. It ${predicate}.`,
    `Here is what I have on ${subject}.\n\nIt ${predicate}.`,
    `The one you want is ${subject}. I pulled up its record, and it ${predicate}.`,
  ],
  list: ({ subject, label, value, predicate }) => [
    `**${subject}**\n- ${label}: ${value}`,
    `Here are the details for ${subject}:\n\n* **${label}:** ${value}`,
    `Here is what I found:\n\n1. ${subject} ${predicate}`,
  ],
  table: ({ noun, subject, label, value }) => [
    `| Name | ${label} |\n| --- | --- |\n| ${subject} | ${value} |`,
    `Here is the ${noun}:\n\n| ${label} | Name |\n|---|---|\n| ${value} | ${subject} |`,
    `### ${subject}\n\n| Detail | Value |\n| --- | --- |\n| ${label} | ${value} |`,
  ],
};

/** The ways to give a value without saying whose it is. */
export const UNNAMED_LAYOUTS: typeof LAYOUTS = {
  prose: ({ label, value }) => [`The ${label.toLowerCase()} is ${value}.`, `${label} is ${value}, by the way.`],
  list: ({ label, value }) => [`Here is what I found:\n\n- ${label}: ${value}`],
};
