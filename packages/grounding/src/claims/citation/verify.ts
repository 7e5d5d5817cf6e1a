import type { Located } from "@claimgate/text";
import { append, BRINGS_IN_A_VALUE, type Line, shares, unique } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import type { Inquiry } from "../inquiry";
import { placeOf } from "../name/spelling";
import { type CheckedClaim, missing, type Ruling, supported, tiesTo, unchecked } from "../support";
import { type Found, lackOf } from "./content";
import type { Marker } from "./markers";
import { type Citable, type Sources, sourcesIn } from "./sources";

const PROVIDERS = "the provider keeps its own sources";

/** A provider's citation object, placed in the text and looked up among the sources that the messages show. */
export interface Attribution extends Located {
  /** Why it names no source that was given. */
  fault?: string;
  /** The text of its sources. Absent if the messages do not show it all. */
  text?: string | undefined;
  isGiven?: boolean;
}

/** Each citation of a text, held against the sources that were given and against what the cited ones say. */
export function* citationClaimsIn(
  inquiry: Inquiry,
  found: Found & { attributions: readonly Attribution[] },
): Generator<CheckedClaim> {
  yield* attributedIn(inquiry, found, found.attributions);
  if (found.markers.length === 0) return;
  const sources = sourcesIn(inquiry.store);
  const numbers = [...sources.labelled.keys()].filter((label) => /^\d{1,3}$/.test(label));
  // Ids such as 17 and 402 are a database's, and those from 0 an array's, so the text may well count the rows instead.
  const isNumbered = numbers.includes("1") && !numbers.includes("0");
  const own = new Set(found.markers.flatMap((marker) => (marker.defines ? marker.labels : [])));
  const citedBy = (label: string): Citable[] =>
    sources.labelled.get(label) ?? (isNumbered ? [] : [sources.listed[Number(label) - 1] ?? []].flat());
  const hasFiles = inquiry.store.roots.some((node) => typeof node.raw === "string" && node.raw.includes("【"));
  const isProviders =
    !isNumbered &&
    inquiry.store.roots.some((node) =>
      node.source.path.some((key) => /^(?:citations|annotations|sources)$/.test(`${key}`)),
    );
  const { claims, quotes } = found;
  const textOf = (list: readonly Citable[]) => list.map((each) => each.text).join("\n");
  let words: string | undefined;
  const isInAny = (needle: string) => {
    words ??= plainWords(textOf([...sources.listed, ...[...sources.labelled.values()].flat()]));
    return inquiry.spend(words.length / 500) && words.includes(needle);
  };
  const byLine = new Map<Line, Marker[]>();
  for (const marker of found.markers)
    if (!marker.defines && cites(marker, sources, isNumbered, inquiry)) append(byLine, marker.line, marker);

  for (const [line, markers] of byLine) {
    const cited = unique(markers.flatMap((marker) => marker.labels)).flatMap(citedBy);
    for (const marker of markers) {
      const { labels, form } = marker;
      const nodes = labels.flatMap(citedBy).map(({ node }) => node);
      const absent = labels.find((label) => citedBy(label).length === 0);
      const isExact =
        !numbers.includes("0") && (labels.every((label) => sources.labelled.has(label)) || sources.isOneList);
      let kind = "source";
      let ruling: Ruling = supported("it names a source that was given", nodes);
      const isUnseen =
        form === "file" ? !hasFiles && !sources.labelled.has(labels[0] as string) : isProviders && absent !== undefined;
      if (isUnseen) ruling = unchecked(PROVIDERS);
      else if (!isNumbered && labels.every((label) => own.has(label)))
        ruling = unchecked("it points to the text's own references");
      else if (absent !== undefined) {
        const count = isNumbered ? numbers.length : sources.listed.length;
        ruling = missing(`no source is labelled ${absent}, among the ${count} that were given`);
      } else if (isExact && marker === markers.at(-1) && own.size === 0) {
        const lack = lackOf(line, line.sentence, textOf(cited), isInAny, { claims, quotes, markers }, inquiry);
        if (lack) [kind, ruling] = ["content", missing(lack, nodes)];
      }
      yield { type: "citation", kind, span: marker, stance: "asserted", link: tiesTo(nodes, "cited"), ...ruling };
    }
  }
}

function* attributedIn(inquiry: Inquiry, found: Found, all: readonly Attribution[]): Generator<CheckedClaim> {
  const { lines } = inquiry.outline;
  const isInAny = (needle: string) => placeOf(needle, inquiry) !== undefined;
  // One that has no length stands at the end of its sentence.
  const placed = all.map((each) => {
    const line = each.start === each.end ? lines.findLast(({ sentence }) => sentence.start < each.end) : undefined;
    return line ? { ...each, start: line.sentence.start, end: line.sentence.end } : each;
  });
  for (const [at, own] of placed.entries()) {
    if (!inquiry.spend(lines.length + placed.length)) return;
    const overlaps = ({ start, end }: Located) => start < own.end && own.start < end;
    // Words that cite several sources may draw on them all.
    const fellows = placed.filter(overlaps);
    const isWhole = fellows.every(({ text }) => text) && placed.findIndex(({ start }) => start === own.start) === at;
    const text = unique(fellows.map(({ text }) => text)).join("\n");
    const [lack] = lines.flatMap(
      (line) => (isWhole && overlaps(line.sentence) && lackOf(line, own, text, isInAny, found, inquiry)) || [],
    );
    const why = own.fault ?? lack;
    const ruling: Ruling = why
      ? missing(why)
      : own.isGiven
        ? supported("it names a source that was given")
        : unchecked(PROVIDERS);
    const kind = lack && !own.fault ? "content" : "source";
    const { start, end } = own.end > 0 ? own : (lines[0]?.sentence ?? own);
    yield { type: "citation", kind, span: { start, end }, stance: "asserted", link: tiesTo([], "cited"), ...ruling };
  }
}

/** Whether a marker is a citation, and not a list of numbers, a tag or a footnote copied from the source. */
function cites(
  { form, labels, before }: Marker,
  { labelled, listed }: Sources,
  isNumbered: boolean,
  inquiry: Inquiry,
): boolean {
  if (form === "file" || shares(labels, labelled)) return true;
  const shape = (label: string) => /^[a-z]+/.exec(label)?.[0];
  const [first = ""] = labels;
  // An id that a source itself gives, such as a ticket's, was copied with its words.
  if (form === "id") return [...labelled.keys()].map(shape).includes(shape(first)) && !placeOf(first, inquiry);
  if (inquiry.isAboutCode)
    return isNumbered && form === "number" && labels.length === 1 && !inquiry.outline.isAboutCode;
  if (form === "word") return isNumbered || (/^[([]$/.test(before) && listed.length > 0);
  return !BRINGS_IN_A_VALUE.has(before);
}
