import type { Citation, Observation, RetrievedEvidence } from "@claimgate/contracts";
import type { Hit } from "../documents/search";
import type { Settings } from "../settings";
import type { Evidence, History } from "./evidence";

/** The class, and the fields of its answer that no writer gets to supply. */
export function factsOf(evidence: Evidence, settings: Settings) {
  const flags = {
    used_fixture_data: evidence.calls.some(({ result }) => result.used_fixture_data),
    stub_mode: settings.MODEL_NAME === undefined,
  };
  const { questionClass, history } = evidence;
  switch (questionClass) {
    case "historical":
      return {
        questionClass,
        facts: { ...flags, query: history.query, rows: history.rows, time_window: history.window },
      };
    case "advisory":
      return { questionClass, facts: { ...flags, evidence: observationsOf(history) } };
    case "procedural":
      return { questionClass, facts: { ...flags, controlled_copy_location: settings.CONTROLLED_COPY_LOCATION } };
    default:
      return { questionClass, facts: flags };
  }
}

/** The documents as the contract sees them. It gets a procedure's steps, to tell whether an answer repeats them. */
export function retrievedOf({ procedure, passages }: Evidence): RetrievedEvidence {
  if (procedure) {
    const chunks = procedure.sections.map((section) => chunk({ document: procedure, ...section }));
    return { citations: [citation(procedure)], chunks };
  }
  const citations = [...new Set(passages.map(({ document }) => document.sourceFile))].flatMap((file) => {
    const own = passages.filter(({ document }) => document.sourceFile === file);
    return own[0] ? [citation(own[0].document, own.map(({ heading }) => heading).join("; "))] : [];
  });
  return { citations, chunks: passages.map(chunk) };
}

function citation(document: Hit, sectionTitle?: string): Citation {
  return {
    doc_number: document.docNumber,
    title: document.title,
    revision: document.revision,
    source_file: document.sourceFile,
    effective_date: document.effectiveDate,
    section_title: sectionTitle || null,
  };
}

function chunk({ document, heading, text }: { document: Hit; heading: string; text: string }) {
  return {
    source_file: document.sourceFile,
    text: `${heading}\n${text}`.trim(),
    authorising_role: document.authorisingRole,
  };
}

export function observationsOf(history: History | undefined): Observation[] {
  return (history?.rows ?? []).flatMap((row): Observation[] => {
    const sample = { sample_size: Number(row["Readings.count"] ?? row["Alarms.count"]), time_window: history?.window };
    if ("Alarms.count" in row) {
      const description = `${row["Alarms.equipment"]} alarms (${row["Alarms.type"]})`;
      return [{ description, metric: "Alarms.count", value: row["Alarms.count"], ...sample }];
    }
    return ["average", "minimum", "maximum"].map((measure) => ({
      description: `${row["Readings.sensor"]}, ${measure}`,
      metric: `Readings.${measure}`,
      value: row[`Readings.${measure}`],
      unit: String(row["Readings.unit"]),
      ...sample,
    }));
  });
}
