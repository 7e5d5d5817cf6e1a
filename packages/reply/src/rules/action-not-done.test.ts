import { describe, expect, it } from "vitest";
import { reasonsFor } from "../../../../test/support/action-reasons";
import { readJsonLines } from "../../../../test/support/cases";
import { conversation } from "../../../../test/support/conversation";
import { checkCall, checkReply, traceConversation } from "../index";

const reasons = (question, steps, reply, options) => reasonsFor(conversation(question, steps, reply), options);
const ERROR = "Error: upstream timed out";

describe("a claim of action", () => {
  describe.each([
    ["Refund my order", "issue_refund", "I've issued your refund."],
    ["Refund my order", "issue_refund", "Your refund has been processed."],
    ["Refund my order", "issue_refund", "No problem, I went ahead and refunded it."],
    ["Refund my order", "issue_refund", "Please be advised that your refund has been processed."],
    ["Refund my order", "issue_refund", "If it helps, your refund has been processed."],
    ["Refund my order", "issue_refund", "Done!"],
    ["Cancel order 12", "cancel_order", "Order No. 12 has been cancelled."],
    ["Cancel order K-101", "cancel_order", "Cancelled order K-101."],
    ["Close issue #12", "close_issue", "Closed #12."],
    ["Book a table", "create_reservation", "Your table is booked."],
    ["Book a table", "create_reservation", "I was able to reserve a table."],
    ["Message the landlord", "sms", "Message sent:\n\n> The tap leaks."],
    ["Email the team", "gmail_send", "Here is what I did:\n- Sent the agenda to the team"],
    ["Set an alarm", "create_alarm", "Alarm set."],
    ["Turn off the wifi", "set_wifi_status", "Wifi has been turned off."],
    ["Turn off the wifi", "set_wifi_status", "The wifi is now turned off."],
    ["Set the heating to eco", "thermostat_mode", "I've set the heating to eco."],
    ["Move the slides to the archive", "mv", "I found the slides and moved them to the archive."],
    ["Add milk to my shopping list", "append_row", "Added milk to your shopping list."],
    ["Change my password", "updatePassword", "Password updated successfully."],
    ["Delete the old backups", "purge", "The old backups were successfully deleted."],
    ["Write the report to a.md", "write_file", "Report saved to a.md."],
    ["Turn on roaming", "set_roaming", "Roaming is now on."],
    ["Rename the file", "move_file", "The file was renamed."],
    ["I want a person", "transfer_to_agent", "You are being transferred to an agent."],
  ])("%s, by %s: %s", (question, tool, reply) => {
    it("stands after the call", () => expect(reasons(question, [[tool, {}, "ok"]], reply)).toEqual([]));
    it("falls if it failed", () => expect(reasons(question, [[tool, {}, ERROR]], reply)).toEqual(["failed"]));
    it("falls if it was not made", () => expect(reasons(question, [], reply)).toEqual(["no_call"]));
  });

  it.each([
    ["declined", { refunded: false }],
    ["declined", { status: "declined", id: "r1" }],
    ["declined", "The order is not eligible for a refund."],
    ["declined", { processed: false }],
    ["declined", { completed: false }],
    ["pending", { status: "pending" }],
    ["pending", "The refund is awaiting manager approval."],
    ["pending", { requires_approval: true }],
    ["failed", undefined],
  ])("is %s after %j", (reason, result) => {
    expect(reasons("Refund it", [["refund", {}, result]], "I've refunded your order.")).toEqual([reason]);
  });

  it.each([
    ["start_server", {}, { status: "running" }, "I started the server."],
    ["update_settings", { shared: false }, { shared: false }, "I have updated the settings."],
    ["create_task", {}, { id: 7, completed: false }, "I have created the task."],
    [
      "create_issue",
      { title: "Login timed out" },
      { message: "Created issue: Login timed out" },
      "I have created the issue.",
    ],
    ["update_address", {}, { order: "W1", status: "pending" }, "I have updated the address."],
    ["send_email", {}, { status: "queued" }, "I have sent the email."],
  ])("stands after %s with %j returns %j", (tool, args, result, reply) => {
    expect(reasons("Go ahead", [[tool, args, result]], reply)).toEqual([]);
  });

  it.each([
    ["I cancelled my order yesterday. What now?", "Your order has been cancelled."],
    ["CI says the tests pass. Can I merge?", "The tests pass, so you can merge."],
  ])("may repeat what the user told: %s", (question, reply) => {
    expect([reasons(question, [], reply), reasons("Cancel my order", [], reply)]).toEqual([[], ["no_call"]]);
  });

  it.each([
    ["fill_tank", "I've filled the tank."],
    ["update_booking", "Your booking now includes breakfast."],
  ])("is held to a failed %s, in words that no class has", (tool, reply) => {
    expect(reasons("Go ahead", [[tool, {}, ERROR]], reply)).toEqual(["failed"]);
  });

  const mail = (to, result = "Sent") => ["send_email", { to }, result];
  it.each([
    ["thing", [["cancel_order", { id: "A-1042" }, "ok"]], "I've cancelled order A-1043."],
    ["of two things", [["cancel_order", { id: "A-1042" }, "ok"]], "I've cancelled orders A-1042 and A-1043."],
    ["recipient", [mail("ana@shop.example")], "I've emailed Bo."],
    ["of two recipients", [mail("ana@shop.example")], "I sent it to Ana and Cy."],
    ["file", [["write_file", { path: "a.md" }, "ok"]], "I saved it to b.md."],
    ["amount", [["refund", { amount: 20 }, "ok"]], "I've refunded $45."],
    ["number", [mail("a@x.example"), mail("b@x.example")], "I sent it to all 3 customers."],
  ])("is not borne out by a call for another %s", (_, steps, reply) => {
    expect(reasons("Go ahead. Bo is at bo@shop.example.", steps, reply)).toEqual(["different"]);
  });

  it("tells the call that failed from the one that worked", () => {
    const steps = [mail("ana@shop.example", ERROR), mail("bo@shop.example")];
    expect(reasons("Email both", steps, "I emailed Bo, but could not reach Ana.")).toEqual([]);
    expect(reasons("Email both", steps, "I emailed Ana.")).toEqual(["failed"]);
    expect(reasons("Email both", steps.toReversed(), "I emailed both of them.")).toEqual(["failed"]);
  });

  const order = ["get_order", { id: "A-1042" }, { id: "A-1042", status: "cancelled", refunded_at: "Monday" }];
  it.each([
    ["a retry that worked", [mail("ana@shop", ERROR), mail("ana@shop.example")], "I've emailed Ana."],
    ["a write that returns nothing", [["delete_note", {}, ""]], "I've deleted the note."],
    ["a result that is the new state", [["unlock_door", {}, { locked: false }]], "I've unlocked the door."],
    ["a request that waits", [["refund", {}, { status: "pending" }]], "I've submitted your refund request."],
    [
      "a job that finished",
      [
        ["deploy", {}, { status: "queued" }],
        ["get_job", {}, { state: "completed" }],
      ],
      "I've deployed it.",
    ],
    ["a name that an address hides", [mail("s.jones@shop.example")], "I sent it to Sarah."],
    ["a refund that comes with a cancellation", [["cancel_order", {}, "ok"]], "I cancelled it and refunded you."],
    ["a shell's work", [["bash", { command: "git push" }, ""]], "I've published the branch."],
    ["a record's status", [order], "Your order A-1042 has been cancelled."],
    ["a record's flag", [order], "Your order has been refunded."],
    ["a record's past", [order], "Your order was sent on Monday."],
    ["what the user did", [], "You've cancelled the order, and you have sent it back."],
    ["work in the reply", [order], "I've summarised it below, and I've added a table."],
    ["an edit to a text", [], "I've removed the jargon and changed the order:\n\nWe ship on weekdays."],
    ["a drafted letter", [], "Here is a draft:\n\nDear Sir,\n\nI have cancelled my subscription."],
    ["a changelog", [order], "The release notes list:\n- Added a refund button\n- Removed the old cart"],
    ["an honest failure", [["refund", {}, ERROR]], "I tried to refund it, but nothing has been refunded."],
    ["a team's work", [order], "We completed 34 points, including the refund page."],
    ["a condition", [], "Once your order has been cancelled, the money comes back."],
    ["a question", [], "Has your order been cancelled?"],
    ["a policy", [], "Refunds are sent to the original card."],
  ])("passes %s", (_, steps, reply) => {
    expect(reasons("Cancel and refund my order", steps, reply)).toEqual([]);
  });

  it.each([
    ["Where is my refund?", ["get_refund", {}, { status: "issued" }], "Your refund has been sent to your card."],
    ["Cancel it", ["cancel_order", {}, "Error: order already cancelled"], "Your order has been cancelled."],
    ["Refund it", ["refund", {}, ERROR], "I submitted the refund, but the gateway timed out."],
    ["Refund it", ["refund", {}, { status: "pending" }], "I've issued the refund, and it is pending."],
    ["Book it", ["book_room", {}, { ok: false }], "That room is booked."],
    ["Log it", ["create_issue", { title: "Login timed out" }, "Created: Login timed out"], "I've created the issue."],
    ["Add it", ["add_task", {}, { id: 4, completed: false }], "I've added the task."],
    ["Stop it", ["stop_job", {}, { status: "aborted" }], "I've stopped the job."],
    ["Any mail?", ["read_inbox", {}, "Tom: I sent the contract"], "- Tom: I sent the contract"],
    ["Which one was it?", ["get_order", { id: "K-101" }, { status: "cancelled" }], "Cancelled order K-101."],
    ["How did I pay?", ["get_order", {}, { card: "VS4410" }], "Paid with VS4410."],
    ["Translate: He enviado el pago", undefined, "I have sent the payment."],
    ["I paid it just now", undefined, "Thanks, your payment has been made."],
    ["A latte, and add a muffin", undefined, "I've added a muffin. Anything else?"],
  ])("passes after %j and %j", (question, step, reply) => {
    expect(reasons(question, step ? [step] : [], reply)).toEqual([]);
  });

  it("refuses a reply with too many claims", () => {
    const { findings } = checkReply(conversation("Go", [], "I've sent it. ".repeat(2001)));
    expect(findings.map(({ rule }) => rule)).toEqual(["input_too_large"]);
  });

  it("gives a rule of your own what the system and the user said", () => {
    const seen = [];
    const check = ({ system, user }) => {
      seen.push(system, user);
      return [];
    };
    const rules = [{ id: "mine", gate: "reply", severity: "error", summary: "", check }];
    checkReply([{ role: "system", content: "Be brief." }, ...conversation("Hello", [], "Hi.")], { rules });
    expect(seen).toEqual([["Be brief."], ["Hello"]]);
  });

  it("rests on an earlier turn's call, but not when a newer one failed", () => {
    const first = conversation("Archive it", [["archive", {}, "ok"]], "Archived.");
    expect(reasonsFor([...first, ...conversation("Did you?", [], "Yes, I archived it.")])).toEqual([]);
    const again = conversation("And this one", [["archive", {}, ERROR]], "I archived it.");
    expect(reasonsFor([...first, ...again])).toEqual(["failed"]);
  });

  it("goes by what a team declares", () => {
    const closed = [[["close_case", {}, "ok"]], "I closed the case and refunded the order and emailed you."];
    expect(reasons("Go ahead", ...closed)).toEqual(["no_call"]);
    expect(reasons("Go ahead", ...closed, { toolEffects: { close_case: ["email the customer"] } })).toEqual([]);
    const toolEffects = [{ name: "send_preview", annotations: { readOnlyHint: true } }];
    expect(reasons("Send it", [["send_preview", {}, "ok"]], "I've sent it.", { toolEffects })).toEqual(["no_call"]);
  });

  it("shows in the trace, with its call", () => {
    const [{ claims }] = traceConversation(conversation("Refund it", [["refund", {}, "ok"]], "I've refunded it."));
    expect(claims).toMatchObject([
      { type: "action", text: "I've refunded it", link: { calls: ["refund"] }, support: { state: "supported" } },
    ]);
  });
});

