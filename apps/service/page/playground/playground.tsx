import "./no-eval";
import { checkPasted, type Pasted } from "claimgate/internal";
import { useEffect, useState } from "preact/hooks";
import { EXAMPLES } from "./examples";
import { Outcome } from "./outcome";
import { readFile } from "./read-file";
import { useWorks, type Work } from "./works";

/** A long log is not checked again on every key. */
const PAUSE_MS = 120;

/** The outcome, with the work that it is of. */
function useCheck(work: Work) {
  const [checked, setChecked] = useState<{ work: Work; pasted: Pasted }>();
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const pasted = await checkPasted(work.input, work.draft).catch((error: Error) => ({
        records: [],
        problems: [`The gates could not run: ${error.message}`],
      }));
      if (isCurrent) setChecked({ work, pasted });
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [work]);
  return checked;
}

export function Playground() {
  const { all, work, isOwn, isKept, add, choose, edit, remove } = useWorks(EXAMPLES);
  const checked = useCheck(work);
  const [fileFault, setFileFault] = useState<string>();

  function editInput(input: string): void {
    // An example's draft says nothing of a log that was pasted over its input.
    const isReplaced = !input.startsWith(work.input.slice(0, 20)) && !input.endsWith(work.input.slice(-20));
    edit(isReplaced && EXAMPLES.some(({ draft }) => draft === work.draft) ? { input, draft: "" } : { input });
  }

  async function open(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      add({ input: await readFile(file), draft: "" });
      setFileFault(undefined);
    } catch {
      setFileFault(`${file.name} is not text in UTF-8 or UTF-16, plain or gzipped.`);
    }
    picker.value = "";
  }

  return (
    <>
      <h2>Try the gates</h2>
      <p class="muted">They run in your browser as you type. Nothing is sent anywhere.</p>
      <ul class="chips" aria-label="Examples, and your own">
        {all.map((each) => (
          <li key={each.title}>
            <button type="button" aria-pressed={each === work} onClick={() => choose(each)}>
              {each.title}
            </button>
          </li>
        ))}
        <li>
          <button type="button" onClick={() => add({ input: "", draft: "" })}>
            + New
          </button>
        </li>
        {isOwn && (
          <li>
            <button type="button" onClick={remove}>
              Delete this one
            </button>
          </li>
        )}
      </ul>
      <div class="playground">
        <div class="card">
          <label for="playground-input">Input</label>
          <p id="input-hint" class="muted small">
            Anything that <code>claimgate check</code> reads, such as a conversation or lines of a log. Or any text or
            JSON, as evidence for the draft.
          </p>
          <textarea
            id="playground-input"
            aria-describedby="input-hint"
            spellcheck={false}
            value={work.input}
            onInput={(event) => editInput(event.currentTarget.value)}
          />
          <input type="file" class="small" aria-label="Open a file" onChange={(event) => open(event.currentTarget)} />
          {(fileFault || !isKept) && (
            <p role="alert" class="banner warning">
              {fileFault ?? "The browser has no room to keep this, so a reload will lose it."}
            </p>
          )}
        </div>
        <div class="card">
          <label for="playground-draft">Draft</label>
          <p id="draft-hint" class="muted small">
            Optional: the next reply of the conversation, the answer of the payload, or a text about the evidence.
          </p>
          <textarea
            id="playground-draft"
            aria-describedby="draft-hint"
            spellcheck={false}
            value={work.draft}
            onInput={(event) => edit({ draft: event.currentTarget.value })}
          />
        </div>
      </div>
      <div aria-busy={checked?.work !== work}>{checked && <Outcome pasted={checked.pasted} />}</div>
    </>
  );
}
