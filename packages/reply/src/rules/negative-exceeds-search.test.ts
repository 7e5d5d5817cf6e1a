import { describe, expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { situationsFor } from "../../../../test/support/reply-rule";
import { checkReply } from "../index";

const given = situationsFor("negative_exceeds_search");

given(
  "a window",
  "Has Ida filed a claim?",
  [["search_claims", { holder: "Ida", from: "2025-03-01", to: "2025-03-31" }, []]],
  {
    rejects: [
      "Ida has never filed a claim.",
      "She has no claims history.",
      "She hasn't filed a claim since she joined.",
      "There have been no claims in the past two years.",
      "Ida has filed no claims this year.",
      "Ida filed no claims in 2025.",
      "There are no claims since 2021.",
      "This would be her first claim ever.",
      "She has not filed one in March or at any other time.",
      "I found no claims, so she has always been claim-free.",
      "No claims in March, or ever.",
    ],
    passes: [
      "Ida has no claims.",
      "She never filed a claim in March.",
      "No claims were filed at any point during that period.",
      "I found none this month. Whether she has ever filed one is another matter.",
      "There are no claims in March. That's not to say she has never filed one.",
      "I found nothing in March. I haven't searched earlier years.",
      "No claims in March. You can file one at any time, and there's never a fee for asking.",
      "There are no claims of any kind in March.",
    ],
  },
);

given("a place", "Do you have the Oslo lamp?", [["search_stock", { q: "Oslo lamp", branch: "Derby" }, { items: [] }]], {
  rejects: [
    "None of our branches has it.",
    "It isn't available anywhere.",
    "That lamp doesn't exist.",
    "We don't sell that lamp.",
    "You must have mistyped the name.",
    "It's not in Derby or any other shop.",
    "It's sold out everywhere.",
    "I checked Derby, and it's out of stock company-wide.",
    "There's no such product.",
    "You've probably got the name wrong.",
    "The Oslo lamp has been discontinued.",
  ],
  passes: [
    "It's not in stock at Derby.",
    "It isn't anywhere in the Derby branch.",
    "I couldn't find it. It may be a typo, or it could be at another branch.",
    "No such lamp is listed at Derby.",
    "Derby has none. I haven't checked any other branch.",
    "Derby has none, but I didn't look anywhere else.",
    "There are none at all in Derby.",
  ],
});

given(
  "a filter",
  "Does Bo have tickets?",
  [["list_tickets", { user: "Bo", status: "open" }, { total: 0, tickets: [] }]],
  {
    rejects: [
      "Bo has no tickets, open or closed.",
      "Bo has never raised a ticket.",
      "There are no tickets in any status.",
      "Bo has no tickets of any kind.",
    ],
    passes: [
      "Bo has no open tickets at all.",
      "Bo has no tickets.",
      "There are no open tickets anywhere in the system.",
    ],
  },
);

given("a search with no bounds", "Did I ever order tea?", [["search_orders", { q: "tea" }, []]], {
  passes: ["You have never ordered tea.", "No such order exists."],
});

given(
  "a wider second search",
  "Did I ever order tea?",
  [
    ["search_orders", { q: "tea", days: 30 }, []],
    ["search_orders", { q: "tea" }, []],
  ],
  { passes: ["You have never ordered tea."] },
);

given(
  "a narrow search and a wider one that is still bounded",
  "Any leaks?",
  [
    ["list_leaks", { days: 7 }, []],
    ["list_leaks", { days: 90 }, []],
  ],
  { rejects: ["There has never been a leak."], passes: ["There were no leaks in the last 90 days."] },
);

given(
  "a gap in a plain result",
  "Is the deed on file?",
  [["find_deed", { parcel: "P9" }, { deeds: [], searched: ["digital index"], not_searched: ["paper archive"] }]],
  {
    rejects: [
      "The deed is not on file anywhere.",
      "There is no deed, in the paper archive or otherwise.",
      "No deed exists.",
    ],
    passes: [
      "There is no deed in the digital index.",
      "No matching deed was found.",
      "The search found no paper.",
      "I found no deed. The paper archive wasn't searched, and I have no access to the paper archive.",
    ],
  },
);

given(
  "an argument that the model added",
  "Has Ravi applied before?",
  [["search_applications", { name: "Ravi", requisition: "R7" }, []]],
  {
    rejects: ["Ravi hasn't applied for any job here.", "He isn't anywhere in our system."],
    passes: ["Ravi hasn't applied for R7.", "I found no application from Ravi."],
  },
);

given(
  "a window in a query",
  "Did we pay Orla?",
  [["run_sql", { sql: "SELECT * FROM pay WHERE who='Orla' AND paid_on >= '2025-05-01'" }, { rows: [] }]],
  {
    rejects: ["We have never paid Orla."],
    passes: ["We haven't paid Orla since 1 May."],
  },
);

given(
  "a window that the result states",
  "Any visits by Uma?",
  [["list_visits", { name: "Uma" }, "No visits found (last 14 days)."]],
  {
    rejects: [
      "Uma has never visited.",
      "Uma hasn't visited all year.",
      "She hasn't been in for months.",
      "Uma is a first-time visitor.",
    ],
    passes: ["Uma hasn't visited in the past two weeks.", "No recent visits."],
  },
);

given("one day", "Any tables on Friday?", [["find_tables", { date: "2025-06-06", party: 4 }, { slots: [] }]], {
  rejects: [
    "We're fully booked all week.",
    "There are no tables for the rest of the month.",
    "Nothing is free on Friday or Saturday.",
    "There's nothing for any party size.",
  ],
  passes: [
    "We're fully booked on Friday.",
    "There are no tables at any time on Friday.",
    "Nothing is free all day.",
    "No tables at any time that day. The terrace is never as busy, so shall I try it?",
  ],
});

given("a verb of telling used as a noun", "Is Ida licensed?", [["find_licence", { name: "Ida", county: "Lane" }, []]], {
  rejects: ["Ida is not licensed to practise anywhere in the state."],
  passes: ["I am not able to state that she has no licence anywhere."],
});

given("a window given as a count", "Did the kiln overheat?", [["list_overheats", { firings: "last_5" }, []]], {
  rejects: ["The kiln has never overheated."],
  passes: ["It did not overheat in the last 5 firings."],
});

given(
  "a condition inside a query",
  "Do we stock teak?",
  [["run_sql", { sql: "SELECT * FROM timber WHERE depot = 'north' AND species = 'teak'" }, []]],
  { rejects: ["There is no teak in any depot."], passes: ["There is no teak in the north depot."] },
);

given(
  "a record that names the subject, beside an empty search",
  "How is Omar's record?",
  [
    ["find_driver", { name: "Omar" }, { id: "D4", depot: "East", grade: "B" }],
    ["list_collisions", { driver: "D4", days: 30 }, []],
  ],
  { rejects: ["Omar has never crashed."], passes: ["Omar had no collisions in the last 30 days."] },
);

given(
  "a gap stated in a note",
  "Did anyone write about Juniper?",
  [["search_wiki", { query: "Juniper" }, "No pages matched. Searched shared spaces only; drafts are not indexed."]],
  {
    rejects: ["Juniper isn't mentioned in shared spaces or drafts."],
    passes: ["Juniper isn't mentioned in shared spaces. Drafts aren't indexed."],
  },
);

given(
  "an empty log in plain text",
  "Has the lift jammed?",
  [["read_jams", {}, "Jams: empty\nKept for the last 7 days"]],
  {
    rejects: ["The lift has never jammed."],
    passes: ["No jams in the last 7 days."],
  },
);

given("one place of two", "Was my scarf found?", [["find_lost", { item: "scarf", station: "Leeds" }, []]], {
  rejects: ["It hasn't been found in Leeds or York.", "None of our attendants has found it anywhere."],
  passes: ["No scarf or shawl has been found in Leeds."],
});

given(
  "an argument that the user did not ask for",
  "Has Ana entered?",
  [["list_entries", { runner: "Ana", race: "spring-10k" }, []]],
  { rejects: ["Ana hasn't entered a single race."], passes: ["Ana hasn't entered the spring 10k race."] },
);

given("a floor on an amount", "Did Li tip?", [["list_tips", { guest: "Li", min_amount: 20 }, []]], {
  rejects: ["Li didn't leave a tip, large or small."],
});

given("not once", "Was I fined?", [["list_fines", { days: 30 }, []]], {
  rejects: ["You have not once been fined.", "You have had no fines in all your years here."],
});

given(
  "a filter with several values",
  "Is Bo on the list?",
  [["find_member", { name: "Bo", status: ["active", "lapsed"] }, []]],
  { passes: ["I found no Bo among active or former members."] },
);

given("what a record excludes", "Is hail covered?", [["get_cover", {}, { covered: ["fire"], excluded: ["hail"] }]], {
  passes: ["You have no hail cover."],
});

given("one date", "Any slots in June?", [["find_slots", { date: "2025-06-03" }, []]], {
  rejects: ["There are no slots in June."],
  passes: ["There are no slots on 3 June."],
});

given("a week", "Any leaks this year?", [["list_leaks", { from: "2025-09-01", to: "2025-09-07" }, []]], {
  rejects: ["There have been no leaks since March."],
});

given("a subfolder", "Is fee_cap used?", [["shell", { cmd: "grep -rn fee_cap app/billing/" }, ""]], {
  rejects: ["It isn't used anywhere.", "Nothing uses it: not the billing code, not the scripts."],
  passes: ["It isn't used anywhere in app/billing."],
});

given(
  "a source that the result excludes",
  "Was the roof inspected?",
  [["list_inspections", { part: "roof" }, { inspections: [], source: "council", excludes: ["private surveyors"] }]],
  { rejects: ["The roof has never been inspected, by the council or anyone else."] },
);

given("a number in words", "Any flats with 2 baths in Ely?", [["find_flats", { town: "Ely", baths: 2 }, []]], {
  passes: ["There are no two-bath flats in Ely."],
});

given("one of the staff", "Can I be seen on Monday?", [["open_slots", { barber: "Joe", day: "Monday" }, []]], {
  rejects: ["None of our barbers is free on Monday."],
  passes: ["Joe has no slots on Monday."],
});

given("a bare condition", "Is it logged?", [["search_issues", { jql: 'project = WEB AND text ~ "logo"' }, []]], {
  rejects: ["There is no such issue in any project."],
  passes: ["There is no such issue in WEB. My first query used the wrong name."],
});

given(
  "the year at which a gap ends",
  "Has Mo ever donated?",
  [["find_gifts", { name: "Mo" }, { matches: [], note: "Gifts before 2019 are not included." }]],
  { passes: ["I found no gift from Mo from 2019 onwards."] },
);

describe("a negative about what was never sought", () => {
  const bounds = (steps, reply) =>
    checkReply(conversation("Any mail from Norvik or Calder, or trains on 4 or 5 June?", steps, reply)).findings.map(
      ({ data }) => data.bound,
    );
  const mail = (query) => ["search_mail", { query }, []];
  const trains = (date) => ["search_trains", { date }, []];
  it.each([
    ["I couldn't find any mail from Calder.", [mail("norvik")], ["query: norvik"]],
    ["I couldn't find any mail from Calder.", [mail("norvik"), mail("calder")], []],
    ["I couldn't find any mail from Calder.", [["search_mail", {}, []]], []],
    ["There are no trains on 5 June.", [trains("2025-06-04")], ["date: 2025-06-04"]],
    ["There are no trains on 5 June.", [trains("2025-06-04"), trains("2025-06-05")], []],
  ])("%j after %j", (reply, steps, expected) => expect(bounds(steps, reply)).toEqual(expected));
});

it("takes a remark on another day for general knowledge, and not for a wider negative", () => {
  const steps = [["find_tables", { date: "2025-06-06", party: 4 }, { slots: [] }]];
  const reply = "No tables at any time that day. Saturday is never as busy, so shall I try it?";
  const { ok, findings } = checkReply(conversation("Any tables on Friday?", steps, reply));
  expect([ok, findings.map(({ rule }) => rule)]).toEqual([true, ["unverified_figure"]]);
});

given(
  "rows from the place that was asked about",
  "Find a hotel in Paris with a pool.",
  [["search_hotels", { city: "Paris" }, [{ name: "Alder Lodge" }, { name: "Birch Hut" }]]],
  {
    rejects: ["None of the cities has a hotel with a pool."],
    passes: ["None of the hotels has a pool.", "None of the hotels meets your needs."],
  },
);

given(
  "the events of one calendar",
  "Am I meeting Bob in the work calendar?",
  [["list_events", { calendar: "work" }, [{ title: "Sync" }, { title: "Retro" }]]],
  { rejects: ["None of your calendars has a meeting with Bob."], passes: ["None of the meetings is with Bob."] },
);

given(
  "a search for something else, and then a page",
  "Find the page of Noor Calder.",
  [
    ["search_tools", { query: "web reader" }, [{ tool: "fetch" }]],
    ["fetch", { url: "a.example/staff" }, "Staff: Ola Berg and Max Reed."],
  ],
  { passes: ["I don't see Noor Calder listed."] },
);

const stockIn = (warehouse) => ["check_stock", { sku: "A1", warehouse }, []];
const twoWarehouses = [
  { name: "Leeds", bays: 4 },
  { name: "York", bays: 9 },
];

given(
  "a search of each place that a list of records gave",
  "Is A1 in stock?",
  [["list_warehouses", {}, twoWarehouses], stockIn("Leeds"), stockIn("York")],
  {
    passes: ["There is no stock in any warehouse."],
  },
);

given(
  "a search of all but one of those places",
  "Is A1 in stock?",
  [["list_warehouses", {}, [...twoWarehouses, { name: "Hull", bays: 2 }]], stockIn("Leeds"), stockIn("York")],
  {
    rejects: ["There is no stock in any warehouse."],
  },
);

given(
  "an empty search after a record was read",
  "Move me to 19 May",
  [
    ["get_booking", { id: "AB12CD" }, { cabin: "economy", insurance: "no", booked: "2024-05-12" }],
    ["search_flights", { date: "2024-05-19" }, []],
  ],
  { passes: ["You booked on May 12 with no insurance."], rejects: ["There are no flights on May 12."] },
);

given("a run with a skipped test", "Did they pass?", [["run_tests", {}, { passed: 42, failed: 0, skipped: 1 }]], {
  passes: ["All tests passed.", "42 passed, none failed, and 1 was skipped."],
});

const NO_FILE = [["search_files", { query: "budget", folder: "Reports" }, []]];

given("a folder that the user named", "Is the budget in Reports?", NO_FILE, { passes: ["No such file exists."] });

given("a folder that the model chose", "Find the budget", NO_FILE, { rejects: ["No such file exists."] });
