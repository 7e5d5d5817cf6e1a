import { describe, expect, it } from "vitest";
import { demoHour, HOUR } from "../src/demo/history";
import { parseDocument } from "../src/documents/parse";
import { storeDocuments } from "../src/documents/store";
import { testApp } from "./support/app";
import { onEachDatabase, useConnection } from "./support/databases";
import { NOW } from "./support/fixed";

// The expected figures are worked out from the generator, and not by any query.
const LAST_HOUR = Math.floor(+NOW / HOUR);
const HOURS = Array.from({ length: 120 * 24 + 1 }, (_, back) => demoHour(LAST_HOUR - back)).reverse();
const OCTOBER = ["2025-09-30T23:00Z", "2025-11-01T00:00Z"];
const within =
  ([from, to]) =>
  ({ time }) =>
    time >= new Date(from) && time < new Date(to);
const alarmsIn = (period) => HOURS.flatMap(({ alarms }) => alarms).filter(within(period));
const valuesOf = (tag, period) =>
  HOURS.flatMap(({ readings }) => readings)
    .filter((reading) => reading.tag === tag)
    .filter(within(period))
    .map(({ value }) => value);
const tripsIn = (period) => alarmsIn(period).filter(({ type }) => type === "Trip");
const minutesOf = (alarms) => alarms.reduce((sum, { minutesActive }) => sum + minutesActive, 0);
const JULY = ["2025-06-30T23:00Z", "2025-07-31T23:00Z"];
const ALWAYS = ["2000-01-01", "2100-01-01"];

