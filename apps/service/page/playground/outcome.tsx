import { CARD_STYLE, cardOf, legendOf, type Pasted } from "claimgate/internal";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

const CARDS_AT_ONCE = 20;
const MAX_PROBLEMS = 10;

const sheet = new CSSStyleSheet();
sheet.replaceSync(CARD_STYLE);

const counted = (count: number, noun: string) => `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;

/** Green only if all of the input was read, something was judged, and nothing was blocked. */
function summarise({ records, problems }: Pasted): [tone: string, text: string] {
  const verdicts = records.flatMap((record) => record.verdicts);
  if (verdicts.length === 0) {
    return [
      "warning",
      `Nothing was checked.${problems.length > 0 ? "" : " Paste a log with a reply in it, or write a draft."}`,
    ];
  }
  const blocked = verdicts.filter(({ status }) => status === "blocked").length;
  const findings = counted(verdicts.flatMap((verdict) => verdict.findings).length, "finding");
  const several = verdicts.length > 1;
  if (blocked > 0) return ["error", `Blocked${several ? `: ${blocked} of ${verdicts.length}` : ""}, with ${findings}.`];
  if (problems.length > 0) return ["warning", `Not all was checked. The rest passes, with ${findings}.`];
  return ["pass", `${several ? `All ${verdicts.length} pass` : "Passes"}, with ${findings}.`];
}

/** The verdicts on the cards of the command line's HTML report. A shadow root keeps the two pages' styles apart. */
export function Outcome({ pasted }: { pasted: Pasted }) {
  const host = useRef<HTMLDivElement>(null);
  const [limit, setLimit] = useState(CARDS_AT_ONCE);
  const items = useMemo(() => {
    const all = pasted.records.flatMap((record) => record.verdicts.map((verdict) => ({ record, verdict })));
    return ["blocked", "warned", "passed"].flatMap((status) => all.filter(({ verdict }) => verdict.status === status));
  }, [pasted]);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (!root) return;
    root.adoptedStyleSheets = [sheet];
    const cards = items.slice(0, limit).map(({ record, verdict }) => cardOf(record, verdict));
    root.replaceChildren(...(cards.length > 0 ? [legendOf(), ...cards] : []));
  }, [items, limit]);

  const [tone, text] = summarise(pasted);
  const { problems } = pasted;
  return (
    <div class="outcome">
      <p role="status" class={`banner ${tone}`}>
        {text}
      </p>
      {problems.length > 0 && (
        <ul class="banner warning" aria-label="Not checked">
          {problems.slice(0, MAX_PROBLEMS).map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
          {problems.length > MAX_PROBLEMS && <li>And {problems.length - MAX_PROBLEMS} more.</li>}
        </ul>
      )}
      <div ref={host} />
      {items.length > limit && (
        <p class="chips">
          <button type="button" onClick={() => setLimit(limit + CARDS_AT_ONCE)}>
            Show more ({items.length - limit} left)
          </button>
        </p>
      )}
    </div>
  );
}
