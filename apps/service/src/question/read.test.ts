import { DateTime } from "luxon";
import { describe, expect, it } from "vitest";
import { describeQuery } from "../history/describe";
import { planQuery } from "../history/plan";
import { describeWindow } from "../history/window";
import { readQuestion } from "./read";

// A Thursday.
const now = DateTime.fromISO("2025-11-20T10:30", { zone: "Europe/London" });
const read = (question, time = now) => readQuestion(question, time);
const periods = (question, time) => read(question, time).inquiry.periods.map(describeWindow).join(" | ");
const untilNow = (start) => `${start} to 10:30 on 20 November 2025`;

describe("periods", () => {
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
    ["alarms since 6am", untilNow("06:00 on 20 November 2025")],
    ["alarms since 0600", untilNow("06:00 on 20 November 2025")],
    ["alarms since 3pm", untilNow("15:00 on 19 November 2025")],
    ["alarms after October", untilNow("00:00 on 1 November 2025")],
    ["alarms this shift", untilNow("06:00 on 20 November 2025")],
    ["alarms before November", "the first record to 31 October 2025"],
    ["alarms by month", untilNow("the first record")],
    ["filter 2 turbidity yesterday", "19 November 2025"],
    ["alarms last night", "18:00 on 19 November 2025 to 05:59 on 20 November 2025"],
    ["avg flow overnight", "18:00 on 19 November 2025 to 05:59 on 20 November 2025"],
    ["what is the typical flow overnight", untilNow("10:30 on 21 October 2025")],
    ["flow yesterday afternoon", "12:00 on 19 November 2025 to 17:59 on 19 November 2025"],
    ["flow yesterday between 2pm and 4pm", "14:00 on 19 November 2025 to 16:00 on 19 November 2025"],
    ["flow at 3am last night", "02:01 on 20 November 2025 to 03:00 on 20 November 2025"],
    ["flow last week", "10 November 2025 to 16 November 2025"],
    ["min/max pH yesterday", "19 November 2025"],
    ["min and max pH last week", "10 November 2025 to 16 November 2025"],
    ["flow last month", "1 October 2025 to 31 October 2025"],
    ["flow last weekend", "15 November 2025 to 16 November 2025"],
    ["flow 3 days ago", "17 November 2025"],
    ["alarms since 2 hours ago", untilNow("08:30 on 20 November 2025")],
    ["flow this time yesterday", "09:31 on 19 November 2025 to 10:30 on 19 November 2025"],
    ["alarms for the week of 3 November", "3 November 2025 to 9 November 2025"],
    ["which pumps have never tripped", untilNow("the first record")],
    ["flow on Friday", "14 November 2025"],
    ["flow last Tuesday", "18 November 2025"],
    ["flow from Monday to Wednesday last week", "10 November 2025 to 12 November 2025"],
    ["filter 2 turbidity on 3 November", "3 November 2025"],
    ["flow on November 3rd", "3 November 2025"],
    ["flow on 03/11/2025", "3 November 2025"],
    ["flow on 25 December", "25 December 2024"],
    ["flow between 3 and 9 November", "3 November 2025 to 9 November 2025"],
    ["flow from 2025-10-01 to 2025-10-05", "1 October 2025 to 5 October 2025"],
    ["flow in December", "1 December 2024 to 31 December 2024"],
    ["flow in March 2019", "1 March 2019 to 31 March 2019"],
    ["flow in Q3", "1 July 2025 to 30 September 2025"],
    ["trips in 2019", "1 January 2019 to 31 December 2019"],
    ["May I see the flow for last week?", "10 November 2025 to 16 November 2025"],
    ["turbidity above 0.3 in May", "1 May 2025 to 31 May 2025"],
    ["compare flow on Monday to Tuesday", "17 November 2025 | 18 November 2025"],
    ["trips yesterday vs the day before", "19 November 2025 | 18 November 2025"],
  ])("reads %j", (question, described) => {
    expect(periods(question)).toBe(described);
  });

  it("takes overnight, in the evening, as the night that has passed", () => {
    expect(periods("trips overnight", now.set({ hour: 22 }))).toBe(periods("trips last night"));
  });

  it("keeps to the site's day, not to the server's", () => {
    const { inquiry } = read("flow yesterday", DateTime.fromISO("2025-11-20T08:00", { zone: "Pacific/Auckland" }));
    expect(inquiry.periods[0].start.toUTC().toISO()).toBe("2025-11-18T11:00:00.000Z");
  });
});

