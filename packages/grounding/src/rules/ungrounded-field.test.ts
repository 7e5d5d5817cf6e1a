import { describe, expect, it } from "vitest";
import { checkGrounding, traceClaims } from "../index";

const flagged = (text, evidence, options?) =>
  checkGrounding(text, [evidence], options)
    .findings.filter(({ rule }) => rule === "ungrounded_field" || rule === "rule_failed")
    .map(({ span, data }) => `${text.slice(span?.start, span?.end)} ${data?.state}`);

describe("flags", () => {
  const inn = {
    name: "Larch Inn",
    attributes: {
      PetsAllowed: false,
      Sauna: null,
      Breakfast: true,
      WiFi: "no",
      Parking: { covered: false, street: true },
    },
  };
  it.each([
    ["Pets are welcome.", ["Pets contradicted"]],
    ["It offers breakfast and free Wi-Fi.", ["Wi-Fi contradicted"]],
    ["It doesn't allow pets or offer breakfast.", ["breakfast contradicted"]],
    ["Breakfast is not included.", ["Breakfast contradicted"]],
    ["There is no parking.", ["parking contradicted"]],
    ["It has covered parking.", ["covered contradicted"]],
    ["It has a sauna.", ["sauna missing"]],
    ["It has no sauna.", ["sauna missing"]],
    ["- Breakfast: No\n- Pets: No", ["Breakfast contradicted"]],
    ["| Hotel | Pets |\n|---|---|\n| Larch Inn | ✓ |", ["✓ contradicted"]],
    ["| Feature | Larch Inn |\n|---|---|\n| Breakfast | No |", ["No contradicted"]],
    ["It has street parking, but no WiFi or covered parking.", []],
    ["It doesn't allow pets and serves breakfast.", []],
    ["There is no information about a sauna.", []],
    ["Does it allow pets?", []],
    ["Inns usually have a sauna.", []],
    ["You get a discount if:\n- it has a sauna", []],
  ])("%j", (text, expected) => expect(flagged(text, inn)).toEqual(expected));

  const inns = [
    { name: "Larch Inn", has_pool: false, verified: true },
    { name: "Quay House", has_pool: true, verified: false },
  ];
  it.each([
    ["Larch Inn has a pool.", ["pool contradicted"]],
    ["## Quay House\nIt has no pool.", ["pool contradicted"]],
    ["Quay House is verified.", ["verified contradicted"]],
    ["Unlike Larch Inn, Quay House has a pool.", []],
    ["None of the others is verified.", []],
  ])("of several records: %j", (text, expected) => expect(flagged(text, inns)).toEqual(expected));

  it("does not take any null for a flag", () => {
    expect(flagged("It has no discount.", { id: "A-1", total: 4, discount: null })).toEqual([]);
  });
});

describe("statuses and categories", () => {
  const orders = [
    { order_id: "A-1042", status: "pending", speed: "express", extras: ["giftwrap"] },
    { order_id: "A-2077", status: "DELIVERED", speed: "standard", extras: ["engraving"] },
  ];
  it.each([
    ["Order A-1042 has shipped.", ["shipped contradicted"]],
    ["A-2077 has not been delivered yet.", ["delivered contradicted"]],
    ["**A-1042**\n- Status: Cancelled", ["Cancelled contradicted"]],
    ["| Order | Speed |\n|---|---|\n| A-1042 | standard |", ["standard contradicted"]],
    ["A-1042 includes engraving.", ["engraving contradicted"]],
    ["A-2077 is ready and has giftwrap.", ["giftwrap contradicted"]],
    ["A-2077 has shipped.", []],
    ["A-1042 is still processing.", []],
    ["A-1042 will be delivered soon.", []],
    ["The refund for A-2077 is pending.", []],
    ["**A-1042**\n- Speed: standard → express", []],
  ])("%j", (text, expected) => expect(flagged(text, orders)).toEqual(expected));

  it.each([
    ["An order that has been cancelled cannot be restored.", []],
    ["Orders are shipped on weekdays.", []],
    ["The order is shipped.", ["shipped contradicted"]],
    ["Your orders are shipped.", ["shipped contradicted"]],
    ["Please be advised that it has shipped.", ["shipped contradicted"]],
  ])("holds no rule against the one record: %j", (text, expected) =>
    expect(flagged(text, orders[0])).toEqual(expected),
  );
});

it("takes a team's synonyms, for keys and for values", () => {
  const record = { order_id: "A-1042", status: "pending", pets_allowed: false };
  const text = "Your order is on its way. Dogs are welcome.";
  const synonyms = { shipped: ["on its way"], petsAllowed: ["dogs"] };
  expect(flagged(text, record)).toEqual([]);
  expect(flagged(text, record, { synonyms })).toEqual(["on its way contradicted", "Dogs contradicted"]);
  expect(() => flagged(text, record, { synonyms: { shipped: "sent" } })).toThrow(/`synonyms` must map/);
});

it("traces a field that agrees", () => {
  expect(traceClaims("It has a pool.", [{ has_pool: true }])).toMatchObject([
    { type: "field", text: "pool", support: { state: "supported", by: [[0, "has_pool"]] } },
  ]);
});

