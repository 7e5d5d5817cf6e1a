import type { CheckedFigures, FigureIndex, Settings as GroundingSettings } from "@claimgate/grounding/internal";
import { type Phrases, type Reading, read } from "@claimgate/text";
import { heldIn, remembered } from "@claimgate/text/internal";
import type { Path } from "@claimgate/verdict";
import type { Directive } from "./directives/directive";
import { directivesIn } from "./directives/directives";
import { indexEvidence } from "./figure-evidence";
import { type Narrated, narrationIn } from "./methods/narration";
import type { WrittenText } from "./prose";
import { linesOf } from "./reading/lines";
import { createMasker } from "./reading/masking";
import type { ProseLine } from "./reading/part";
import { lemmasIn } from "./reading/words";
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
  grounding: GroundingSettings;
  phrases: Record<"steps" | "advice" | "nothingFound", Phrases>;
  harmless: readonly string[];
}

export type Field = ProseField & WrittenText;

export interface Grammar {
  lines: ProseLine[];
  directives: Directive[];
  narrated: Narrated[];
}

/** The context, with the work that several built-in rules share done once and only if it is needed. */
export class Examination implements ContractContext {
  readonly answer: AnyAnswer;
  readonly evidence: Retrieved | undefined;
  readonly prose: readonly Field[];
  readonly settings: Settings;
  readonly #written: readonly string[];
  readonly #readings = new Map<string, Reading>();
  #mask: ReturnType<typeof createMasker> | undefined;
  #index: FigureIndex | undefined;
  #prerequisiteLemmas: ReadonlySet<string>[] | undefined;
  #topicLemmas: ReadonlySet<string> | undefined;

  constructor(
    answer: AnyAnswer,
    evidence: Retrieved | undefined,
    texts: readonly WrittenText[],
    written: readonly string[],
    settings: Settings,
  ) {
    this.answer = answer;
    this.evidence = evidence;
    this.prose = texts.map(({ path, text, role }) => ({ path, text, role, reading: this.read(text) }));
    this.#written = written;
    this.settings = settings;
  }

  /** Any text of the answer or the evidence, read once however many rules ask for it. */
  read(text: string): Reading {
    return heldIn(this.#readings, text, read);
  }

  readonly figuresIn = remembered((field: Field): CheckedFigures => this.figures.check(field.reading));

  /** Everything that may support a figure. */
  get figures(): FigureIndex {
    this.#index ??= indexEvidence(this.settings.grounding, this.answer, this.evidence, this.#written);
    return this.#index;
  }

  /** The lemmas of what was asked about: the question, the query and the procedure's title. */
  get topic(): ReadonlySet<string> {
    if (!this.#topicLemmas) {
      const { question, query, procedure } = this.answer;
      const members = [query?.measures, query?.dimensions].flat().filter((member) => typeof member === "string");
      const asked = [
        question.slice(0, MAX_TOPIC_LENGTH),
        procedure?.title ?? "",
        members.join(" ").replace(/[._]/g, " "),
      ];
      this.#topicLemmas = new Set(asked.flatMap((text) => [...lemmasIn(this.read(text))]));
    }
    return this.#topicLemmas;
  }

  /** The lemmas of each prerequisite. */
  get prerequisites(): readonly ReadonlySet<string>[] {
    const texts = this.answer.prerequisites_verbatim ?? [];
    this.#prerequisiteLemmas ??= texts.slice(0, MAX_PREREQUISITES).map((text) => lemmasIn(this.read(text)));
    return this.#prerequisiteLemmas;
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

  readonly grammarOf = remembered((field: Field): Grammar => {
    const lines = this.linesOf(field);
    return { lines, directives: lines.flatMap(directivesIn), narrated: lines.flatMap(narrationIn) };
  });

  readonly linesOf = remembered(({ reading, role }: Field): ProseLine[] => {
    this.#mask ??= this.#createMask();
    return linesOf(reading, { mask: this.#mask, role, hasAntecedent: this.answer.question_class !== "advisory" });
  });

  #createMask(): ReturnType<typeof createMasker> {
    const { documents, answer, settings } = this;
    return createMasker(
      {
        numbers: documents.map(({ doc_number }) => doc_number),
        names: [
          ...documents.flatMap(({ title, section_title }) => [title, section_title ?? ""]),
          answer.procedure?.controlled_copy_location ?? "",
        ],
        passages: [...(answer.prerequisites_verbatim ?? []), ...settings.harmless],
      },
      (text) => this.read(text),
    );
  }
}

const MAX_PREREQUISITES = 50;
const MAX_TOPIC_LENGTH = 10_000;
