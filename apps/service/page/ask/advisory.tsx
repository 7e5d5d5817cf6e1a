import type { Answer } from "@claimgate/contracts";
import { formatValue } from "./format";
import { citationText, Part, windowText } from "./parts";

export function Advisory({ answer }: { answer: Answer<"advisory"> }) {
  const { evidence: observations, documented_limits: limits } = answer;
  const windows = new Set(observations.flatMap(({ time_window }) => (time_window ? [windowText(time_window)] : [])));
  return (
    <>
      <Part title="Observations">
        <p>{observations.length === 0 ? "None." : [...windows].join("; ")}</p>
        <ul class="tiles">
          {observations.map((observation) => (
            <Figure
              key={observation.description}
              {...observation}
              note={`Sample size: ${formatValue(observation.sample_size ?? "not known")}`}
            />
          ))}
        </ul>
      </Part>
      {limits.length > 0 && (
        <Part title="Documented limits">
          <ul class="tiles">
            {limits.map((limit) => (
              <Figure key={limit.description} {...limit} note={citationText(limit.citation)} />
            ))}
          </ul>
        </Part>
      )}
      <Part title="Who decides">
        <p>{answer.deferral}</p>
      </Part>
    </>
  );
}

function Figure(props: { description: string; value?: unknown; unit?: string | null; note: string }) {
  return (
    <li class="figure">
      <span>{props.description}</span>
      <strong>
        {formatValue(props.value)} <small>{props.unit}</small>
      </strong>
      <span class="muted small">{props.note}</span>
    </li>
  );
}