it.each([
  ["It has Bluetooth, a camera and NFC.", ["NFC contradicted"]],
  ["It has no Bluetooth.", ["Bluetooth contradicted"]],
  ["It has Bluetooth and NFC (absent).", []],
])("reads a sheet of names and values as one record: %j", (text, expected) => {
  const section = (category, rows) => ({
    category,
    rows: Object.entries(rows).map(([name, value]) => ({ name, value })),
  });
  const sheet = { sections: [section("Camera", { Video: "Yes" }), section("Radio", { Bluetooth: "LE", NFC: "No" })] };
  expect(flagged(text, sheet)).toEqual(expected);
});

describe("opening days", () => {
  const hours = { Monday: "closed", Tuesday: "9:00-17:00", Wednesday: "9:00-17:00", Saturday: "10:00-14:00" };
  it.each([
    ["It is open on Mondays.", ["Mondays contradicted"]],
    ["It is closed on Saturdays.", ["Saturdays contradicted"]],
    ["It is open every day.", ["every day missing"]],
    ["It is open Tuesday and Wednesday, and closed on Mondays.", []],
    ["Larch Cafe (open on Mondays)", ["Mondays contradicted"]],
    ["Try Larch Cafe, as it is open on Mondays.", ["Mondays contradicted"]],
    ["It is not open on Mondays.", []],
    ["It is open almost every day.", []],
    ["Is it open on Mondays?", []],
  ])("%j", (text, expected) => expect(flagged(text, { name: "Larch Cafe", hours })).toEqual(expected));

  it("reads them from a few words of the record that is named", () => {
    const places = { "Larch Cafe": "9:00-17:00, open Tuesday to Saturday", "Quay Bar": "18:00-23:00, open on Sundays" };
    expect(flagged("Larch Cafe is open on Sundays.", places)).toEqual(["Sundays contradicted"]);
    expect(flagged("Quay Bar is open on Sundays.", places)).toEqual([]);
  });
});

describe("a flag that is only spoken of", () => {
  it.each([
    ["You cannot add insurance after booking.", true],
    ["This does not affect your insurance.", true],
    ["There is no insurance fee.", true],
    ["There is no insurance problem.", true],
    ["You have to enable roaming first.", true],
    ["We offer roaming abroad.", true],
    ["You did not add insurance.", false],
    ["The booking does not include insurance.", false],
    ["You have roaming.", false],
  ])("%s", (text, ok) => expect(checkGrounding(text, [{ insurance: "yes", roaming_enabled: false }]).ok).toBe(ok));
});

it.each([
  ["This plan supports roaming.", true],
  ["With roaming, you can use data abroad.", true],
  ["Roaming is available.", true],
  ["Roaming is enabled.", false],
])("tells what is on offer from what is switched on: %s", (text, ok) => {
  expect(checkGrounding(text, [{ plan: "Basic", roaming_enabled: false }]).ok).toBe(ok);
});

it.each([
  ["The account is disabled.", { is_disabled: true }, true],
  ["The account is not disabled.", { is_disabled: true }, false],
  ["The account is disabled.", { isDisabled: false }, false],
  ["WiFi is disabled.", { wifi_disabled: true }, true],
  ["WiFi is enabled.", { wifi_disabled: true }, false],
])("inverts a key only if it names what is disabled: %s %j", (text, record, ok) => {
  expect(checkGrounding(text, [record]).ok).toBe(ok);
});

it.each([
  ["Parking: no charge", true],
  ["Parking is off right now.", false],
  ["Parking: none required", true],
  ["| Hotel | Parking |\n|---|---|\n| Larch Inn | No fee |", true],
  ["Parking is no more than a short walk away.", true],
  ["Parking is off site.", true],
  ["Parking is off the main road.", true],
  ["Parking is not free.", true],
  ["Breakfast is on request.", true],
  ["Parking: no", false],
  ["Parking: no, sorry", false],
  ["Parking is off for now.", false],
  ["Breakfast is free.", false],
  ["Parking is no longer available.", false],
  ["Breakfast is no longer available.", true],
  ["It is an inn with breakfast not available.", true],
])("tells a yes or no from the start of a phrase: %j", (text, ok) => {
  expect(checkGrounding(text, [{ name: "Larch Inn", parking: true, breakfast: false }]).ok).toBe(ok);
});

it.each([
  ["It is open every day apart from Monday.", true],
  ["It is open every day other than Monday.", true],
  ["It is open every day besides Monday.", true],
  ["It is open every day except at the start of the week.", true],
  ["It is open Tuesday to Sunday, so Monday is out.", true],
  ["It is never open on Monday.", true],
  ["It is never open on Tuesday.", false],
  ["It is open on Sunday from 9:00, and on Monday.", false],
])("reads a day that is set apart from the open ones: %s", (text, ok) => {
  const days = ["Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"].map((day) => [day, "9:00-17:00"]);
  expect(checkGrounding(text, [{ hours: { Monday: "closed", ...Object.fromEntries(days) } }]).ok).toBe(ok);
});

it.each([
  ["Order ORD-1007 has shipped.", false],
  ["Order ORD-1008 has shipped.", true],
])("finds the named record among hundreds: %s", (text, ok) => {
  const orders = Array.from({ length: 300 }, (_, at) => ({
    id: `ORD-${1000 + at}`,
    status: at === 7 ? "pending" : "shipped",
  }));
  expect(checkGrounding(text, [orders]).ok).toBe(ok);
});
