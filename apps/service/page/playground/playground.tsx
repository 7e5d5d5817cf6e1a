import type { Finding, Verdict } from "@claimgate/verdict";
import { useMemo, useState } from "preact/hooks";
import { Editor } from "./editor";
import { EXAMPLES, type Example } from "./examples";
import { GATES, type GateName } from "./gates";

const MAX_SHOWN = 100;

/** The verdict, or why there is none. */
function judge({ gate, draft, evidence }: Example): Verdict | string {
  try {
    return GATES[gate].check(draft, evidence);
  } catch (error) {
    return `The evidence cannot be read. ${error instanceof Error ? error.message : ""}`;
  }
}

export function Playground() {
  const [work, setWork] = useState(EXAMPLES[0]);
  const edit = (change: Partial<Example>) => setWork({ ...work, ...change });
  const verdict = useMemo(() => judge(work), [work]);
  const gate = GATES[work.gate];
  const findings = typeof verdict === "string" ? [] : verdict.findings.slice(0, MAX_SHOWN);
  const inDraft = ({ path }: Finding) => !gate.draftField || path?.[0] === gate.draftField;
  return (
    <>
      <h2>Try the gates on a draft</h2>
      <p class="muted">They run in your browser as you type. Nothing is sent anywhere.</p>
      <ul class="chips" aria-label="Examples">
        {EXAMPLES.map((example) => (
          <li key={example.title}>
            <button type="button" aria-pressed={example === work} onClick={() => setWork(example)}>
              {example.title}
            </button>
          </li>
        ))}
      </ul>
      <div class="playground">
        <div class="card">
          <label for="gate">Gate</label>
          <select
            id="gate"
            value={work.gate}
            onChange={(event) => edit({ gate: event.currentTarget.value as GateName })}
          >
            {Object.entries(GATES).map(([name, { label }]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
          <label for="draft">Draft</label>
          <Editor text={work.draft} findings={findings.filter(inDraft)} onChange={(draft) => edit({ draft })} />
          <Outcome verdict={verdict} />
          <ul class="findings" aria-label="Findings">
            {findings.map((finding) => (
              <li key={JSON.stringify(finding)} class={finding.severity}>
                <code>{finding.rule}</code>{" "}
                <span class="muted small">
                  {finding.severity}
                  {!inDraft(finding) && finding.path && ` in ${finding.path.join(".")}`}
                </span>
                <p>{finding.message}</p>
              </li>
            ))}
          </ul>
        </div>
        {gate.evidence && (
          <div class="card">
            <label for="evidence">Evidence</label>
            <p id="evidence-hint" class="muted small">
              {gate.evidence}
            </p>
            <textarea
              id="evidence"
              aria-describedby="evidence-hint"
              spellcheck={false}
              value={work.evidence}
              onInput={(event) => edit({ evidence: event.currentTarget.value })}
            />
          </div>
        )}
      </div>
    </>
  );
}

function Outcome({ verdict }: { verdict: Verdict | string }) {
  const [tone, text] = typeof verdict === "string" ? ["warning", verdict] : summarise(verdict);
  return (
    <p role="status" class={`banner ${tone}`}>
      {text}
    </p>
  );
}

function summarise({ ok, findings: { length } }: Verdict): [tone: string, text: string] {
  const count = `${length || "no"} finding${length === 1 ? "" : "s"}`;
  return ok ? ["pass", `Passes, with ${count}.`] : ["error", `Blocked, with ${count}.`];
}