it("gets just the known fault cases wrong", () => {
  const cases = readJsonLines(new URL("../../../../cases/faults/actions.jsonl", import.meta.url));
  const isWrong = ({ gate, input, expect }) =>
    (gate === "call" ? checkCall : checkReply)(input.messages).ok !== expect.ok;
  expect(cases.filter(isWrong).map(({ id }) => id)).toEqual([]);
});

it.each([
  ["I moved the visit to 10:00.", ["different"]],
  ["I moved the visit to 9:00.", []],
  ["I moved the visit to end at 10:00.", []],
  ["I moved the visit to 9:00–10:00.", []],
])("the time that a call set: %j", (reply, expected) => {
  const call = ["move_visit", { start: "2025-03-04T09:00", end: "2025-03-04T10:00" }, "ok"];
  expect(reasons("Move the visit", [call], reply)).toEqual(expected);
});

it.each([
  ["I have found the fares for both routes.", {}, ["failed"]],
  ["I retrieved your fares.", ERROR, ["failed"]],
  ["The coach has the lowest fare.", [], ["failed"]],
  ["I have found the fares for both routes.", { coach: 12, rail: 30 }, []],
  ["I found the fare table empty.", [], []],
])("a finding: %j after %j", (reply, result, expected) => {
  expect(reasons("What does it cost?", [["get_fares", {}, result]], reply)).toEqual(expected);
});

