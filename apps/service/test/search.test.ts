import { expect, it } from "vitest";
import { parseDocument } from "../src/documents/parse";
import { findDocuments } from "../src/documents/search";
import { storeDocuments } from "../src/documents/store";
import { onEachDatabase, useConnection } from "./support/databases";

onEachDatabase((backend) => {
  const connection = useConnection(backend);

  async function top(text, proceduresOnly = true, today = "2025-11-20") {
    const { hits } = await findDocuments(connection.db, { text, proceduresOnly, today });
    return hits[0] && `${hits[0].docNumber}/${hits[0].revision}`;
  }

  function store(revision, fields = "", number = "WI-7") {
    const text = `---\ndoc_number: ${number}\nrevision: ${revision}\n${fields}\n---\n# Flushing a Hydrant\n## Steps\n1. Open it.`;
    return storeDocuments(connection.db, [parseDocument(Buffer.from(text), `${number}.md`)]);
  }

  it.each([
    ["How do I backwash filter 2?", "SOP-301/3"],
    ["P-101 has tripped, how do I restart it?", "SOP-101/4"],
    ["steps to swap the chlorine drum", "SOP-401/5"],
    ["walk me through SOP-201", "SOP-201/2"],
    ["How do I lock out the dosing pump?", "SOP-601/3"],
    ["What do I do if the chlorine residual is low?", "SOP-402/2"],
    ["How do I calibrate the turbidity meter?", "SOP-302/1"],
    ["How do I lock out the coagulant pump?", "SOP-601/3"],
    ["How do I run a jar test on raw water?", "SOP-201/2"],
    ["What's the process for backwashing a filter?", "SOP-301/3"],
    ["Which SOP covers lockout tagout?", "SOP-601/3"],
    ["What do I do if the low chlorine alarm goes off?", "SOP-402/2"],
    ["How do I start P-101 after a trip?", "SOP-101/4"],
    ["How do I deal with a P-101 trip?", "SOP-101/4"],
    ["How do I start a backwash?", "SOP-301/3"],
    ["How do I start P-102?", undefined],
    ["How do I trip P-101?", undefined],
    ["How do I set the low chlorine alarm?", undefined],
    ["How do I drop the chlorine residual?", undefined],
    ["What is the pump maintenance procedure?", undefined],
    ["How do I start P-101 after maintenance?", undefined],
    ["How do I repair the coagulant pump?", undefined],
    ["How do I calibrate the pH meter?", undefined],
    ["How do I calibrate the chlorine analyser?", undefined],
    ["How do I clean the clearwell?", undefined],
    ["How do I restart the coagulant pump?", undefined],
    ["How do I replace the chlorine pump?", undefined],
    ["How do I switch off the chlorine?", undefined],
    ["How do I handle chlorine?", undefined],
    ["How do I backwash filter 7?", undefined],
    ["How do I replace the UV lamp?", undefined],
    ["How do I grease the intake pump bearings?", undefined],
    ["How do I do it?", undefined],
    ["a:* & !b | 'c\\' <-> http://x.test/it's", undefined],
  ])("takes the procedure for %j to be %s", async (text, found) => {
    expect(await top(text)).toBe(found);
  });

  it.each([
    ["What is turbidity?", "REF-002/4"],
    ["What is the turbidity limit?", "STD-010/6"],
    ["How big is the clearwell?", "REF-001/2"],
    ["What is the fluoride limit?", undefined],
    ["What is pH?", undefined],
    ["What is a trip?", undefined],
    ["What is the flash mixer?", undefined],
    ["How much coagulant have we got?", undefined],
    ["What does tag LT-204 measure?", undefined],
  ])("takes the document for %j to be %s", async (text, found) => {
    expect(await top(text, false)).toBe(found);
  });

  it("finds only the revision in force, in whatever order they came", async () => {
    await store("10");
    await store("9");
    expect(await top("flush a hydrant")).toBe("WI-7/10");
    await store("11", "effective_date: 2026-01-01");
    expect(await top("flush a hydrant")).toBe("WI-7/10");
    expect(await top("flush a hydrant", true, "2026-01-01")).toBe("WI-7/11");
    await store("10", "status: withdrawn");
    expect(await top("flush a hydrant")).toBeUndefined();
  });

  it.each([
    ["future-dated", "9", "effective_date: 2026-01-01"],
    ["superseded", "1", "status: superseded"],
    ["superseded and dated later", "1", "status: superseded\neffective_date: 2025-10-01"],
  ])("keeps the revision in force when one that is %s comes", async (_, revision, fields) => {
    await store(revision, fields, "SOP-201");
    expect(await top("SOP-201")).toBe("SOP-201/2");
  });

  it("takes a number in another case for the same document", async () => {
    await store("7", "", "sop-601");
    await store("8", "", "SOP-601");
    const { searched } = await findDocuments(connection.db, { text: "", proceduresOnly: false, today: "2025-11-20" });
    expect(searched.filter(({ docNumber }) => /601/.test(docNumber))).toMatchObject([{ revision: "8" }]);
  });

  it("lets a team's document displace a demo document of the same number", async () => {
    await store("1", "", "SOP-301");
    expect(await top("SOP-301")).toBe("SOP-301/1");
  });
});
