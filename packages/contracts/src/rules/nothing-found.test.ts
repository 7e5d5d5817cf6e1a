import { describe, expect, it } from "vitest";
import { lines } from "../../../../test/support/lines";
import { checkAnswer } from "../index";
import { advisory, historical, procedural, reference } from "./examples";

describe.each([
  {
    rule: "zero_rows_not_declared",
    example: (answer) => historical(answer, []),
    says: `None.
      No.
      Good news: the count is zero.
      The kiln had a clean May, without a single failure.
      I ran the query for May. It came back with nothing.
      I ran the query for May. There's nothing there.
      I ran the query for May. Not one firing is listed as failed.
      I ran the query for May. The log has no entries for it.
      I ran the query for May. It doesn't look like any failed.
      I ran the query for May and drew a blank.
      I have nothing to show for May.
      Thanks. I ran the report for May, and nothing came back.
      There weren't any.
      It never happened in May.
      No such failures appear in the history.
      Failed firings: 0
      The records for May are empty.
      May's log is blank on that.
      I wasn't able to find a failed firing.
      The data doesn't show any.
      May was failure-free.
      I checked May. The kiln did not fail.
      I checked May. The kiln did not stop once.
      The history is bare for that period.
      Sorry, no dice: the search matched zilch.`,
    doesNot: `No problem! The failures are listed below.
      The failures were not serious.
      Most failures were in the east kiln, and none of them caused damage.
      Failures were concentrated in the first week. Nothing unusual otherwise.
      The failures did not affect deliveries.
      I don't have the causes, but the failures clustered on Mondays.
      Failures rose in May. If there are no more, June will look better.
      There is no doubt that failures rose.
      There was no clear pattern to the failures.
      Failures happened mostly at night, with no injuries reported.
      Repairs were no slower than usual.
      The kiln dipped briefly but recovered with no alarms.
      Not many firings failed.`,
  },
  {
    rule: "uncited_reference",
    example: (answer) => reference(answer, { citations: [] }),
    says: `I found nothing on that.
      Nothing in the library covers that kiln.
      That isn't covered in the documents I can see.
      I don't have any information on that kiln.
      The search turned up no relevant documents.
      I wasn't able to track down a source.
      I have no source for that.
      That kiln isn't mentioned anywhere in the indexed material.
      Neither manual says.
      My search didn't return anything useful.
      I can't point to a document that states it.
      I looked through the manuals and couldn't find anything that mentions it.
      No luck, I'm afraid.
      The library has nothing on it.
      I see no mention of it.`,
    doesNot: `There is no upper limit on that kiln.
      “No fault found” means that the workshop could not reproduce it.
      No permit is needed for it.
      It has no thermocouple, so nothing is recorded automatically.
      The kiln does not return to idle by itself.
      The standard does not allow firing above cone ten.
      No records need to be kept for test firings.
      You won't find a hotter kiln on site.
      The display shows nothing when it is idle.`,
  },
  {
    rule: "no_procedure_no_refusal",
    example: (answer) => procedural(answer, { procedure: null }),
    says: `I couldn't find one.
      There isn't an approved procedure for that.
      I don't have a procedure for this kiln.
      Nothing in the library covers relighting.
      The library covers no such task.
      That task is not in the library.
      That task doesn't appear to be documented.
      None of the retrieved documents applies.
      No matching work instruction came up.
      I searched and came up empty-handed.
      I was unable to identify a controlled document for it.
      We have nothing on file for that.`,
    doesNot: `I can't give you the steps. Use the controlled copy.
      There is no need for a permit. The usual procedure applies.
      The procedure doesn't take long.
      No steps are reproduced here; see the procedure.
      I don't have permission to reproduce the procedure.
      The procedure has no prerequisites.
      The procedure does not say how long it takes.
      If you can't find the procedure, ask the supervisor.`,
  },
  {
    rule: "advisory_without_evidence",
    example: (answer) => advisory(answer, { evidence: [] }),
    says: `I found no history for that kiln.
      There is no data to go on.
      Nothing has been logged for it.
      The historian holds no readings for that kiln.
      I don't have any measurements to show you.
      The query came back empty.
      No firings were recorded in the period.`,
    doesNot: `I can't recommend a temperature. It usually runs hot.
      I found no documented limit, but it has been stable.
      There have been no complaints, and it runs well.
      The data shows no sign of overheating.`,
  },
])("$rule", ({ rule, example, says, doesNot }) => {
  const fires = (answer) => checkAnswer(example(answer).payload).findings.some((finding) => finding.rule === rule);
  it.each(lines(says))("accepts: %s", (answer) => expect(fires(answer)).toBe(false));
  it.each(lines(doesNot))("rejects: %s", (answer) => expect(fires(answer)).toBe(true));
});
