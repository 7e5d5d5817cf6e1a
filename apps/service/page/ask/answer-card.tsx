import type { Answer } from "@claimgate/contracts";
import { Advisory } from "./advisory";
import { History } from "./history";
import { Banner, Citations, Part } from "./parts";
import { Procedure } from "./procedure";

interface Props {
  answer: Answer;
  onAsk(question: string): void;
}

export function AnswerCard({ answer, onAsk }: Props) {
  return (
    <article class="card answer" aria-labelledby="asked">
      <header>
        <span class="badge">{answer.question_class}</span>
        <h2 id="asked">{answer.question}</h2>
      </header>
      <div class="banners">
        {answer.used_fixture_data && (
          <Banner tone="warning" title="Demo data">
            This rests on made-up records or documents.
          </Banner>
        )}
        {answer.stub_mode && (
          <Banner tone="plain" title="No model">
            Fixed wording was filled in from the evidence.
          </Banner>
        )}
        {"scope_banner" in answer && (
          <Banner tone="scope" title="Scope">
            {answer.scope_banner}
          </Banner>
        )}
      </div>
      <p class="lead">{answer.answer}</p>
      <Fields answer={answer} onAsk={onAsk} />
      {"citations" in answer && (
        <Citations
          title={"procedure" in answer && !answer.procedure ? "Related documents" : "Citations"}
          citations={answer.citations}
        />
      )}
    </article>
  );
}

function Fields({ answer, onAsk }: Props) {
  switch (answer.question_class) {
    case "historical":
      return <History answer={answer} />;
    case "procedural":
      return <Procedure answer={answer} />;
    case "advisory":
      return <Advisory answer={answer} />;
    case "reference":
      return <Tags tags={answer.tags_referenced} />;
    case "unclear":
      return (
        <Part title="Clarifying question">
          <p>{answer.clarifying_question}</p>
          <ul class="chips">
            {answer.candidate_interpretations.map((candidate) => (
              <li key={candidate}>
                <button type="button" onClick={() => onAsk(candidate)}>
                  {candidate}
                </button>
              </li>
            ))}
          </ul>
        </Part>
      );
  }
}

function Tags({ tags }: { tags: string[] }) {
  if (tags.length === 0) return null;
  return (
    <Part title="Tags">
      <ul class="chips">
        {tags.map((tag) => (
          <li key={tag}>
            <code>{tag}</code>
          </li>
        ))}
      </ul>
    </Part>
  );
}