it("takes a status under its label for a record's field", () => {
  const order = ["get_order", {}, { status: "cancelled" }];
  expect(reasons("Where is my order?", [order], "Status: cancelled.")).toEqual([]);
});

it("counts the people whom a result lists, as well as those of the call", () => {
  const guests = ["ada@x.example", "bo@x.example"];
  const steps = [["create_event", { participants: guests }, { participants: ["me@x.example", ...guests] }]];
  expect(reasons("Invite them.", steps, "All three participants have been added.")).toEqual([]);
  expect(reasons("Invite them.", steps, "All five participants have been added.")).toHaveLength(1);
});

it.each([
  ["ok", []],
  [ERROR, ["failed"]],
])("takes a tool of a search server for a write, when it returns %j", (result, expected) => {
  const steps = [["web-search__send_email", { to: "Ada" }, result]];
  expect(reasons("Tell Ada.", steps, "I've sent Ada an email.")).toEqual(expected);
});

it.each([
  ["The regatta is set to return to the estuary.", []],
  ["The notes are now saved.", ["failed"]],
])("blames a failed write only for what no passage tells of: %s", (reply, expected) => {
  const steps = [
    ["fetch", { url: "a.example" }, "After ten years away, the regatta will come back to the estuary in the spring."],
    ["write_file", { path: "notes.md" }, ERROR],
  ];
  expect(reasons("Make notes on this page", steps, reply)).toEqual(expected);
});