it.each([
  ["turbidity on filter two yesterday", "sensor is Filter 2 turbidity,"],
  ["turbidity on filter 1 or 3", "sensor is Filter 1 turbidity or Filter 3 turbidity,"],
  ["turbidity yesterday except filter 2", "is Raw water turbidity, Filter 1 turbidity or Filter 3 turbidity,"],
  ["what did ait-402 read", "sensor is Treated water pH,"],
  ["pH and the clearwell today", "sensor is Treated water pH or Clearwell level,"],
  ["how often was the flow above 1,200?", "value is above 1200,"],
  ["was the pH below 7 or above 8?", "either the value is below 7, or the value is above 8,"],
  ["average flow at night last week", "hour of the day is 18:00, 19:00, 20:00, 21:00, 22:00, 23:00, 00:00, 01:00"],
  ["what is the clearwell level?", "The latest value and time of the latest of"],
  ["how many times did P-101 trip", "equipment is Intake pump P-101; and the type is Trip,"],
  ["faults on pump 2", "equipment is Intake pump P-102,"],
  ["pH alarms", "type contains pH,"],
  ["high chlorine alarms", "type contains high residual,"],
  ["alarms excluding trips", "type is not Trip,"],
  ["alarms not on filter 2, last 14 days", "equipment is not Filter 2,"],
  ["turbidity coming off filter 3 today", "sensor is Filter 3 turbidity,"],
  ["alarms except P-101 trips", "either the equipment is not Intake pump P-101, or the type is not Trip,"],
  ["P-101 trips and filter 2 alarms", "Intake pump P-101 and the type is Trip, or the equipment is Filter 2,"],
  ["alarms longer than 20 minutes", "length in minutes is above 20,"],
  ["when did each pump last trip", "time of the latest of the alarms where"],
  ["what is the average flow at 8am", "hour of the day is 08:00,"],
  ["alarms over 2 hours", "length in minutes is above 120,"],
  ["what level is the chlorine at", "sensor is Chlorine residual,"],
  ["pump failures last month", "the type is Trip,"],
  ["which pump had the longest trip", "with the greatest total minutes active."],
  ["what hour has the most alarms", "for each hour of the day."],
  ["how many alarms last month and how many were trips", "for each type."],
  ["weekly alarms", "of all alarms, for each week."],
  ["which filter was in alarm the longest", "for each equipment."],
  ["which filter had the most alarms", "for each equipment."],
  ["the last trip in October", "keeping the 5 with the greatest time."],
])("queries %j", (question, words) => {
  expect(describeQuery(planQuery(read(question).inquiry))).toContain(words);
});

it.each([
  ["how many visitors came last week", ["visitors"]],
  ["how many times did P-999 trip", ["p-999"]],
  ["turbidity on filter 12", ["filter 12"]],
  ["how many times did the blower trip", ["blower"]],
  ["how many alarms were acknowledged", ["acknowledged"]],
  ["what was the head loss on filter 3", ["head loss"]],
  ["turbidity in the clearwell yesterday", ["clearwell"]],
  ["the coagulant flow yesterday", ["flow"]],
  ["the chlorine dose yesterday", ["dose"]],
  ["total flow yesterday", ["total"]],
  ["flow above 3 NTU yesterday", ["above 3 ntu"]],
  ["raw turbidity when filter 2 was above 0.2", ["when"]],
  ["the second highest flow last week", ["second"]],
  ["how does the flow today compare to the monthly average", ["compare to"]],
  ["what does chlorine residual mean", ["mean"]],
  ["what did we do about the P-101 trip", ["do"]],
  ["alarms not on Monday", ["not"]],
  ["flow in November 0000", ["0000"]],
  ["flow on 31 November", ["31 november"]],
  ["flow in March 2031", ["march 2031"]],
  ["alarms last month excluding Monday", ["excluding"]],
  ["was the average flow above 400 yesterday", ["average"]],
  ["how long was the chlorine in spec last week", ["how long"]],
  ["how many hours was the chlorine above the minimum last week", ["how many hours"]],
  ["was the level below 45 for 3 hours", ["3 hours"]],
  ["flow of alum yesterday", ["alum"]],
  ["filter inlet turbidity", ["inlet"]],
  ["any sensor faults last week", ["sensor"]],
  ["how much chlorine do I need", ["need"]],
  ["last alarm of each type", ["last"]],
  ["longest trip for each pump", ["longest"]],
  ["total alarms in September and October", ["total"]],
  ["alarms every Monday", ["monday"]],
  ["alarms by 6am yesterday", ["6am"]],
  ["alarms this Friday", ["this friday"]],
  ["alarms from 1 November", ["from 1 november"]],
  ["alarms through October", ["through october"]],
  ["alarms two weeks ago", ["2 weeks ago"]],
])("does not read %j, and names %j", (question, words) => {
  expect(read(question)).toMatchObject({ kind: "unread", words });
});

it.each([
  ["which day had the lowest peak flow last week", "one statistic of another"],
  ["biggest rise in raw turbidity in October", "one statistic of another"],
  ["which filter varied the most last week", "one statistic of another"],
  ["pH at 3pm on Monday and Tuesday", "which of the days"],
  ["is P-101 tripped", "not which are on now"],
  ["are there any alarms", "not which are on now"],
  ["P-101 trips in September and P-102 trips in October", "not both"],
  ["were there more pump alarms than filter alarms in October", "not groups"],
])("knows each word of %j, and says why it is not read", (question, reason) => {
  expect(read(question)).toMatchObject({ kind: "unread", reason: expect.stringContaining(reason) });
});

it("reads no question that gains a word it does not know, wherever that stands", () => {
  for (const question of ["how many trips on P-101 last month", "highest filter 2 turbidity since 6am"]) {
    expect(read(question).kind).toBe("history");
    const words = question.split(" ");
    for (let at = 0; at <= words.length; at++) {
      expect(read(words.toSpliced(at, 0, "unplanned").join(" ")).words.join()).toContain("unplanned");
    }
  }
});

it.each([
  ["What is the minimum raw water flow?", { kind: "limits", limit: { side: "low", isAlarm: false } }],
  ["What is the low chlorine alarm level?", { kind: "limits", limit: { side: "low", isAlarm: true } }],
  ["What was the minimum raw water flow?", { kind: "history" }],
  ["What is turbidity?", { kind: "unread" }],
  ["What is the clearwell?", { kind: "unread" }],
])("tells a reading from a limit and a definition in %j", (question, reading) => {
  expect(read(question)).toMatchObject(reading);
});
