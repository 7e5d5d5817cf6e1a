import { expect, it } from "vitest";
import { alarms } from "../src/db/schema";
import { demoHour, HOUR } from "../src/demo/history";
import { addDemoData, removeDemoData } from "../src/demo/seed";
import { queryHistory } from "../src/tools/query-history";
import { onEachDatabase, useConnection } from "./support/databases";
import { NOW } from "./support/fixed";

const during = (dateRange, rest = {}) => [{ dimension: "Readings.time", dateRange, ...rest }];
const flow = (rest = {}) => ({
  measures: ["Readings.count"],
  filters: [{ member: "Readings.tag", operator: "equals", values: ["FIT-101"] }],
  timeDimensions: during(["2025-11-03", "2025-11-03"]),
  ...rest,
});

onEachDatabase((backend) => {
  const connection = useConnection(backend);
  const run = (query, zone = "Europe/London") => queryHistory(connection.db, zone, query);

  it("aggregates the readings of the site's day", async () => {
    const firstHour = Date.parse("2025-11-03T00:00+13:00") / HOUR;
    const values = Array.from({ length: 24 }, (_, hour) => demoHour(firstHour + hour).readings[0].value);
    const query = flow({ measures: ["Readings.count", "Readings.average", "Readings.maximum"] });
    const { result, used_fixture_data } = await run(query, "Pacific/Auckland");
    expect(result.rows).toEqual([
      {
        "Readings.count": 24,
        "Readings.average": expect.closeTo(values.reduce((sum, value) => sum + value) / 24, 2),
        "Readings.maximum": Math.max(...values),
      },
    ]);
    expect(used_fixture_data).toBe(true);
  });

  it("gives the day on which the clocks go back its 25 hours", async () => {
    const { result } = await run(
      flow({ timeDimensions: during(["2025-10-25", "2025-10-26"], { granularity: "day" }) }),
    );
    expect(result.rows).toEqual([
      { "Readings.time": "2025-10-25", "Readings.count": 24 },
      { "Readings.time": "2025-10-26", "Readings.count": 25 },
    ]);
  });

  it("orders, limits, and says that there is more", async () => {
    const filters = [{ member: "Readings.value", operator: "gt", values: ["0.5"] }];
    const { result } = await run(
      flow({ filters, dimensions: ["Readings.tag"], order: { "Readings.tag": "desc" }, limit: 1 }),
    );
    expect(result).toEqual({ rows: [{ "Readings.tag": "TIT-101", "Readings.count": 24 }], has_more: true });
  });

  it("takes SQL in a value as a value, and reports an absence with its period", async () => {
    const filters = [{ member: "Readings.tag", operator: "equals", values: ["x') or ('1' = '1"] }];
    expect(await run(flow({ filters }))).toMatchObject({
      af_absent: true,
      period: { queried: { from: "2025-11-03T00:00:00.000Z" }, held: { to: "2025-11-20T10:00:00.000Z" } },
    });
  });

  it.each([
    [{ measures: ["Attempts.count"] }, "expected members of one of Readings, Alarms"],
    [{ measures: ["Readings.count", "Alarms.count"] }, '"Alarms.count" is not allowed'],
    [{ dimensions: ["Readings.constructor"] }, '"Readings.constructor" is not allowed'],
    [{ order: { '1"; --': "asc" } }, "is not allowed"],
    [{ filters: [{ member: "Readings.value", operator: "gt", values: ["1 or true"] }] }, "expected a number"],
    [{ filters: [{ member: "Readings.tag", operator: "gt", values: ["A"] }] }, "expected a numeric dimension"],
    [{ timeDimensions: during(["2025-11-04", "2025-11-03"]) }, "the earlier time first"],
    [{ timeDimensions: during(["2025-11-03T00:00:00Z", "2025-11-04"]) }, "dateRange"],
    [{ timeDimensions: [] }, "timeDimensions"],
    [{ segments: [] }, "segments"],
  ])("refuses %j", async (change, reason) => {
    expect(await run(flow(change))).toMatchObject({
      status: "invalid",
      content: { reason: expect.stringContaining(reason) },
    });
  });

  it("keeps real rows apart from demo rows", async () => {
    const { db } = connection;
    await db.insert(alarms).values({ time: NOW, equipment: "Gate", type: "Trip", minutesActive: 5 });
    await removeDemoData(db);
    await addDemoData(db, NOW);
    const timeDimensions = [{ dimension: "Alarms.time", dateRange: ["2025-01-01", "2025-12-31"] }];
    expect(await run({ measures: ["Alarms.count"], timeDimensions })).toMatchObject({
      result: { rows: [{ "Alarms.count": 1 }] },
      used_fixture_data: false,
    });
  });
});
