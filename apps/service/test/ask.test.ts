import { eq } from "drizzle-orm";
import { expect, it } from "vitest";
import { alarms, attempts } from "../src/db/schema";
import { parseDocument } from "../src/documents/parse";
import { storeDocuments } from "../src/documents/store";
import { testApp } from "./support/app";
import { onEachDatabase, useConnection } from "./support/databases";

const QUESTIONS = {
  historical: [
    "How did filter turbidity trend over the last 14 days?",
    "What was the average chlorine residual last week?",
    "What was the highest turbidity yesterday?",
    "How many times was the clearwell level below 50 in October?",
    "When did P-101 last trip?",
    "How many alarms were there each week?",
    "Which equipment had the most alarms last month?",
    "Show me the hourly pH and flow for the last 90 days",
    "What was the raw water temperature on 3 November?",
    "How did the pH trend yesterday?",
  ],
  reference: [
    "What is turbidity?",
    "What does AIT-401 measure?",
    "What is STD-010?",
    "What is the maximum coagulant dose?",
  ],
  procedural: ["How do I restart an intake pump?", "How do I run a jar test?", "How do I isolate a pump?"],
  advisory: [
    "Should I raise the chlorine dose to 1.5?",
    "What is the best clearwell level?",
    "Should we replace P-101 given its trips?",
  ],
  unclear: ["Is that normal?", "How many visitors came last week?", "🙂", "Should we repaint the fence?"],
};

onEachDatabase((backend) => {
  const connection = useConnection(backend);
  const audited = (headers) =>
    connection.db
      .select()
      .from(attempts)
      .where(eq(attempts.requestId, headers.get("x-request-id")));

  async function answer(question) {
    const { status, body, headers } = await testApp(connection.db).ask(question);
    expect(
      (await audited(headers)).map(({ outcome, findings }) => (outcome === "accepted" ? outcome : findings)),
    ).toEqual(["accepted"]);
    expect(status).toBe(200);
    return body;
  }

  const classed = Object.entries(QUESTIONS).flatMap(([name, questions]) =>
    questions.map((question) => [question, name]),
  );
  it.each(classed)("answers %j as %s at the first attempt", async (question, name) => {
    expect(await answer(question)).toMatchObject({ question, question_class: name, stub_mode: true });
  });

  it("counts what the alarm log holds, in the site's time zone", async () => {
    const inOctober = ({ time }) => time >= new Date("2025-09-30T23:00Z") && time < new Date("2025-11-01T00:00Z");
    const trips = (await connection.db.select().from(alarms).where(eq(alarms.type, "Trip"))).filter(inOctober);
    expect(await answer("How many pump trips were there last month?")).toMatchObject({
      answer: expect.stringContaining(`holds ${trips.length} trip alarms`),
      time_window: { start: "2025-10-01T00:00:00+01:00", end: "2025-10-31T23:59:59+00:00", timezone: "Europe/London" },
      used_fixture_data: true,
    });
  });

  it("identifies the revision in force, and gives none of its steps", async () => {
    const body = await answer("How do I backwash a filter?");
    expect(body.procedure).toMatchObject({
      doc_number: "SOP-301",
      revision: "3",
      authorising_role: "Operations Manager",
    });
    expect(body.prerequisites_verbatim).toContain("The clearwell level is above 55%.");
    expect(JSON.stringify(body)).not.toMatch(/valve|40%/);
  });

  it("quotes no step in answer to a reference question", async () => {
    const body = await answer("What is the washout valve?");
    expect(body.citations ?? []).toEqual([]);
    expect(body.answer).not.toMatch(/outlet|open/);
  });

  it("gives observations with their sample size, and limits with their source", async () => {
    const body = await answer("Should I raise the coagulant dose?");
    expect(body.evidence.map(({ sample_size }) => sample_size)).toEqual([721, 721, 721, 721]);
    expect(body.documented_limits).toMatchObject([
      { value: 15, unit: "mg/L", citation: { doc_number: "STD-020" } },
      { value: 45, unit: "mg/L", citation: { doc_number: "STD-020" } },
    ]);
  });

  it.each([
    [
      "How many trips were there in March 2019?",
      { rows: [], time_window: { description: expect.stringContaining("records run from 24 July 2025") } },
    ],
    ["What is the fluoride limit?", { citations: [] }],
    ["How do I replace the UV lamp?", { procedure: null }],
  ])("says that it found nothing for %j", async (question, fields) => {
    expect(await answer(question)).toMatchObject({
      ...fields,
      answer: expect.stringMatching(/\bno\b.*found|found no/i),
    });
  });

  it("falls back on plain wording when a document's own words fail the realizer guard", async () => {
    const text = "---\ndoc_number: N-1\nrevision: A\n---\n# Sludge\nThe sludge lagoon holds {volume} when full.";
    await storeDocuments(connection.db, [parseDocument(Buffer.from(text), "n-1.md")]);
    const body = await answer("What is the sludge lagoon?");
    expect(body).toMatchObject({ citations: [{ doc_number: "N-1" }], used_fixture_data: false });
    expect(body.answer).not.toContain("{volume}");
  });
});
