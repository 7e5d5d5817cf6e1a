import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { SENSORS } from "../src/plant";
import { queryHistory } from "../src/tools/query-history";
import { lookUpLimits, searchDocuments } from "../src/tools/search-documents";
import { embedded, scratchFolder, useConnection } from "./support/databases";
import { runClaimgate } from "./support/process";

const connection = useConnection(embedded);

// The catalog is made of real results, so it cannot drift from the tools. Add each new tool here.
it("has tools whose every kind of result passes `claimgate tools --strict`", async () => {
  const { db } = connection;
  const history = (measure, day) =>
    queryHistory(db, "Europe/London", {
      measures: [measure],
      timeDimensions: [{ dimension: "Readings.time", dateRange: [day, day] }],
    });
  const today = "2025-11-20";
  const search = async (text) => (await searchDocuments(db, { text, proceduresOnly: false, today })).result;
  const limits = async (tag) =>
    (
      await lookUpLimits(
        db,
        SENSORS.filter((sensor) => sensor.tag === tag),
        today,
      )
    ).result;
  const refusal = ({ content }, value) => ({ text: `${content.message} ${content.reason}`, value });

  const historyResults = [await history("Readings.count", "2025-11-03"), await history("Readings.count", "2019-01-01")];
  const searchResults = [await search("turbidity limit"), await search("fluoride")];
  const limitResults = [await limits("FIT-101"), await limits("TIT-101")];
  const refused = await history("Readings.mode", "2025-11-03");
  await db.execute("drop table readings, sections");
  const [historyDown, searchDown] = [await history("Readings.count", "2025-11-03"), await search("turbidity")];
  expect([refused, historyDown, searchDown].map(({ status }) => status)).toEqual(["invalid", "failure", "failure"]);

  const tools = [
    {
      name: "query_history",
      resultClass: "triage",
      results: historyResults,
      refusals: [refusal(refused, "Readings.mode"), refusal(historyDown, "Readings.count")],
    },
    {
      name: "search_documents",
      resultClass: "triage",
      results: searchResults,
      refusals: [refusal(searchDown, "turbidity")],
    },
    {
      name: "look_up_limits",
      resultClass: "triage",
      results: limitResults,
      refusals: [refusal(await limits("FIT-101"), "FIT-101")],
    },
  ];
  const file = join(scratchFolder(), "catalog.json");
  writeFileSync(file, JSON.stringify({ tools }));
  const { code, output } = await runClaimgate("tools", "--strict", "--rules=overclaim", "--json", file);
  expect(JSON.parse(output)).toMatchObject({ findings: [], checkedTools: 3, checkedResults: 6 });
  expect(code).toBe(0);
});
