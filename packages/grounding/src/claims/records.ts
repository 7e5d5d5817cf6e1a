import { remembered, unique, wordsOfValue } from "@claimgate/text/internal";
import { fieldsOf, type Node } from "../evidence/node";
import { isPartOfSheet } from "../evidence/sheets";
import type { Store } from "../evidence/store";
import { type Link, MAX_NAMESAKES } from "../link/link";
import type { Mention } from "../link/mentions";

const IDENTITY = /(?:^|[_ ]|[a-z](?=[A-Z]))(?:name|title|id|number|label|sku|code)$/i;

/** The names that say which record it is, and not just what it is like, as "economy" does. */
const identitiesOf = remembered((record: Node): string[] => {
  if (isPartOfSheet(record)) return [];
  const fields = fieldsOf(record).filter((node) => !node.children);
  const keyed = fields.filter((node) => IDENTITY.test(`${node.key}`));
  const opening = keyed.length > 0 || typeof record.key !== "number" ? [] : fields.slice(0, 1);
  const subjects = (!record.parent && record.source.call?.subjects) || [];
  return [record.key, ...[...keyed, ...opening].map((node) => node.value), ...subjects].map((value) =>
    wordsOfValue(`${value}`.slice(0, 80)).join(" "),
  );
});

/** The name that tells a record from its fellows, wherever its key stands. */
export function idOf(record: Node): string | undefined {
  return record.names?.find((name) => identitiesOf(record).includes(name)) ?? record.names?.[0];
}

/** The records that some mentions pick out by their name or id. */
export function recordsNamed(mentions: readonly Pick<Mention, "name" | "records">[]): Node[] {
  const named = mentions.flatMap(({ name, records }) =>
    records.slice(-MAX_NAMESAKES).filter((record) => identitiesOf(record).includes(name)),
  );
  return unique(named);
}

/** The records that are named nearest to a claim. It is false only if it is false of them all. */
export function recordsNear(link: Link): Node[] {
  for (const { mentions } of link.rings) {
    const records = recordsNamed(mentions);
    if (records.length > 0) return records;
  }
  return [];
}

/** All that came after the message or value that holds a node. */
export function rootsAfter(node: Node, store: Store): Node[] {
  return store.roots.slice(store.roots.findLastIndex(({ source }) => source === node.source) + 1);
}
