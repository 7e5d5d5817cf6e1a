import { instantOf } from "../wire/instant";
import { must, objectOf, objectWith, optional } from "../wire/schema";
import type { NamesFacet, NamesGap, Provenance } from "../wire/shapes";
import { defined, demand, demandKeys, plainLine, reject, wholeNumber } from "./declaration";

/** The known list in which a name was looked up. */
export interface AmongDeclaration {
  /** The tool argument that held the name. */
  argument: string;
  source: string;
  measuredAt: string;
  count: number;
  /** Only compared with `count`. The names are never written out. */
  names?: readonly unknown[];
  /** The list was read only in part. */
  partial?: boolean;
  /** Why no such name can exist outside this list. */
  authoritative?: { why: string };
}

const FIELDS = {
  argument: plainLine,
  source: plainLine,
  measuredAt: plainLine,
  count: wholeNumber,
  names: optional(must("an array (names-count-mismatch)", Array.isArray)),
  partial: optional(must("true or false", (value) => typeof value === "boolean")),
  authoritative: optional(objectOf({ why: plainLine })),
};

/** What a lookup in a list of names has read, and what it leaves open. */
export function namesLookup(among: AmongDeclaration): { facet: NamesFacet; gaps: NamesGap[]; provenance: Provenance } {
  demandKeys(among, Object.keys(FIELDS), ["among"]);
  demand(objectWith(FIELDS), among, ["among"]);
  const { count, names, partial, authoritative } = among;
  if (names && names.length !== count) {
    reject(["among", "names"], `has ${names.length} entries, but \`count\` is ${count} (names-count-mismatch)`);
  }
  const argument = among.argument.trim();
  const source = among.source.trim();
  const measuredAt = among.measuredAt.trim();
  const facet = defined<NamesFacet>({
    what: `${count} ${count === 1 ? "value" : "values"} of ${argument} from ${source}`,
    why: instantOf(measuredAt) === undefined ? undefined : `the list as it stood on ${measuredAt.slice(0, 10)}`,
    facet: "names",
    argument,
    count,
    source,
    from: "result",
    authoritative: authoritative && { why: authoritative.why.trim() },
  });
  const gap = (what: string, bears: NamesGap["bears"]): NamesGap => ({
    what,
    kind: "scope",
    relevance: "bears",
    bears,
  });
  const gaps = [
    ...(authoritative ? [] : [gap(`names outside ${source}`, "source")]),
    ...(partial ? [gap(`the rest of ${source}, which was read only in part`, "completeness")] : []),
  ];
  return { facet, gaps, provenance: { measured_at: measuredAt, source } };
}
