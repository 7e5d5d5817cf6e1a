import { excerpt, type Located, spanOf, type Token, wordSet } from "@claimgate/text";
import { type Line, tokensOf } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import { append } from "../../lists";
import type { Claim } from "../figure/claim";
import type { Inquiry } from "../inquiry";
import { namesIn } from "../name/find";
import { isKnown, wordsOfName } from "../name/spelling";
import { isPlainlyName } from "../name/verify";
import { type CheckedClaim, type Ruling, tiesTo, unchecked } from "../support";
import type { Marker } from "./markers";
import { type Citable, type Sources, sourcesIn } from "./sources";

/** After these, a number in brackets is a list, a range or a key to press. */
const BRINGS_IN_A_VALUE =
  wordSet(`is are be of to = : returns as list array range interval press reply type enter choose
  select option with or`);

interface Found {
  markers: readonly Marker[];
  claims: readonly { claim: Claim }[];
  quotes: readonly { quote: Located }[];
}

/** Each citation of a text, held against the sources that were given and against what the cited ones say. */
export function* citationClaimsIn(inquiry: Inquiry, found: Found): Generator<CheckedClaim> {
  if (found.markers.length === 0) return;
  const sources = sourcesIn(inquiry.store);
  const numbers = [...sources.labelled.keys()].filter((label) => /^\d{1,3}$/.test(label));
  // Ids such as 17 and 402 are a database's, and those from 0 an array's, so the text may well count the rows instead.
  const isNumbered = numbers.includes("1") && !numbers.includes("0");
  const own = new Set(found.markers.flatMap(({ defines, labels }) => (defines ? labels : [])));
  const citedBy = (label: string): Citable[] =>
    sources.labelled.get(label) ?? (isNumbered ? [] : [sources.listed[Number(label) - 1] ?? []].flat());
  const hasFiles = inquiry.store.roots.some(({ raw }) => typeof raw === "string" && raw.includes("【"));
  const isProviders =
    !isNumbered &&
    inquiry.store.roots.some(({ source }) =>
      source.path.some((key) => /^(?:citations|annotations|sources)$/.test(`${key}`)),
    );
  const byLine = new Map<Line, Marker[]>();
  for (const marker of found.markers)
    if (!marker.defines && cites(marker, sources, isNumbered, inquiry)) append(byLine, marker.line, marker);

  for (const [line, markers] of byLine) {
    const cited = [...new Set(markers.flatMap(({ labels }) => labels))].flatMap(citedBy);
    for (const marker of markers) {
      const { labels, form } = marker;
      const nodes = labels.flatMap(citedBy).map(({ node }) => node);
      const absent = labels.find((label) => citedBy(label).length === 0);
      const isExact =
        !numbers.includes("0") && (labels.every((label) => sources.labelled.has(label)) || sources.isOneList);
      let kind = "source";
      let ruling: Ruling = { state: "supported", by: nodes, why: "it names a source that was given" };
      const isUnseen =
        form === "file" ? !hasFiles && !sources.labelled.has(labels[0] as string) : isProviders && absent !== undefined;
      if (isUnseen) ruling = unchecked("the provider keeps its own list of sources");
      else if (!isNumbered && labels.every((label) => own.has(label)))
        ruling = unchecked("it points to the text's own list of references");
      else if (absent !== undefined) {
        const count = isNumbered ? numbers.length : sources.listed.length;
        ruling = {
          state: "missing",
          by: [],
          why: `no source is labelled ${absent}, among the ${count} that were given`,
        };
      } else if (isExact && marker === markers.at(-1) && own.size === 0) {
        const lack = lackOf(line, cited, sources, { ...found, markers }, inquiry);
        if (lack) [kind, ruling] = ["content", { state: "missing", by: nodes, why: lack }];
      }
      yield { type: "citation", kind, span: marker, stance: "asserted", link: tiesTo(nodes, "cited"), ...ruling };
    }
  }
}

