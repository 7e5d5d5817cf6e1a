import type {
  Citation,
  DocumentedLimit,
  Draft,
  Observation,
  ProcedureIdentity,
  RetrievedEvidence,
  TimeWindow,
} from "./schemas";

/** What the caller may supply for any class. */
export interface CommonFacts {
  /** Defaults to the retrieved citations. */
  citations?: readonly Citation[];
  used_fixture_data?: boolean;
  stub_mode?: boolean;
}

/** The fields of each class that come from the caller, never from the model. */
export interface Facts {
  unclear: CommonFacts;
  historical: CommonFacts & { query: object; rows: readonly object[]; time_window: TimeWindow };
  reference: CommonFacts;
  advisory: CommonFacts & { evidence: readonly Observation[]; scope_banner?: string };
  procedural: CommonFacts & { controlled_copy_location: string; scope_banner?: string };
}

/** The identity of the top citation, built from retrieved evidence alone. No citation gives `null`. */
export function identifyProcedure(
  evidence: RetrievedEvidence | undefined,
  controlledCopyLocation: string,
): ProcedureIdentity | null {
  const top = evidence?.citations?.[0];
  if (!top) return null;
  const chunk = evidence.chunks?.find(
    ({ source_file, authorising_role }) => source_file === top.source_file && authorising_role?.trim(),
  );
  return {
    doc_number: top.doc_number,
    title: top.title.trim() === "" ? top.source_file : top.title,
    revision: top.revision,
    effective_date: top.effective_date || null,
    authorising_role: chunk?.authorising_role ?? null,
    controlled_copy_location: controlledCopyLocation,
  };
}

/** Gives each limit the retrieved citation of its file. A limit whose file was not retrieved is dropped. */
export function citeLimits(
  limits: readonly Draft<"advisory">["documented_limits"][number][],
  evidence: RetrievedEvidence | undefined,
): DocumentedLimit[] {
  return limits.flatMap(({ description, value, unit, source_file }) => {
    const citation = evidence?.citations?.find((retrieved) => retrieved.source_file === source_file);
    return citation ? [{ description, value, unit, citation }] : [];
  });
}

interface Parts {
  questionClass: string;
  question: string;
  facts?: CommonFacts & Partial<Facts["historical"] & Facts["procedural"]>;
  evidence?: RetrievedEvidence | undefined;
}

/** Builds a payload from the caller's facts and the `written` keys of a draft. Whatever else the draft holds is ignored. */
export function assemble(
  { questionClass, question, facts = {}, evidence }: Parts,
  draft: unknown,
  written: readonly string[],
): Record<string, unknown> {
  const fields = isObject(draft) ? Object.entries(draft).filter(([key]) => written.includes(key)) : [];
  const { controlled_copy_location, ...supplied } = facts;
  const payload: Record<string, unknown> = {
    ...supplied,
    ...Object.fromEntries(fields),
    citations: facts.citations ?? evidence?.citations ?? [],
    question,
    question_class: questionClass,
  };
  if (Array.isArray(facts.rows)) payload.row_count = facts.rows.length;
  if (questionClass === "procedural")
    payload.procedure = identifyProcedure(evidence, controlled_copy_location as string);
  if (questionClass === "advisory" && Array.isArray(payload.documented_limits)) {
    // The schema judges the rest of each limit; an entry that is no object has no file, so it is dropped.
    payload.documented_limits = citeLimits(
      payload.documented_limits.filter(isObject) as Draft<"advisory">["documented_limits"],
      evidence,
    );
  }
  return payload;
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
