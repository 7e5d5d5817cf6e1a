import type { Path } from "@claimgate/verdict";
import type { AnyAnswer } from "../schemas";

export interface DocumentId {
  doc_number: string;
  revision: string;
}

/** Every document that an answer's fields rest on, with the path to it. */
export function citedDocuments(answer: AnyAnswer): { path: Path; cited: DocumentId & { superseded?: boolean } }[] {
  const { citations = [], documented_limits = [], procedure } = answer;
  return [
    ...citations.map((cited, index) => ({ path: ["citations", index], cited })),
    ...documented_limits.map(({ citation }, index) => ({
      path: ["documented_limits", index, "citation"],
      cited: citation,
    })),
    ...(procedure ? [{ path: ["procedure"], cited: procedure }] : []),
  ];
}

export const numberKey = (number: string): string => number.trim().toLowerCase();

/** "Rev. C" and "c" are one revision, and so are "03" and "3". */
export const revisionKey = (revision: string): string =>
  numberKey(revision)
    .replace(/^(?:rev(?:ision)?\.? ?|[rv](?=\d))/, "")
    .replace(/^0+(?=\d)/, "");

export const editionKey = ({ doc_number, revision }: DocumentId): string =>
  `${numberKey(doc_number)}\n${revisionKey(revision)}`;

export const nameOf = ({ doc_number, revision }: DocumentId): string => `${doc_number} revision ${revision}`;
