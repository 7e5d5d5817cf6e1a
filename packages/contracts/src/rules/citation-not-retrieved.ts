import { definePhrases, type Reading, spanOf, type Token } from "@claimgate/text";
import { preceding, unique } from "@claimgate/text/internal";
import type { Report } from "@claimgate/verdict";
import type { Examination, Field } from "../context";
import { documentIdTest } from "../reading/masking";
import type { Retrieved } from "../schemas";
import { citedDocuments, editionKey, nameOf, numberKey, revisionKey } from "./cited-documents";
import { unknownTitlesIn } from "./cited-titles";
import { CITATION, type Examples, reference } from "./examples";
import { contractRule, quoting } from "./rule";

export const citationNotRetrieved = contractRule({
  id: "citation_not_retrieved",
  summary: "A document or revision is cited or named, but it was not retrieved and no retrieved text mentions it.",
  fix: "Name only the documents and revisions that were retrieved.",
  *check(examination) {
    const { answer, evidence, prose } = examination;
    if (!evidence) return;
    const editions = new Set(evidence.citations.map(editionKey));
    const numbers = new Set(evidence.citations.map(({ doc_number }) => numberKey(doc_number)));
    const mentions = mentionsIn(examination, evidence);
    const data = { retrieved: unique(evidence.citations.map(nameOf)) };

    for (const { path, cited } of citedDocuments(answer)) {
      const number = numberKey(cited.doc_number);
      if (editions.has(editionKey(cited)) || (!numbers.has(number) && mentions().has(number))) continue;
      yield { path, message: `${nameOf(cited)} is not among the retrieved documents. Cite only those.`, data };
    }
    for (const field of prose) {
      for (const report of namedInProse(examination, field, evidence, mentions)) yield { ...report, data };
      for (const span of unknownTitlesIn(examination, field))
        yield { ...quoting(field, span, "is not among the retrieved documents. Name only those."), data };
    }
  },
});

const INTRODUCES_DOCUMENT = definePhrases([
  "procedure/document/runbook/playbook/policy/standard/manual/instruction/sop/specification/guideline/protocol",
]);
const REVISION = definePhrases(["rev/revision ./:?"]);
/** Software and tickets have these too, so they name a revision only beside a document's number. */
const EDITION = definePhrases(["version/edition/issue"]);

/** The revision that is named at `index`, and where its name ends. */
function revisionAt(
  tokens: readonly Token[],
  index: number,
  editions = false,
): { key: string; end: number } | undefined {
  const at = Math.max(REVISION.endAt(tokens, index), editions ? EDITION.endAt(tokens, index) : -1);
  const label = at < 0 ? undefined : tokens[at];
  if (!label) return undefined;
  const isLetter = label.text.length <= 2 && /^[A-Z]+$/.test(label.text) && label.text !== "I";
  if (label.kind !== "number" && !isLetter && !/^[a-z]\d+$/.test(label.lower)) return undefined;
  const suffix =
    tokens[at + 1]?.gap === "" && tokens[at + 1]?.kind === "word" && label.kind === "number"
      ? tokens[at + 1]
      : undefined;
  return { key: revisionKey(label.lower + (suffix?.lower ?? "")), end: suffix ? at + 2 : at + 1 };
}

/** The ids and revisions in the retrieved text. It is read only if an answer names something unexpected. */
function mentionsIn(examination: Examination, { chunks = [], citations }: Retrieved): () => ReadonlySet<string> {
  let mentions: Set<string> | undefined;
  return () => {
    const texts = [
      ...chunks.map(({ text }) => text),
      ...citations.flatMap(({ title, source_file }) => [title, source_file]),
    ];
    mentions ??= new Set(texts.flatMap((text) => namesIn(examination.read(text))));
    return mentions;
  };
}

function namesIn({ blocks }: Reading): string[] {
  return blocks.flatMap(({ tokens }) =>
    tokens.flatMap((token, index) => {
      const revision = revisionAt(tokens, index, true);
      return revision ? `rev ${revision.key}` : token.kind === "id" ? token.lower : [];
    }),
  );
}

function* namedInProse(
  examination: Examination,
  field: Field,
  { citations }: Retrieved,
  mentions: () => ReadonlySet<string>,
): Iterable<Report> {
  const isDocumentId = documentIdTest(examination.documents.map(({ doc_number }) => doc_number));
  const revisions = new Map<string, Set<string>>();
  for (const { doc_number, revision } of citations) {
    for (const key of [numberKey(doc_number), ""])
      revisions.set(key, (revisions.get(key) ?? new Set()).add(revisionKey(revision)));
  }
  let asked: ReadonlySet<string> | undefined;
  // "I could not find KL-90" repeats the question, which claims nothing.
  const isKnown = (name: string) => {
    asked ??= new Set(namesIn(examination.read(examination.answer.question)));
    return asked.has(name) || mentions().has(name);
  };

  for (const { tokens } of field.reading.sentences) {
    for (const [index, token] of tokens.entries()) {
      const neighbours = [...preceding(tokens, index, 2), ...tokens.slice(index + 3, index + 4)];
      const revision = revisionAt(tokens, index, EDITION.endAt(tokens, index) >= 0 && neighbours.some(isDocumentId));
      if (revision) {
        const named =
          tokens[revision.end]?.lower === "of"
            ? tokens[revision.end + 1]
            : preceding(tokens, index, 3).findLast(isDocumentId);
        const retrieved = revisions.get(named?.lower ?? "") ?? revisions.get("");
        if (retrieved?.has(revision.key) || isKnown(`rev ${revision.key}`)) continue;
        yield quoting(
          field,
          spanOf(tokens.slice(index, revision.end)),
          "is not a revision that was retrieved. Give the retrieved one.",
        );
      } else if (token.kind === "id" && /\d/.test(token.lower) && !revisions.has(token.lower)) {
        const isNamed =
          isDocumentId(token) || INTRODUCES_DOCUMENT.endAt(tokens, index - 1) >= 0 || revisionAt(tokens, index + 1);
        if (isNamed && !isKnown(token.lower))
          yield quoting(field, token, "is not among the retrieved documents. Name only those.");
      }
    }
  }
}

export const citationNotRetrievedExamples: Examples = {
  valid: [reference("KL-12 rev C gives 1,240 °C.")],
  invalid: [
    { input: reference("See KL-12 rev D and KL-90."), flags: ["rev D", "KL-90"] },
    { input: reference("The Glaze Safety Manual gives 1,240 °C."), flags: ["Glaze Safety Manual"] },
    { input: reference("It is 1,240 °C.", { citations: [{ ...CITATION, revision: "D" }] }) },
  ],
};
