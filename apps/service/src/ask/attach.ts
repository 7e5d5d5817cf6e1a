import type { Citation, Observation, RetrievedEvidence } from "@claimgate/contracts";
import type { Hit } from "../documents/revisions";
import type { Settings } from "../settings";
import type { Evidence, History } from "./evidence";
import { at } from "./tell/wording";

const NO_PROCEDURE = "This answer identifies no procedure. A related document is for another task or other equipment.";

/** The class, and the fields of its answer that no writer gets to supply. */
export function factsOf(evidence: Evidence, settings: Settings, isStub: boolean) {
  const flags = {
    used_fixture_data: evidence.calls.some(({ result }) => result.used_fixture_data),
    stub_mode: isStub,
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
    case "procedural": {
      const unnamed = { citations: evidence.related.map((document) => citation(document)), scope_banner: NO_PROCEDURE };
      const location = { controlled_copy_location: settings.CONTROLLED_COPY_LOCATION };
      return { questionClass, facts: { ...flags, ...location, ...(!evidence.procedure && unnamed) } };
    }
    default:
      return { questionClass, facts: flags };
  }
}

/** The documents as the contract sees them. It gets a procedure's steps, to tell whether an answer repeats them. */
export function retrievedOf({ questionClass, procedure, passages, related }: Evidence): RetrievedEvidence {
  // A decline states nothing, and the equipment that it offers comes from the plant's own list.
  if (questionClass === "unclear") return { citations: [] };
  // The top citation would be named as the procedure, so a related one is given as text alone.
  if (related.length > 0) {
    const titled = (document: Hit) => ({
      document,
      heading: `${document.docNumber} revision ${document.revision}`,
      text: document.title,
    });
    return { citations: [], chunks: related.map(titled).map(chunk) };
  }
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
    return ["latest", "average", "minimum", "maximum"].map((measure) => ({
      description: `${row["Readings.sensor"]}, ${measure === "latest" ? `latest, ${at(row["Readings.latestAt"])}` : measure}`,
      metric: `Readings.${measure}`,
      value: row[`Readings.${measure}`],
      unit: String(row["Readings.unit"]),
      ...sample,
    }));
  });
}
