import type { Path, Span } from "@claimgate/verdict";
import type { Exhibits } from "./exhibits";
import type { Spot } from "./model";

/** What the trace and the findings tell of where a claim was looked for. */
export interface Leads {
  /** The claim's own words. */
  text: string;
  isSupported: boolean;
  /** The words of the evidence that the working quotes. */
  quoted?: string;
  grounds: Path[];
  records: Path[];
  /** The names of the calls that it is about, and the id of the one that a finding blames. */
  calls: string[];
  callId?: string;
  /** The values that a finding offers in its place. */
  nearest: string[];
}

/** A longer value is prose, in which the figure itself is looked for. */
const MAX_PLAIN_VALUE = 60;
/** A longer exhibit is not highlighted whole, since then nothing would stand out. */
const MAX_WHOLE_EXHIBIT = 400;
const MAX_HITS = 3;

/** Gives a function that turns leads into places among the first `before` exhibits. */
export function createSpotter(exhibits: Exhibits): (leads: Leads, before: number) => Spot[] {
  const textOf = (exhibit: number) => exhibits.list[exhibit]?.text ?? "";

  function whole(exhibit: number, role: Spot["role"]): Spot {
    const end = textOf(exhibit).length;
    return { exhibit, role, span: end <= MAX_WHOLE_EXHIBIT ? { start: 0, end } : undefined };
  }

  function at(path: Path, role: Spot["role"], leads?: Leads): Spot[] {
    const held = exhibits.holding(path);
    if (!held) return [];
    const { exhibit, rest } = held;
    const found = exhibits.finderOf(exhibit).at(rest);
    if (!found) return [{ exhibit, role }];
    const { span, isLeaf } = found;
    const isProse = span.end - span.start > MAX_PLAIN_VALUE && (isLeaf || leads?.isSupported);
    const hits = leads && isProse ? figureIn(exhibit, span, leads) : [];
    if (hits.length > 0) return hits.slice(0, MAX_HITS).map((hit) => ({ exhibit, role, span: hit }));
    if (rest.length > 0) return [{ exhibit, role, span }];
    const [quoted] =
      leads?.quoted && span.end > MAX_WHOLE_EXHIBIT ? exhibits.finderOf(exhibit).search(leads.quoted) : [];
    return [quoted ? { exhibit, role, span: quoted } : whole(exhibit, role)];
  }

  function figureIn(exhibit: number, span: Span, { text, isSupported, nearest }: Leads): Span[] {
    const phrases = isSupported ? [text] : [...nearest, text];
    const numbers = phrases.flatMap((phrase) => phrase.match(/\d[\d,]*(?:\.\d+)?/g) ?? []);
    for (const phrase of [...phrases, ...numbers.sort((a, b) => b.length - a.length)]) {
      const hits = exhibits.finderOf(exhibit).search(phrase, span);
      if (hits.length > 0) return hits;
    }
    return [];
  }

  /** Looks in the exhibits of the claim's records first, and then from the latest back. */
  function anywhere(phrase: string, records: readonly Spot[], before: number): Spot[] {
    const latestFirst = Array.from({ length: before }, (_, back) => before - 1 - back);
    for (const exhibit of new Set([...records.map((spot) => spot.exhibit), ...latestFirst])) {
      if (exhibits.list[exhibit]?.role === "reply") continue;
      const hits = exhibits.finderOf(exhibit).search(phrase).slice(0, MAX_HITS);
      if (hits.length > 0) return hits.map((span) => ({ exhibit, role: "near", span }));
    }
    return [];
  }

  function lastOf(isMeant: (tool: Exhibits["tools"][number]) => boolean, before: number): number[] {
    const tool = exhibits.tools.findLast((tool) => tool.exhibit < before && isMeant(tool));
    return tool ? [tool.exhibit] : [];
  }

  return (leads, before) => {
    const { text, callId, nearest } = leads;
    const grounds = leads.grounds.flatMap((path) => at(path, "ground", leads));
    const blamed = lastOf(({ id }) => id === callId, before)
      .filter((exhibit) => !grounds.some((spot) => spot.exhibit === exhibit))
      .map((exhibit) => whole(exhibit, "ground"));
    const records = leads.records.flatMap((path) => at(path, "record"));
    const isLookedFor = grounds.length === 0 && nearest.length > 0;
    const near = isLookedFor ? [text, ...nearest].flatMap((phrase) => anywhere(phrase, records, before)) : [];
    // The row that a claim names tells more than a like value in some other row.
    const rows = records.filter(({ exhibit, span }) => span && span.end - span.start < textOf(exhibit).length);
    const inRows = near.filter((spot) => rows.some((row) => isWithin(spot, row)));
    const spots = [...new Set([...blamed, ...grounds, ...inRows, ...rows, ...near, ...records])];
    if (spots.length > 0) return spots;
    return leads.calls
      .flatMap((call) => lastOf(({ name }) => name === call, before))
      .map((exhibit) => ({ exhibit, role: "record" }));
  };
}

function isWithin({ exhibit, span }: Spot, outer: Spot): boolean {
  return (
    exhibit === outer.exhibit && !!span && !!outer.span && outer.span.start <= span.start && span.end <= outer.span.end
  );
}