/** Whether a marker is a citation, and not a list of numbers, a tag or a footnote copied from the source. */
function cites(
  { form, labels, before }: Marker,
  { labelled, listed }: Sources,
  isNumbered: boolean,
  inquiry: Inquiry,
): boolean {
  if (form === "file" || labels.some((label) => labelled.has(label))) return true;
  const shape = (label: string) => /^[a-z]+/.exec(label)?.[0];
  if (form === "id") return [...labelled.keys()].some((label) => shape(label) === shape(labels[0] as string));
  if (inquiry.isAboutCode)
    return isNumbered && form === "number" && labels.length === 1 && !inquiry.outline.isAboutCode;
  if (form === "word") return isNumbered || (/^[([]$/.test(before) && listed.length > 0);
  return !BRINGS_IN_A_VALUE.has(before);
}

/** A figure, name or quotation of a sentence that its sources lack. One that no source has is left to its own rule. */
function lackOf(
  line: Line,
  cited: readonly Citable[],
  sources: Sources,
  { claims, quotes, markers }: Found,
  inquiry: Inquiry,
): string | undefined {
  const { source } = inquiry.outline.reading;
  // "Passage 2 says nothing of Lisbon" names what its source lacks.
  if (
    !inquiry.spend((claims.length + quotes.length) / 20) ||
    inquiry.outline
      .statements(line)
      .some(
        ({ negation, verb }) => negation && (negation.reported || verb?.class === "say" || markers[0]?.form === "word"),
      )
  )
    return undefined;
  const textOf = (list: readonly Citable[]) => {
    const text = list.map((each) => each.text).join("\n");
    inquiry.spend(text.length / 20);
    return text;
  };
  const text = textOf(cited);
  const words = plainWords(text);
  const isElsewhere = (needle: string) => {
    if (words.includes(needle)) return false;
    sources.words ??= plainWords(textOf([...sources.listed, ...[...sources.labelled.values()].flat()]));
    return inquiry.spend(sources.words.length / 500) && sources.words.includes(needle);
  };
  const isInLine = ({ start }: Located) => start >= line.sentence.start && start < line.sentence.end;
  const lacks = (span: Located) => `the source that it cites does not have "${excerpt(source, span)}"`;

  const { values, lines } = inquiry.store.reader.passage(text);
  const held = [...values, ...lines.flatMap(({ figures }) => figures)];
  for (const { claim } of claims) {
    const { figure, fact, slots } = claim;
    if (
      slots.line !== line ||
      fact?.node.source.origin === "user" ||
      !fact ||
      (figure.kind === "quantity" && figure.spelt)
    )
      continue;
    // The cited source may spell the figure another way.
    const isSame = held.some((other) =>
      other.kind === "quantity"
        ? figure.kind === "quantity" && Math.abs(other.value - figure.value) <= figure.value / 20
        : other.kind === figure.kind && /date|time/.test(other.kind),
    );
    if (
      !isSame &&
      isElsewhere(plainWords(/\d[\d.,]*\d|\d/.exec(figure.kind === "quantity" ? slots.text : "")?.[0] ?? slots.text))
    )
      return lacks(slots.span);
  }
  const quoted = quotes.find(
    ({ quote }) => isInLine(quote) && isElsewhere(plainWords(source.slice(quote.start, quote.end))),
  );
  if (quoted) return lacks(quoted.quote);
  const marks = new Set(markers.flatMap(({ tokens }) => tokens));
  const asked = plainWords(inquiry.store.spoken.map(({ raw }) => raw).join(" "));
  for (const name of namesIn(line, inquiry.outline)) {
    const parts = wordsOfName(name).map(plainWords);
    const isMarker = marks.has(line.tokens[name.to - 1] as Token);
    if (
      isMarker ||
      !isPlainlyName(name, inquiry) ||
      parts.some((part) => `${words}${asked}`.includes(part.slice(0, 5)))
    )
      continue;
    if (parts.every(isElsewhere) || !isKnown(name, inquiry)) return lacks(spanOf(tokensOf(name)));
  }
  return undefined;
}
