import { DateTime } from "luxon";
import { expect, it } from "vitest";
import { describeWindow, readWindow } from "./window";

// A Thursday.
const now = DateTime.fromISO("2025-11-20T10:30", { zone: "Europe/London" });
const untilNow = (start) => `${start} to 10:30 on 20 November 2025`;

it.each([
  ["How many trips?", untilNow("10:30 on 21 October 2025")],
  ["trips in the last 7 days", untilNow("10:30 on 13 November 2025")],
  ["flow over the past two weeks", untilNow("10:30 on 6 November 2025")],
  ["flow in the last 24h", untilNow("10:30 on 19 November 2025")],
  ["flow in the last week", untilNow("10:30 on 13 November 2025")],
  ["flow today", untilNow("00:00 on 20 November 2025")],
  ["flow this month", untilNow("00:00 on 1 November 2025")],
  ["trips since Monday", untilNow("00:00 on 17 November 2025")],
  ["trips since September", untilNow("00:00 on 1 September 2025")],
  ["filter 2 turbidity yesterday", "19 November 2025"],
  ["alarms last night", "18:00 on 19 November 2025 to 05:59 on 20 November 2025"],
  ["flow last week", "10 November 2025 to 16 November 2025"],
  ["flow last month", "1 October 2025 to 31 October 2025"],
  ["flow last weekend", "15 November 2025 to 16 November 2025"],
  ["flow 3 days ago", "17 November 2025"],
  ["flow on Friday", "14 November 2025"],
  ["flow last Tuesday", "18 November 2025"],
  ["filter 2 turbidity on 3 November", "3 November 2025"],
  ["flow on November 3rd", "3 November 2025"],
  ["flow on 03/11/2025", "3 November 2025"],
  ["flow on 25 December", "25 December 2024"],
  ["flow between 3 and 9 November", "3 November 2025 to 9 November 2025"],
  ["flow from 2025-10-01 to 2025-10-05", "1 October 2025 to 5 October 2025"],
  ["flow in December", "1 December 2024 to 31 December 2024"],
  ["flow in March 2019", "1 March 2019 to 31 March 2019"],
  ["flow in September and October", "1 September 2025 to 31 October 2025"],
  ["flow in Q3", "1 July 2025 to 30 September 2025"],
  ["trips in 2019", "1 January 2019 to 31 December 2019"],
  ["May I see the flow for last week?", "10 November 2025 to 16 November 2025"],
  ["turbidity above 0.3 in May", "1 May 2025 to 31 May 2025"],
])("reads %j", (question, described) => {
  expect(describeWindow(readWindow(question, now))).toBe(described);
});

it("keeps to the site's day, not to the server's", () => {
  const { start } = readWindow("flow yesterday", DateTime.fromISO("2025-11-20T08:00", { zone: "Pacific/Auckland" }));
  expect(start.toUTC().toISO()).toBe("2025-11-18T11:00:00.000Z");
});
