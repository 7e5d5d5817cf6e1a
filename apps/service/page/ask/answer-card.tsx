import type { Answer } from "@claimgate/contracts";
import { Advisory } from "./advisory";
import { History } from "./history";
import { Banner, Citations, Part } from "./parts";
import { Procedure } from "./procedure";

export function AnswerCard({ answer }: { answer: Answer }) {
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
      <Fields answer={answer} />
      {"citations" in answer && <Citations citations={answer.citations} />}
    </article>
  );
}

function Fields({ answer }: { answer: Answer }) {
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
          <ul class="bullets">
            {answer.candidate_interpretations.map((candidate) => (
              <li key={candidate}>{candidate}</li>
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
