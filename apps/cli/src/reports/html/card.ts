import type { Span } from "@claimgate/verdict";
import { type CheckedRecord, type Mark, type Passage, type PlacedVerdict, placeOf, titleOf } from "../../check/results";
import type { RuleFinder } from "../../rules/catalogue";
import { html, type Markup } from "./markup";

/** Of a long conversation, a card lists the latest evidence, and any earlier piece that a figure came from. */
const LATEST_EXHIBITS = 12;
const OPEN_EXHIBITS = 2;

/** Gives a function that makes the card of each verdict on a record. `prefix` starts the ids in them. */
export function cardWriter(
  record: CheckedRecord,
  prefix: string,
  findRule: RuleFinder,
): (verdict: PlacedVerdict) => Markup {
  const printed = new Set<number>();

  // A piece of evidence is in the page once; later cards link to it, and the page's script fills them in.
  function exhibitOf(index: number, isOpen: boolean): Markup {
    const { label = "", field = "", text = "" } = record.exhibits[index] ?? {};
    const id = `${prefix}-${index}`;
    const body = printed.has(index)
      ? html`<pre><a href="#${id}">Shown above</a></pre>`
      : html`<pre id="${id}">${text}</pre>`;
    printed.add(index);
    return html`<details${isOpen && " open"}><summary>${label} <code>${field}</code></summary>${body}</details>`;
  }

  return (verdict) => {
    const { line, marks } = verdict;
    const status = !line.ok ? "blocked" : marks.length > 0 ? "warned" : "passed";
    const exhibits = exhibitsFor(verdict, record).map((index, place) =>
      exhibitOf(index, place < OPEN_EXHIBITS && status !== "passed"),
    );
    const rules = [...new Set(marks.map(({ finding }) => finding.rule))].join(" ");
    const findings = marks.map((mark) => findingOf(mark, record.file, findRule(line.gate, mark.finding.rule)?.fix));
    return html`<article data-status="${status}" data-rules="${rules}">
<header><span class="badge ${status}">${status}</span><h3>${titleOf(line)}</h3><code>${line.gate} · ${record.file}:${record.start.line}</code></header>
<div class="sides"><div class="said">${withFlagged(verdict).map((passage) => passageOf(passage, marks))}${findings.length > 0 && html`<ul>${findings}</ul>`}</div>
${exhibits.length > 0 && html`<div class="evidence"><h4>Evidence, latest first</h4>${exhibits}</div>`}</div></article>\n`;
  };
}

function exhibitsFor({ line, passages }: PlacedVerdict, { exhibits }: CheckedRecord): number[] {
  const end = exhibits.findLastIndex(({ messageIndex = -1 }) => messageIndex < (line.messageIndex ?? Infinity)) + 1;
  const latest = Array.from({ length: Math.min(end, LATEST_EXHIBITS) }, (_, back) => end - 1 - back);
  const cited = passages.flatMap(({ sources }) => sources.flatMap(({ exhibit }) => exhibit ?? []));
  return [...new Set([...latest, ...cited])].sort((a, b) => b - a);
}

/** The judged texts, and any other that has a finding, such as a tool's refusal. */
function withFlagged({ passages, marks }: PlacedVerdict): Passage[] {
  const byField = new Map(passages.map((passage) => [passage.field, passage]));
  for (const { field, text } of marks)
    if (text && !byField.has(field)) byField.set(field, { field, text, sources: [] });
  return [...byField.values()];
}

function passageOf({ field, text, sources }: Passage, marks: readonly Mark[]): Markup {
  const flagged = marks.flatMap(({ field: where, finding: { span, severity, rule } }) =>
    span && where === field ? [{ span, kind: severity, title: rule }] : [],
  );
  const overlaps = (a: Span, b: Span) => a.start < b.end && b.start < a.end;
  const supported = sources
    .filter(({ span }) => !flagged.some((mark) => overlaps(mark.span, span)))
    .map(({ span, from }) => ({ span, kind: "supported", title: `From ${from}` }));
  const parts: Markup[] = [];
  let at = 0;
  for (const { span, kind, title } of [...flagged, ...supported].sort((a, b) => a.span.start - b.span.start)) {
    if (span.end <= at) continue;
    const start = Math.max(at, span.start);
    parts.push(
      html`${text.slice(at, start)}<mark class="${kind}" title="${title}">${text.slice(start, span.end)}</mark>`,
    );
    at = span.end;
  }
  return html`<h4><code>${field}</code></h4><p class="text">${parts}${text.slice(at)}</p>`;
}

function findingOf({ finding, region }: Mark, file: string, fix: string | undefined): Markup {
  return html`<li class="${finding.severity}"><b>${finding.rule}</b> <code>${finding.severity} · ${placeOf(file, region.start)}</code>
<p>${finding.message}</p>${fix && html`<p class="note">Fix: ${fix}</p>`}</li>`;
}
