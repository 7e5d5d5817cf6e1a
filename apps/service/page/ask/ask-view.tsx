import { useEffect, useRef, useState } from "preact/hooks";
import { AnswerCard } from "./answer-card";
import { ask, type Failure, type Outcome } from "./api";

const SUGGESTIONS = [
  "How do I backwash a filter?",
  "Should I raise the coagulant dose?",
  "What is the chlorine residual limit?",
  "How did filter turbidity trend over the last 60 days?",
  "How many pump trips were there last month?",
  "Is that normal?",
];

/** Each answer is kept in the tab's history, so that a reload or Back shows it again without asking again. */
interface Entry {
  question: string;
  outcome?: Outcome;
}

const kept = (): Entry | null => history.state;

export function AskView() {
  const [question, setQuestion] = useState(kept()?.question ?? "");
  const shown = useRef<Entry>(kept() ?? { question: "" });
  // Undefined until the service asks for a token. It is kept in memory only.
  const [token, setToken] = useState<string>();
  const [outcome, setOutcome] = useState<Outcome | "waiting" | undefined>(kept()?.outcome);
  const latest = useRef<AbortController | null>(null);

  useEffect(() => {
    if (!kept()) history.replaceState({ question: "" }, "");
    const restore = () => {
      // A link to another view makes an entry with no state, and the answer goes along into it.
      if (!kept()) return history.replaceState(shown.current, "");
      latest.current?.abort();
      shown.current = kept() ?? { question: "" };
      setQuestion(shown.current.question);
      setOutcome(shown.current.outcome);
    };
    addEventListener("popstate", restore);
    return () => removeEventListener("popstate", restore);
  }, []);

  async function submit(text: string) {
    latest.current?.abort();
    const request = new AbortController();
    latest.current = request;
    setQuestion(text);
    setOutcome("waiting");
    const result = await ask(text, token?.trim() ?? "", request.signal);
    if (request.signal.aborted) return;
    if ("error" in result && result.error.code === "unauthorized") setToken(token ?? "");
    setOutcome(result);
    if ("error" in result) return;
    shown.current = { question: text, outcome: result };
    history.pushState(shown.current, "");
  }

  const settled = outcome === "waiting" ? undefined : outcome;
  const answer = settled && "answer" in settled ? settled.answer : undefined;
  return (
    <>
      <form
        class="ask"
        onSubmit={(event) => {
          event.preventDefault();
          void submit(question);
        }}
      >
        <label for="question">Ask about the plant's history or its documents</label>
        <div class="row">
          <input
            id="question"
            type="text"
            required
            maxLength={2000}
            autocomplete="off"
            value={question}
            onInput={(event) => setQuestion(event.currentTarget.value)}
          />
          <button type="submit">Ask</button>
        </div>
        {token !== undefined && (
          <label class="token">
            API token
            <input type="password" value={token} onInput={(event) => setToken(event.currentTarget.value)} />
          </label>
        )}
        <ul class="chips" aria-label="Example questions">
          {SUGGESTIONS.map((text) => (
            <li key={text}>
              <button type="button" onClick={() => submit(text)}>
                {text}
              </button>
            </li>
          ))}
        </ul>
      </form>
      <p role="status" class={outcome === "waiting" ? "muted" : "visually-hidden"}>
        {outcome === "waiting" ? "Gathering the evidence and checking the answer…" : answer && "The answer is below."}
      </p>
      {outcome === undefined && <Promises />}
      {answer && <AnswerCard answer={answer} onAsk={submit} />}
      {settled && "error" in settled && <FailureCard {...settled.error} />}
    </>
  );
}

const PROMISES = [
  ["No invented figures", "Every number, date and tag is checked against the rows and documents shown with it."],
  ["No procedure steps", "You get the procedure, its prerequisites and the place where the controlled copy is kept."],
  ["No recommended settings", "You get the history and the documented limits. The decision stays with a person."],
];

function Promises() {
  return (
    <ul class="tiles">
      {PROMISES.map(([title, text]) => (
        <li key={title} class="card">
          <h2>{title}</h2>
          <p class="muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}

function FailureCard({ code, message, rules, request_id }: Failure) {
  return (
    <section class="card failure" role="alert">
      <h2>{code === "answer_rejected" ? "The answer was withheld" : "No answer"}</h2>
      <p>{code === "unauthorized" ? "Enter the API token above, then ask again." : message}</p>
      {rules && (
        <ul class="chips" aria-label="Rules that the draft broke">
          {rules.map((rule) => (
            <li key={rule}>
              <code>{rule}</code>
            </li>
          ))}
        </ul>
      )}
      {request_id && <p class="muted small">Request {request_id}</p>}
    </section>
  );
}
