import type { Finding } from "@claimgate/verdict";

/** Cuts the text wherever a finding starts or ends. Where findings overlap, an error shows over a warning. */
function pieces(text: string, findings: Finding[]) {
  const edges = findings.flatMap(({ span }) => (span ? [span.start, span.end] : []));
  const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((start, index) => {
    const over = findings.filter(({ span }) => span && span.start <= start && start < span.end);
    const severity = over.some((finding) => finding.severity === "error") ? "error" : over[0]?.severity;
    return { start, text: text.slice(start, cuts[index + 1]), severity };
  });
}

interface Props {
  text: string;
  findings: Finding[];
  onChange(text: string): void;
}

/** A plain text area over a copy of its text, which carries the marks and sets the height. */
export function Editor({ text, findings, onChange }: Props) {
  return (
    <div class="editor">
      <div class="marks" aria-hidden="true">
        {pieces(text, findings).map(({ start, text, severity }) =>
          severity ? (
            <mark key={start} class={severity}>
              {text}
            </mark>
          ) : (
            text
          ),
        )}{" "}
      </div>
      <textarea id="draft" spellcheck={false} value={text} onInput={(event) => onChange(event.currentTarget.value)} />
    </div>
  );
}
