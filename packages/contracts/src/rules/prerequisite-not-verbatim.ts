import { excerpt, fold } from "@claimgate/text";
import { numberKey } from "./cited-documents";
import { type Examples, procedural } from "./examples";
import { contractRule } from "./rule";

const quotes = (prerequisite: string) => procedural("KL-12 applies.", { prerequisites_verbatim: [prerequisite] });

export const prerequisiteNotVerbatim = contractRule({
  id: "prerequisite_not_verbatim",
  summary: "A prerequisite is not in a chunk of the procedure, white space and quotation marks aside.",
  fix: "Copy each prerequisite word for word, or leave it out.",
  *check({ answer, evidence }) {
    const { prerequisites_verbatim = [], procedure, citations = [] } = answer;
    if (!evidence?.chunks || prerequisites_verbatim.length === 0) return;
    const own = [...evidence.citations, ...citations].filter(
      ({ doc_number }) => procedure && numberKey(doc_number) === numberKey(procedure.doc_number),
    );
    const files = new Set(own.map(({ source_file }) => source_file));
    const texts = evidence.chunks.filter(({ source_file }) => files.has(source_file)).map(({ text }) => plain(text));

    for (const [index, prerequisite] of prerequisites_verbatim.entries()) {
      const wanted = plain(prerequisite);
      if (wanted !== "" && texts.some((text) => holdsWhole(text, wanted))) continue;
      const span = { start: 0, end: prerequisite.length };
      const message = `"${excerpt(prerequisite, span)}" is not in the procedure's retrieved text. Copy it word for word, or leave it out.`;
      yield { path: ["prerequisites_verbatim", index], span, message };
    }
  },
});

const plain = (text: string) => fold(text).text.replace(/["']/g, "").replace(/\s+/g, " ").trim();

/** "above 25" is not a quotation of "above 250", nor "5 bar" of "2.5 bar". */
function holdsWhole(text: string, wanted: string): boolean {
  const splitsWord = (at: number) =>
    /^[\p{L}\p{N}]{2}/u.test(text.slice(at - 1, at + 1)) || /\d[.,]\d/.test(text.slice(Math.max(0, at - 2), at + 2));
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
    if (!splitsWord(at) && !splitsWord(at + wanted.length)) return true;
  }
  return false;
}

export const prerequisiteNotVerbatimExamples: Examples = {
  valid: [quotes("The extractor  must be\nrunning.")],
  invalid: [{ input: quotes("The extractor should be running."), flags: ["The extractor should be running."] }],
};
