import { plainWords } from "../../../evidence/corpus";
import type { Inquiry } from "../../inquiry";

/** Public catalogues in which anyone can tell a thing's address from its id. The capture is the id. */
const ADDRESSES = [
  /^(?:dx\.)?doi\.org\/(?:10\.48550\/arxiv\.)?(.+)/,
  /^arxiv\.org\/(?:abs|pdf)\/(\d{4}\.\d+)/,
  /^(?:youtube\.com\/watch\?v=|youtu\.be\/)([\w-]+)$/,
  /^news\.ycombinator\.com\/item\?id=(\d+)$/,
  /^github\.com\/([\w.-]+\/[\w.-]+)$/,
];

/** Whether a link is the address in a public catalogue of something that a tool or the user gave the id of. */
export function isCatalogueLink(link: string, inquiry: Inquiry): boolean {
  const address = link.toLowerCase().replace(/^https?:\/\/(?:www\.)?|\/$/g, "");
  const id = ADDRESSES.map((form) => form.exec(address)?.[1]).find(Boolean);
  for (const { node } of id ? inquiry.occurrences(plainWords(id)) : [])
    if (node.source.origin !== "argument") return true;
  return id !== undefined && inquiry.store.numbers.exactly(Number(id)).length > 0;
}
