import type { Answer } from "@claimgate/contracts";
import { Part } from "./parts";

export function Procedure({
  answer: { procedure, prerequisites_verbatim: prerequisites },
}: {
  answer: Answer<"procedural">;
}) {
  if (!procedure) return null;
  const facts = [
    ["Document", `${procedure.doc_number}: ${procedure.title}`],
    ["Revision", procedure.revision],
    ["Effective", procedure.effective_date ?? "Not stated"],
    ["Authorised by", procedure.authorising_role ?? "Not stated"],
    ["Controlled copy", procedure.controlled_copy_location],
    ["Steps", "In the controlled copy only"],
  ];
  return (
    <>
      <Part title="Procedure">
        <dl class="facts">
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Part>
      {prerequisites.length > 0 && (
        <Part title="Prerequisites, word for word">
          <ul class="bullets">
            {prerequisites.map((text) => (
              <li key={text}>
                <q class="verbatim">{text}</q>
              </li>
            ))}
          </ul>
        </Part>
      )}
    </>
  );
}
