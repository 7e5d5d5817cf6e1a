import type { Citation, TimeWindow } from "@claimgate/contracts";
import type { ComponentChildren } from "preact";
import { formatValue } from "./format";

interface Titled {
  title: string;
  children: ComponentChildren;
}

export function Part({ title, children }: Titled) {
  return (
    <section class="part">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function Banner({ tone, title, children }: Titled & { tone: "warning" | "plain" | "scope" }) {
  return (
    <p class={`banner ${tone}`}>
      <strong>{title}.</strong> {children}
    </p>
  );
}

export function windowText({ description, timezone }: TimeWindow): string {
  return `${description} (${timezone})`;
}

export function citationText({ doc_number, revision, section_title, page }: Citation): string {
  return [`${doc_number} revision ${revision}`, section_title, page && `page ${page}`].filter(Boolean).join(", ");
}

export function Citations({ title, citations }: { title: string; citations: Citation[] }) {
  if (citations.length === 0) return null;
  return (
    <Part title={title}>
      <ul class="citations">
        {citations.map((citation) => (
          <li key={citationText(citation)}>
            <cite>{citation.title}</cite>
            <span>{citationText(citation)}</span>
            <span class="muted small">
              {citation.effective_date && `Effective ${citation.effective_date} · `}
              {citation.source_file}
            </span>
          </li>
        ))}
      </ul>
    </Part>
  );
}

export function Table({ label, columns, rows }: { label: string; columns: string[]; rows: unknown[][] }) {
  const alignment = (column: number) => (typeof rows[0]?.[column] === "number" ? "number" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <section class="table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((name, column) => (
              <th key={name} scope="col" class={alignment(column)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.join()}>
              {columns.map((name, column) => (
                <td key={name} class={alignment(column)} data-label={name}>
                  {formatValue(row[column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