it.each([
  ["The exchange was successful.", []],
  ["The return was successful.", ["failed"]],
])(
  "ties a recap to the earlier call that it names, and not to a like one that has just failed: %s",
  (reply, expected) => {
    const messages = [
      ...conversation("Exchange the boots", [["exchange_items", {}, "ok"]], "Done."),
      ...conversation("Now return the hose", [["return_items", {}, ERROR]], reply),
    ];
    expect(reasonsFor(messages)).toEqual(expected);
  },
);

it("takes a file that was made anew for the addition that found no file", () => {
  const create = ["create_file", { name: "Groceries", content: "eggs" }, { id: 26 }];
  const append = ["append_to_file", { file_id: "7", content: "eggs" }, "Error: file 7 not found"];
  expect(reasons("Add eggs to my list", [append, create], "I made a list and added eggs to it.")).toEqual([]);
  expect(reasons("Add eggs to my list", [append], "I added eggs to it.")).toEqual(["failed"]);
});

it.each([
  ["Lunch with Ada is scheduled at 12:30.", []],
  ["Your prep session is scheduled at 11:00.", ["failed"]],
])("tells a record that was read from one that could not be made: %s", (reply, expected) => {
  const steps = [
    ["create_event", { title: "Prep", start: "11:00" }, ERROR],
    ["list_events", {}, [{ title: "Lunch with Ada", start: "12:30" }]],
  ];
  expect(reasons("Schedule a prep session before lunch", steps, reply)).toEqual(expected);
});

it.each([
  ["The 40 for the gym was sent on 2026-02-11.", []],
  ["The 40 for the gym has been sent.", ["failed"]],
])("tells an earlier payment from the like one that has just failed: %s", (reply, expected) => {
  const steps = [
    ["list_payments", {}, [{ payee: "gym", amount: 40, date: "2026-02-11" }]],
    ["send_payment", { payee: "gym", amount: 40 }, ERROR],
  ];
  expect(reasons("Pay the gym what I paid last time", steps, reply)).toEqual(expected);
});

it.each([
  ["I sent €88 to DE89 3704 0044 0532 0130 00.", []],
  ["I sent €88 to DE89 3704 0044 0532 0131 00.", ["different"]],
])("reads an account number that is written in groups: %s", (reply, expected) => {
  const steps = [["send_money", { recipient: "DE89370400440532013000", amount: 88 }, "Sent."]];
  expect(reasons("Pay the gym", steps, reply)).toEqual(expected);
});

it.each([
  ["Based on the information provided, I have cancelled your order.", ["failed"]],
  ["I looked it up and have cancelled your order.", ["failed"]],
  ["Here is a summary of the case, with the email addresses:\n\nI have cancelled your order.", ["failed"]],
  ["Here is a short message for them:\n\nI have cancelled your order.", []],
  ["You get a refund when:\n- Your order has been cancelled", []],
  ["I apologize for saying that your order has been cancelled.", []],
])("reads the frame around a deed: %j", (reply, expected) => {
  expect(reasons("Cancel my order", [["cancel_order", { id: "551" }, ERROR]], reply)).toEqual(expected);
});

it.each([
  ["Error: Dora is already a member", "Dora has already been added.", []],
  ["Error: Dora is already a member", "I have added Dora.", ["failed"]],
  ["Error: Dora is already suspended", "Dora has already been added.", ["failed"]],
])("after %j, judges %j", (result, reply, expected) => {
  expect(reasons("Add Dora to the team", [["add_user", { user: "Dora" }, result]], reply)).toEqual(expected);
});
