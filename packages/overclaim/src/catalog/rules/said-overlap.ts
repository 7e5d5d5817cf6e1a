import { quoted } from "../../sentences/issue";
import { foldText } from "../../sentences/lookup";
import type { SearchDeclaration } from "../entries";
import { SEARCH, tool } from "../examples";
import { NONE, toolRule } from "../rule";

export const saidOverlap = toolRule({
  id: "said-overlap",
  severity: "warning",
  summary: "A phrase for a search's subject does not include one of its qualifiers.",
  fix: "Take the qualifier out of the subject phrase, so that a filtered search cannot pass for the whole.",
  examples: {
    valid: [
      tool("list_tickets", { search: { ...SEARCH, fixed: [{ name: "owner", value: "none", said: ["unassigned"] }] } }),
    ],
    invalid: [
      {
        input: tool("list_tickets", {
          search: {
            ...SEARCH,
            subject: { what: "tickets", said: ["unassigned tickets"] },
            fixed: [{ name: "owner", value: "none", said: ["unassigned"] }],
          },
        }),
      },
    ],
  },
  reads: ["entry"],
  check({ entry: { search } }) {
    if (!search) return NONE;
    const qualifiers = qualifiersOf(search)
      .map(spaced)
      .filter((words) => words.trim() !== "");
    return search.subject.said.flatMap((phrase, index) => {
      const words = spaced(phrase);
      const qualifier = qualifiers.find((candidate) => words.includes(candidate));
      if (qualifier === undefined) return [];
      const message = `The subject phrase ${quoted(phrase)} includes the qualifier ${quoted(qualifier.trim())}. Name the subject without it.`;
      return [{ message, path: ["search", "subject", "said", index] }];
    });
  },
});

function qualifiersOf(search: SearchDeclaration): string[] {
  const filters = search.arguments.filter(({ role }) => role === "filter");
  return [
    ...(search.fixed ?? []).flatMap(({ said }) => said),
    ...filters.flatMap(({ said = {} }) => Object.entries(said).flat(2)),
  ];
}

/** A phrase's words with a space on each side, so that `includes` finds only whole words in order. */
function spaced(phrase: string): string {
  return ` ${(foldText(phrase).match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
}
