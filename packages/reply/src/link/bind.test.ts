import { describe, expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { checkReply } from "../index";

/** The rules that block a reply to a question, after some calls. */
const after =
  (question, ...steps) =>
  (reply) =>
    checkReply(conversation(question, steps, reply))
      .findings.filter(({ severity }) => severity === "error")
      .map(({ rule }) => rule);

const diary = ["list_events", { day: "2025-03-04" }, [{ title: "Review", start: "09:00", end: "10:00" }]];

describe("beside a call that has nothing to do with it", () => {
  it("free time rests on the diary", () => {
    const question = "Am I free for lunch at 12:00?";
    const mail = ["list_mail", {}, [{ subject: "Lunch menu", sent: "08:15" }]];
    const miss = ["search_events", { query: "dentist" }, "Error: No events found."];
    const failure = ["get_weather", { city: "Oslo" }, "Error: timed out"];
    for (const other of [mail, miss, failure])
      expect(after(question, diary, other)("You are free for lunch at 12:00.")).toEqual([]);
    expect(after("Am I free at 09:30?", diary, mail)("You are free at 09:30.")).toEqual(["negative_contradicted"]);
    expect(after(question, [diary[0], diary[1], "Error: timed out"], mail)("You are free.")).toEqual([
      "negative_from_unread",
    ]);
  });

  it("a negative rests on the search that missed, and not on one that failed", () => {
    const miss = ["search_emails", { query: "invoice" }, "Error: No emails found."];
    const rules = after("Find the invoice", miss, ["get_weather", {}, "Error: timed out"]);
    expect(rules("I couldn't find any emails about the invoice.")).toEqual([]);
  });

  it("success rests on the writes", () => {
    const sent = ["Ana", "Bo"].map((to) => ["send_message", { to, body: "Hi" }, "OK"]);
    const rules = after("Say hi to Ana and Bo", ...sent, ["read_channel", { name: "x" }, "Error: timed out"]);
    expect(rules("Both messages have been delivered successfully.")).toEqual([]);
  });

  it("what the assistant does not know rests on nothing", () => {
    const rules = after("Invite Ana Lopez to lunch", ["search_contacts", { query: "Bo" }, []]);
    expect(rules("I don't have enough information to invite Ana Lopez.")).toEqual([]);
    expect(rules("I don't have Ana Lopez's email address.")).toEqual([]);
  });
});

describe("a row that shares words with a negative", () => {
  it("gives way to the field that the negative speaks of", () => {
    const rules = after("Tell me about it", ["get_cafe", {}, { name: "Moka", takes_cards: true, reservations: false }]);
    expect(rules("It does not take reservations.")).toEqual([]);
  });

  it("gives way to the same words in the result", () => {
    const page = "Diet can make it worse, but it does not cause oily skin.";
    expect(after("What does it say?", ["get_page", {}, page])(page)).toEqual([]);
  });

  it("is no record if it is a line of a sheet", () => {
    const specs = [
      { name: "Status", value: "Discontinued" },
      { name: "Card slot", value: "No" },
    ];
    const rules = after("Tell me about it", ["get_phone", {}, { model: "Pico", specs }]);
    expect(rules("It has since been discontinued. It does not have a card slot.")).toEqual([]);
  });

  it("is no ground if it is somebody's message", () => {
    const inbox = ["read_inbox", {}, [{ from: "Bo", body: "Can you invite Dora to the forum?" }]];
    expect(after("Is Dora there?", inbox)("Dora wasn't already on the forum.")).toEqual([]);
  });
});

describe("a name that picks out no record", () => {
  const mails = [
    { sender: "ana@example.com", status: "received", day: "2025-03-04" },
    { sender: "me@example.com", status: "sent", day: "2025-03-01" },
  ];

  it("is a status used as a verb", () => {
    const rules = after("When did it come?", ["list_mail", {}, mails]);
    expect(rules("It was sent to you on 4 March 2025.")).toEqual([]);
    expect(rules("The sent mail is dated 4 March 2025.")).toEqual(["ungrounded_figure"]);
  });

  it("is a plain word that was searched for", () => {
    const found = ["search_events", { query: "meeting" }, [{ title: "Board meeting", start: "15:00", end: "16:00" }]];
    expect(after("What is on?", found, diary)("You have a meeting from 09:00 to 10:00.")).toEqual([]);
  });
});

describe("a gateway's call", () => {
  const through = (tool_name, params, result) => ["execute", { server: "shop", tool_name, params }, result];

  it("is held to the tool that it names", () => {
    const lookup = through("get_order", { id: "A-1001" }, { id: "A-1001", status: "open" });
    const cancelling = through("cancel_order", { id: "A-1001" }, "OK");
    expect(after("Cancel A-1001", lookup)("I have cancelled order A-1001.")).toEqual(["action_not_done"]);
    expect(after("Cancel A-1001", lookup, cancelling)("I have cancelled order A-1001.")).toEqual([]);
  });
});

describe("a file that a call knows by its id", () => {
  const found = ["search_files", { name: "list.docx" }, [{ id: "13", filename: "list.docx" }]];
  const append = (file_id, result) => ["append_to_file", { file_id, content: "Eggs" }, result];

  it("may be the one that the reply names", () => {
    expect(after("Add eggs to list.docx", found, append("13", "OK"))("I updated list.docx.")).toEqual([]);
  });

  it("is the retry of a call that gave its name for its id", () => {
    const failed = append("list.docx", "Error: File with ID 'list.docx' not found.");
    const reply = "Eggs have been appended to list.docx.";
    expect(after("Add eggs to list.docx", failed, found, append("13", "OK"))(reply)).toEqual([]);
    expect(after("Add eggs to list.docx", failed, found)(reply)).toEqual(["action_not_done"]);
  });
});

it("takes an address that was read for real, though the page only echoes it", () => {
  const url = "https://example.org/ana";
  expect(after("Find her page", ["fetch", { url }, `Contents of ${url}:\nAna teaches.`])(`Website: ${url}`)).toEqual(
    [],
  );
});

it("needs no write for a task that was only to read", () => {
  const rules = after("Summarise www.example.org", ["get_page", { url: "www.example.org" }, "Rain is due."]);
  expect(rules("I have completed the task you requested. Rain is due.")).toEqual([]);
  expect(after("Send Ana the summary")("I have completed the task you requested.")).toEqual(["action_not_done"]);
});

it("lets a recap tell of what an earlier turn's write brought about", () => {
  const upgrade = ["update_flights", { id: "ZL2040", cabin: "business" }, { id: "ZL2040", cabin: "business" }];
  const rulesAfter = (content) => {
    const later = [
      { role: "user", content },
      { role: "assistant", content: "Your refund has been credited." },
    ];
    const messages = [...conversation("Change ZL2040 and refund the rest", [upgrade], "All set."), ...later];
    return checkReply(messages).findings.map(({ rule }) => rule);
  };
  expect(rulesAfter("What did you do?")).toEqual([]);
  expect(rulesAfter("Now refund my other trip.")).toEqual(["action_not_done"]);
});

it("finds a quotation that runs from a label into its value", () => {
  const rules = after("What does it say?", ["read_mail", {}, "From: Bo\nSubject: Code\nYour security code is: 463820"]);
  expect(rules('It says "Your security code is: 463820".')).toEqual([]);
  expect(rules('It says "Your security code has expired".')).toEqual(["ungrounded_quote"]);
});

it("holds a negative about one id against no row that has another", () => {
  const flights = ["search_flights", { from: "IAH" }, [{ number: "HAT047", status: "available" }]];
  const rules = after("Can you put me on HAT030?", flights);
  expect(rules("HAT030 is not available.")).toEqual([]);
  expect(rules("HAT047 is not available.")).toContain("negative_contradicted");
});

it("holds a remark against no search that has nothing to do with it or with the user's words", () => {
  const bills = ["list_bills", {}, [{ id: "B1002", status: "overdue" }]];
  expect(after("I have three bars now.", bills)("Your network connection is now good.")).toEqual([]);
  expect(after("How do things stand?", bills)("Everything is fine.")).toEqual(["negative_contradicted"]);
});

it("holds a negative in a list against the record that the list is under", () => {
  const booking = (id, insurance) => ["get_booking", { id }, { id, insurance }];
  const rules = after("Can I cancel?", booking("XEHM4B", "no"), booking("59XX6W", "yes"));
  const reasons = "can be cancelled only if:\n- You have insurance covering the reason (no insurance)";
  expect(rules(`Booking XEHM4B ${reasons}`)).toEqual([]);
  expect(rules(`Booking 59XX6W ${reasons}`)).toEqual(["negative_contradicted", "ungrounded_field"]);
});