onEachDatabase((backend) => {
  const connection = useConnection(backend);
  const ask = async (question) => (await testApp(connection.db).ask(question)).body;
  const trips = tripsIn(OCTOBER);

  it.each([
    ["How many pH alarms last month?", "No pH alarms were found in October 2025."],
    ["Alarms last month excluding trips?", `holds ${alarmsIn(OCTOBER).length - trips.length} alarms other than trip`],
    ["How many alarms before November?", `holds ${alarmsIn(["2000-01-01", OCTOBER[1]]).length} alarms`],
    ["Was turbidity higher on filter 1 or 2?", "Filter 2 turbidity had the highest average."],
    ["What is the current clearwell level?", `read ${valuesOf("LIT-501", ALWAYS).at(-1)}% at 10:00 on 20 November`],
    ["What was the lowest chlorine in October?", `residual was ${Math.min(...valuesOf("AIT-401", OCTOBER))} mg/L, at`],
    ["Trips in September vs October?", `holds ${trips.length} trip alarms in October 2025`],
    ["Which pump tripped least in October?", "The lowest count was 0, for"],
    ["What was the first alarm in October?", `on ${alarmsIn(OCTOBER).sort((a, b) => a.time - b.time)[0].equipment} at`],
    ["Was the flow over the limit in October?", "No readings of raw water flow above 520 m3/h were found"],
    [
      "Was the clearwell below its alarm level in October?",
      `below 43% in ${valuesOf("LIT-501", OCTOBER).filter((value) => value < 43).length} reading`,
    ],
    ["Was the flow out of range in October?", "No readings of raw water flow above 520 m3/h or below 180 m3/h"],
    ["When was the first trip?", "the first was a trip alarm"],
    [
      "What was the longest alarm in October?",
      `active for ${Math.max(...alarmsIn(OCTOBER).map(({ minutesActive }) => minutesActive))} minutes`,
    ],
    ["Low chlorine alarm just came in, what do I do?", "The procedure is SOP-402"],
    ["What do I need for a low chlorine alarm?", "The procedure is SOP-402"],
    ["Restarting P-101", "The procedure is SOP-101"],
    ["What pH do we have to keep the treated water between?", "Minimum treated water pH: 6.8"],
    ["How do I prime the blower?", "did not match “prime”."],
    ["Morning, what was the average pH over the last 24 hours?", "over 24 readings"],
    ["Does filter 3 need a backwash?", "ilter 3 turbidity"],
    ["How do I start P-102?", "No procedure was found"],
    ["What's SOP 601 about?", "The procedure is SOP-601"],
    ["Which revision of the backwash procedure is current?", "SOP-301 revision 3"],
    ["Which month had the fewest trips?", `lowest count was ${tripsIn(JULY).length} in July`],
    ["Which month had the fewest trips?", "only part of its opening and closing month"],
    [
      "Average trip duration in October vs September",
      `${+(minutesOf(trips) / trips.length).toFixed(1)} minutes on average`,
    ],
    ["Was the downtime higher in October or September?", "The total was higher"],
    ["Is the clearwell low?", "within the limits of 35% and 95%"],
    ["Was the flow below the limit in October?", "above 520 m3/h or below 180 m3/h"],
    ["Were the pH and temperature within limits last week?", "leaves out raw water temperature"],
    ["When is the flow highest?", "in the hour from 12:00"],
    ["What is the turbidity limit and the alarm level?", "0.3 NTU” and “High turbidity alarm level: 0.2 NTU"],
    ["Which day had the most alarms in October?", "The highest count was"],
    ["Daily average flow this week", "only part of its closing day"],
    ["What's the max turbidity allowed off the filters?", "Maximum filter turbidity: 0.3 NTU"],
    ["What is the minimum raw water flow?", "Minimum raw water flow: 180 m3/h"],
    ["What is the high level alarm for the clearwell?", "found no matching passage"],
    ["What is the maximum raw water turbidity allowed?", "found no matching passage"],
    ["Is there a limit on raw turbidity?", "found no matching passage"],
    ["Which pump doses the coagulant?", "P-201 doses alum"],
    ["When did P-101 and P-102 last trip?", "for Intake pump P-102"],
    ["How often do turbidity meters need calibrating?", "once every 3 months"],
  ])("answers %j", async (question, words) => {
    expect((await ask(question)).answer).toContain(words);
  });

  it.each([
    ["What dose should I use?", "could not tell which measurement"],
    ["What was the flow in November 0000?", "“0000”"],
    ["How many alarms on P-101 were acknowledged last week?", "“acknowledged”"],
    ["What was the turbidty yesterday?", "“turbidty”"],
    ["What pH range are we supposed to stay in?", "stay"],
    ["Have we had any fire alarms this year?", "“fire”"],
    ["Which pump is on duty?", "“duty”"],
    ["What is the turbidity before the filters?", "“before”"],
    ["Is filter 2 in service?", "“service”"],
    ["How often should the filters be backwashed?", "“backwashed”"],
    ["When is the next jar test due?", "“next jar test due”"],
    ["Max raw turbidity", "no such limit"],
    ["Is P-101 tripped?", "not which are on now"],
    ["How is the plant doing?", "could not match"],
    ["What is the pump doing?", "could not match"],
    ["Is the turbidity meter calibrated?", "“calibrated”"],
    ["Which filter has no alarms?", "“no”"],
    ["What happens after coagulation?", "“coagulation”"],
    ["Why do we dose alum?", "“why”"],
    ["What tripped P-101?", "does not record what caused"],
    ["How many days without alarms last month?", "not those that had none"],
    ["How long was the plant down last month?", "“down”"],
    ["What should the raw water pH be?", "“raw water ph”"],
    ["What was the max flow yesterday and is that within the licence?", "“licence”"],
  ])("declines %j, and offers questions that it does answer", async (question, words) => {
    const body = await ask(question);
    expect(body).toMatchObject({ question_class: "unclear", answer: expect.stringContaining(words) });
    expect(body.candidate_interpretations).not.toEqual([]);
    for (const offered of body.candidate_interpretations) {
      expect((await ask(offered)).question_class).toMatch(/historical|reference/);
    }
  });

  it.each([
    ["Start intake pump P-102", "How do I start intake pump P-102?"],
    ["Could you restart P-101, please?", "How do I restart P-101?"],
    ["Raise the chlorine dose", "How do I raise the chlorine dose?"],
  ])("declines the order %j, and offers the question of how it is done", async (order, offered) => {
    expect(await ask(order)).toMatchObject({
      question_class: "unclear",
      answer: expect.stringContaining("cannot operate the plant"),
      candidate_interpretations: [offered],
    });
    expect((await ask(offered)).question_class).toBe("procedural");
  });

  it.each([
    ["How do I backwash a filter by hand?", "“hand”", "SOP-301"],
    ["What do I do if the hypo runs out?", "could not tell whether", "SOP-401"],
    ["How do I connect a new hypo drum?", "“connect”", "SOP-401"],
    ["How do I flush filter 2?", "“flush”", "SOP-301"],
    ["What's the LOTO procedure?", "could not tell whether", "SOP-601"],
    ["What do I do after a backwash?", "could not tell whether", "SOP-301"],
    ["how do i do a jar tset", "“tset”", "SOP-201"],
    ["Fitter's coming to work on the coag pump, how do I lock it off?", "“fitter”", "SOP-601"],
    ["I have never checked a turbidimeter against the standard. Where do I find the method?", "“never”", "SOP-302"],
    ["residual is 0.55, do I need to shut the works down?", "“0.55”", "SOP-402"],
  ])(
    "offers the procedure that nearly fits %j, and does not say that there is none",
    async (question, words, number) => {
      const body = await ask(question);
      expect(body).toMatchObject({ question_class: "unclear", answer: expect.stringContaining(words) });
      expect((await ask(body.candidate_interpretations[0])).answer).toContain(`The procedure is ${number}`);
    },
  );

  it("offers a misspelt question mended", async () => {
    const body = await ask("wat was the avg turbidty on filter 1 yesterdy");
    expect(body.candidate_interpretations[0]).toBe("what was the avg turbidity on filter 1 yesterday");
  });

  it("offers a procedure for other equipment as related, with no prerequisites and no claim to name it", async () => {
    const body = await ask("How do I calibrate the chlorine analyser?");
    expect(body).toMatchObject({ procedure: null, prerequisites_verbatim: [] });
    expect(body.citations[0].doc_number).toBe("SOP-302");
    expect(body.scope_banner).toContain("identifies no procedure");
  });

  describe("prerequisites", () => {
    it.each([
      [
        "None of the following is true:\n\n- The main is live.\n- It is icy.",
        ["None of the following is true:\n- The main is live.\n- It is icy."],
      ],
      [
        "- The key is at hand.\n\n### Never when\n\n- The main is live.\n\n### Traffic\n\n- Cones are out.",
        ["The key is at hand.", "Never when\n- The main is live.", "Traffic\n- Cones are out."],
      ],
      [
        "- Neither of these holds:\n  - The main is live.\n  - It is icy.\n- The key is at hand.",
        ["Neither of these holds:\n  - The main is live.\n  - It is icy.", "The key is at hand."],
      ],
    ])("stay whole in %j", async (section, expected) => {
      const text = `---\ndoc_number: WI-7\nrevision: 1\n---\n# Flushing a Hydrant\n## Prerequisites\n${section}\n## Steps\n1. Open it.`;
      await storeDocuments(connection.db, [parseDocument(Buffer.from(text), "wi-7.md")]);
      expect((await ask("How do I flush a hydrant?")).prerequisites_verbatim).toEqual(expected);
    });
  });
});
