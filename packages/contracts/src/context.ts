import type { EvidenceIndex, GroundingGate } from "@claimgate/grounding";
import { type Phrases, type Reading, read } from "@claimgate/text";
import type { Path } from "@claimgate/verdict";
import type { Directive } from "./directives/directive";
import { directivesIn } from "./directives/directives";
import { indexEvidence } from "./figure-evidence";
import { createMasker } from "./grammar/masking";
import { type Statement, statementsOf } from "./grammar/statements";
import { lemmasIn } from "./grammar/words";
import { type Narrated, narrationIn } from "./methods/narration";
import type { WrittenText } from "./prose";
import type { AnyAnswer, Retrieved } from "./schemas";

/** A model-written field that an operator reads. */
export interface ProseField {
  path: Path;
  reading: Reading;
}

/** What a contract's rules are given. */
export interface ContractContext {
  /** The payload, after its shape was checked. */
  readonly answer: AnyAnswer;
  readonly evidence: Retrieved | undefined;
  readonly prose: readonly ProseField[];
}

export interface Settings {
  grounding: GroundingGate;
  phrases: Record<"steps" | "advice" | "nothingFound", Phrases>;
  harmless: readonly string[];
}

export type Field = ProseField & WrittenText;

export interface Grammar {
  statements: Statement[];
  directives: Directive[];
  narrated: Narrated[];
}

/** The context, with the work that several built-in rules share done once and only if it is needed. */
export class Examination implements ContractContext {
  readonly answer: AnyAnswer;
  readonly evidence: Retrieved | undefined;
  readonly prose: readonly Field[];
  readonly settings: Settings;
  private readonly written: readonly string[];
  private readonly grammars = new Map<Field, Grammar>();
  private readonly statements = new Map<Field, Statement[]>();
  private mask: ReturnType<typeof createMasker> | undefined;
  private index: EvidenceIndex | undefined;
  private topicLemmas: ReadonlySet<string> | undefined;

  constructor(
    answer: AnyAnswer,
    evidence: Retrieved | undefined,
    texts: readonly WrittenText[],
    written: readonly string[],
    settings: Settings,
  ) {
    this.answer = answer;
    this.evidence = evidence;
    this.prose = texts.map(({ path, text, role }) => ({ path, text, role, reading: read(text) }));
    this.written = written;
    this.settings = settings;
  }

  /** Everything that may support a figure. */
  get figures(): EvidenceIndex {
    this.index ??= indexEvidence(this.settings.grounding, this.answer, this.evidence, this.written);
    return this.index;
  }

  /** The lemmas of what was asked about: the question, the query and the procedure's title. */
  get topic(): ReadonlySet<string> {
    if (!this.topicLemmas) {
      const { question, query, procedure } = this.answer;
      const members = [query?.measures, query?.dimensions].flat().filter((member) => typeof member === "string");
      const asked = [
        question.slice(0, MAX_TOPIC_LENGTH),
        procedure?.title ?? "",
        members.join(" ").replace(/[._]/g, " "),
      ];
      this.topicLemmas = lemmasIn(read(asked.join("\n")));
    }
    return this.topicLemmas;
  }

  /** Every citation in the answer and the evidence, and the procedure's identity. */
  get documents(): { doc_number: string; title: string; section_title?: string | null | undefined }[] {
    const { citations = [], documented_limits = [], procedure } = this.answer;
    const cited = [
      ...citations,
      ...documented_limits.map(({ citation }) => citation),
      ...(procedure ? [procedure] : []),
    ];
    return [...cited, ...(this.evidence?.citations ?? [])];
  }

  grammarOf(field: Field): Grammar {
    let grammar = this.grammars.get(field);
    if (!grammar) {
      const statements = this.statementsOf(field);
      grammar = { statements, directives: statements.flatMap(directivesIn), narrated: statements.flatMap(narrationIn) };
      this.grammars.set(field, grammar);
    }
    return grammar;
  }

  statementsOf(field: Field): Statement[] {
    this.mask ??= this.createMask();
    const statements = this.statements.get(field) ?? statementsOf(field.reading, this.mask, field.role === "limit");
    this.statements.set(field, statements);
    return statements;
  }

  private createMask(): ReturnType<typeof createMasker> {
    const { documents, answer, settings } = this;
    return createMasker({
      numbers: documents.map(({ doc_number }) => doc_number),
      names: [
        ...documents.flatMap(({ title, section_title }) => [title, section_title ?? ""]),
        answer.procedure?.controlled_copy_location ?? "",
      ],
      passages: [...(answer.prerequisites_verbatim ?? []), ...settings.harmless],
    });
  }
}

const MAX_TOPIC_LENGTH = 10_000;
