import { FUNCTION_WORDS, stemOfWord, unique, wordsOf, wordsOfValue } from "@claimgate/text/internal";
import { labelOf } from "../evidence/meaning";
import type { Fact, Node } from "../evidence/node";
import { columnOf, factsUnder, isNamed, recordOf } from "../evidence/records";
import type { Store } from "../evidence/store";
import { type Link, MAX_NAMESAKES } from "./link";
import type { Mention } from "./mentions";
import type { Ring } from "./ring";

const MAX_LEVELS = 5;

/** The words by which a text could refer to a node: the names and keys of all that holds it. */
export function wordsFor(node: Node, { reader }: Store): Set<string> {
  const stems = new Set<string>();
  let at: Node | undefined = node;
  for (let level = 0; at && level < MAX_LEVELS; level++, at = at.parent) {
    if (typeof at.key === "string") for (const stem of reader.key(at.key).stems) stems.add(stem);
    for (const name of at.names ?? [])
      for (const word of name.split(" ")) stems.add(name.startsWith("@") ? word : stemOfWord(word));
  }
  return stems;
}

/** The field of a fact: its column and, among words, its label. */
function fieldIn(fact: Fact): string {
  const [column, label] = [columnOf(fact.node), labelOf(fact).toLowerCase()];
  // A "Rating:" under a thing's name is the same field whichever tool gave it.
  return label !== "" && column.startsWith("@") && fact.node.parent ? label : `${column} ${label}`;
}

/**
 * The same field of the record that a link names, when a fact belongs to another record. Only a whole name accuses,
 * while any word as near that fits the fact's own record clears it, so that a paraphrase is not blocked.
 */
export function peerOf(fact: Fact, link: Link, store: Store, isAlike: (other: Fact) => boolean): Fact | undefined {
  const { node } = fact;
  if (!node.parent && !node.source.call) return undefined;
  const field = fieldIn(fact);
  const isMoment = fact.figure?.kind === "date" || (/^[12]\d{3}$/.test(`${fact.value}`) && /year|date/i.test(field));
  const isDated = recordOf(node).names?.some((name) => /^(?:@|[12]\d{3}$)/.test(name));
  let own: Set<string> | undefined;
  for (const [index, ring] of link.rings.entries()) {
    for (const mention of ring.mentions) {
      if (isNamed(node, mention.name) || (mention.isMoment && (isMoment || !isDated))) continue;
      own ??= wordsFor(node, store);
      if (mention.stems.every((stem) => own?.has(stem))) continue;
      const peers = peersIn(mention, field, isAlike);
      if (peers.some((peer) => peer.value === fact.value || (!peer.prose && peer.node.value === node.value)))
        return undefined;
      const rings = link.rings.slice(0, index + 1);
      const names = unique(link.mentions.map(({ name }) => name));
      const score = ({ node }: Fact) => names.filter((name) => isNamed(node, name)).length;
      // One word for the fact's record does not outweigh several names of another.
      const winners = peers.filter(
        (peer) =>
          (!Number.isNaN(fact.value) && score(peer) > score(fact) * 2 + 1) ||
          !rings.some((near) => speaksFor(node, own as Set<string>, peer.node, near, store)),
      );
      if (winners.length > 0) return winners.reduce((best, peer) => (score(peer) > score(best) ? peer : best));
    }
  }
  return undefined;
}

function peersIn({ records, name }: Mention, field: string, isAlike: (other: Fact) => boolean): Fact[] {
  const facts = records.slice(-MAX_NAMESAKES).reverse().flatMap(factsUnder);
  // In "above 520 m3/h or below 180 m3/h", the first amount does not say whose the second is.
  const isTheName = (fact: Fact) =>
    fact.figure?.kind === "quantity" && wordsOfValue(`${fact.node.value}`).join(" ") === name;
  return facts
    .filter((other) => isAlike(other) && !isTheName(other) && fieldIn(other) === field)
    .slice(0, MAX_NAMESAKES);
}

/** A word of a tool's name, such as the "car" of `get_car_prices`, is common to all that it returns. */
function isDistinctive(stem: string, store: Store): boolean {
  return !FUNCTION_WORDS.has(stem) && !store.tools.has(stem) && !/^(?:\d{1,2}|night|day)$/.test(stem);
}

/** Whether a ring has a name or a word that fits a node and does not fit its peer. */
function speaksFor(node: Node, own: ReadonlySet<string>, peer: Node, { others, said }: Ring, store: Store): boolean {
  if (others.some((mention) => isNamed(node, mention.name) && !isNamed(peer, mention.name))) return true;
  const [tool, other] = [node, peer].map(({ source }) => store.reader.key(source.call?.name ?? "").stems);
  if (tool?.slice(0, 4).some((stem) => said.has(stem) && !other?.includes(stem) && !FUNCTION_WORDS.has(stem)))
    return true;
  // A word that is part of the peer's name says nothing for the node.
  const shared = [...said].filter((stem) => own.has(stem) && isDistinctive(stem, store));
  const theirs = shared.length > 0 ? wordsFor(peer, store) : undefined;
  return shared.some((stem) => !theirs?.has(stem));
}

/**
 * The name of the record that a fact belongs to, when the link names one of that record's fellows instead, and the
 * text nowhere near names the owner. The named one may have no such field at all.
 */
export function strangerOf(fact: Fact, link: Link, store: Store): string | undefined {
  const record = recordOf(fact.node);
  const [name] = typeof record.key === "string" && record.parent ? (record.names ?? []) : [];
  const words = `${name} ${wordsOf(`${record.key}`).join(" ")}`.split(" ").map(stemOfWord);
  if (!name || words.some((word) => link.isSaid(word) && isDistinctive(word, store))) return undefined;
  const lists = new Set((store.names.get(name) ?? []).slice(-MAX_NAMESAKES).map(({ parent }) => parent));
  const isFellow = (other: Node) =>
    other.parent !== undefined && other.parent !== record.parent && lists.has(other.parent);
  return link.records.some(isFellow) ? `${record.key}` : undefined;
}

/** What an earlier turn looked up, when its value is given for a name that the user has only now brought up. */
export function formerSubjectOf(fact: Fact, names: readonly string[], link: Link, store: Store): string | undefined {
  const [subject, other] = fact.node.source.call?.subjects ?? [];
  if (store.fresh.length > 0 || !subject || other || !/^[A-Z][a-z]/.test(subject) || link.mentions.length > 0)
    return undefined;
  const isNew = (name: string) => {
    const holders = [...store.corpus.occurrences(` ${name} `, () => true)];
    return holders.length > 0 && holders.every((holder) => holder.node.source === store.spoken.at(-1)?.source);
  };
  return !link.isSaid(stemOfWord(subject.toLowerCase())) && names.slice(0, 3).some(isNew) ? subject : undefined;
}
