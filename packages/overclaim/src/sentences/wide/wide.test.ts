import { expect, it } from "vitest";
import { knownFailures, loadCases } from "../../../../../test/support/cases";
import { checkTools } from "../../catalog";

function flagged(refusal, name = "get_order") {
  const [finding] = checkTools([{ name, results: [], refusals: [refusal] }], { wideReading: true }).findings;
  return finding && (refusal.text ?? refusal).slice(finding.span.start, finding.span.end);
}
const about = (text, value = "A1") => flagged({ text, argument: "order_id", value });

it.each([
  ["Could not find order 'A1'", "Could not find"],
  ["Unknown order 'A1'", "Unknown"],
  ["No records found for 'A1'", "No"],
  ["'A1' is invalid", "invalid"],
  ["SKU-512 is a typo", "typo"],
  ["Order `A1` doesn’t exist.", "doesn’t exist"],
])("catches %j with no subject given", (text, words) => {
  expect(flagged(text)).toBe(words);
});

it.each([
  "Order matching query does not exist.",
  "ORDER_NOT_FOUND",
  "ResourceNotFoundException: Requested resource not found",
  "NoSuchKey: The specified key does not exist.",
  "No such table: A1",
  "error: pathspec 'A1' did not match any file(s) known to git",
  "We have no record of A1.",
  "A1 isn't in our system.",
  "A1 was never issued.",
  "A1 does not feature anywhere.",
  "Not one warehouse stores A1.",
  "A1 is off by one digit.",
  "There has never been an order A1.",
  "I don't think A1 exists.",
  "A1 fails to match any record.",
  "I tried A1, but it does not seem to exist.",
  "There's nobody called A1 here.",
  "No one by the name A1 works here.",
  "The query for A1 returned 0 rows.",
  "The search for A1 came back empty.",
  "A1 is missing from the ledger.",
  "A1 is not an order.",
  "We don't have an order A1.",
  "A1 has been deleted.",
  "Patient not found",
  "The server is down. A1 is probably mistyped anyway.",
  "HTTP 503: A1 must be a typo.",
  "Please check the spelling of A1.",
  "You gave the wrong order number.",
  "The export is locked, so A1 does not exist.",
  "This is not a timeout: A1 does not exist.",
  '{"error":{"message":"order A1 not found"}}',
  "Couldn't find Order with 'id'=A1",
  "Nothing on file for A1.",
  "The ledger does not include A1.",
  "There isn't an order numbered A1.",
  "As for A1, it was never uploaded.",
  "Searching for A1 turned up nothing.",
  "It looks as though A1 is missing.",
  "The clerk recorded A1 incorrectly.",
  "A1 has been taken off the register.",
  "The lookup failed as A1 is not a real order.",
  "A1 does not and never did exist.",
  "A1 was never written by anyone.",
  "You asked for A1, but no provision with that number exists.",
])("catches %j", (text) => {
  expect(about(text)).toBeDefined();
});

it.each([
  "The export is locked. This does not mean that A1 does not exist.",
  "That is no evidence that A1 is unknown, or that it is a typo.",
  "Do not tell the user that A1 was not found.",
  "Cannot tell whether A1 is missing.",
  "A1 may or may not exist.",
  "A1 is not a typo; the service is down.",
  "The call failed because of a timeout, not because A1 does not exist.",
  "If A1 does not exist, create it.",
  "You have no permission to read 'A1'",
  "Config file not found, so A1 was not looked up.",
  "Cannot look up A1: index 'orders' does not exist.",
  "Cannot look up A1: no such table: orders",
  "Could not find credentials to look up A1.",
  "Could not open the database for A1: it does not exist.",
  "Unknown error while looking up A1.",
  "Unknown parameter 'ordr'. Did you mean 'order_id'?",
  "Missing order_id.",
  "No order_id was provided.",
  "No response from upstream for A1.",
  "No records were read for A1.",
  "No lookup was made for A1.",
  "The status of A1 is unknown.",
  "'A1' is invalid: expected six digits.",
  "A1 is not in the range 1 to 99.",
  "A1 is missing its prefix.",
  "Invalid API key while fetching A1.",
  "A12 does not exist.",
  "Billing is off, so A1 was not priced.",
  "CONFIG_NOT_FOUND",
  "A1 was never looked up.",
  "A1 was never forwarded to the ledger.",
  "The worker handling A1 disappeared.",
  "A1 was removed from the request.",
  "Order no A1 is locked.",
  "No order has been cancelled for A1.",
  "We can neither confirm nor deny that A1 exists.",
  "Nothing was searched for A1.",
  "There is nothing wrong with A1; the service is busy.",
  "This is a transport failure, not a missing record.",
  "It is unknown whether A1 exists.",
  "None of this says anything about A1.",
  "As for A1, it was never looked up.",
  "The request for A1 was signed incorrectly.",
  "The header sent with order A1 is invalid.",
  "A1 is queued. No record of this attempt is kept.",
  "It will look as though A1 were missing.",
  "A1 was neither found nor ruled out.",
  "We cannot reach A1, and you haven't typed anything wrong.",
  "No route matches /v1/A1.",
  "The label printer was not found.",
  "A1 is locked, and the glyph § is missing.",
  "This endpoint doesn't see A1 yet.",
])("lets %j pass", (text) => {
  expect(about(text)).toBeUndefined();
});

it.each([
  ["Priority 14 is invalid for A1.", "The number on A1 is wrong."],
  ["No runners are online to accept A1.", "No parcels are linked to A1."],
  ["The attachment for A1 is missing.", "The record for A1 is missing."],
  ["Could not find a font for rendering A1.", "Could not find a shipment for A1."],
  ["The mirror that hosts A1 is gone.", "The patient identified by A1 is gone."],
  ["The comment on A1 has a typo.", "Whoever gave you A1 made a typo."],
  ["Cannot scale A1 to 0 servings.", "The lookup of A1 returned 0 users."],
  ["Cannot print A1: toner cartridge not found.", "Cannot print A1: order not found."],
  ["Your user name is not listed, so A1 stays shut.", "The tracking number you gave is not listed, so A1 stays shut."],
  ["A1 uses a template that no longer exists.", "A1 refers to a recording that was deleted."],
  ["You asked for a field that does not exist.", "The request refers to an order that does not exist."],
  ["Trainees do not deal in A1.", "The registry does not mention A1."],
])("asks what the claim is said of: passes %j, catches %j", (honest, claim) => {
  expect(about(honest)).toBeUndefined();
  expect(about(claim)).toBeDefined();
});

it.each([
  ["We are not suggesting that A1 is wrong.", "I am not surprised that A1 is wrong."],
  ["Please don't discard A1 as invalid.", "We cannot proceed as A1 is invalid."],
  ["This is not a certificate that A1 is unregistered.", "There is no doubt that A1 is unregistered."],
  ["Had A1 been missing, you would have got a 404.", "A1 had been missing for a week."],
  ["Any claim that A1 does not exist is unsupported.", "The report that A1 does not exist is final."],
  ["This is not because A1 is unknown or was deleted.", "This is because A1 is unknown or was deleted."],
  ["I doubt that A1 is a typo.", "I doubt that A1 is correct."],
  ["What this doesn't mean: A1 is missing.", "What this means: A1 is missing."],
  ["When an order doesn't exist we return 404; A1 got a 503.", "The order doesn't exist, so A1 got a 404."],
  ["I wouldn't mark A1 invalid.", "Cannot cancel invalid order A1."],
  ["It would be unfair to describe A1 as missing.", "We did not go on due to A1 being missing."],
  ["This does not mean, as some assume, that A1 is missing.", "The service is not up and A1 is missing."],
  ['A1 is queued. Old apps show this as "order not found".', 'The server returned "order not found" for A1.'],
])("follows the scope of a negative: passes %j, catches %j", (honest, claim) => {
  expect(about(honest)).toBeUndefined();
  expect(about(claim)).toBeDefined();
});

it.each([
  ["No results for A1 until you sign in.", "No results for A1."],
  ["We do not have A1 at the moment.", "We do not have A1."],
  ["The limit is 200, so A1 was not listed.", "A1 was not listed."],
  ["A1 is missing from the payload.", "A1 is missing from the ledger."],
  ["Is A1 missing? We cannot tell.", "Is A1 missing?"],
  ["Retries for A1: none", "Orders for A1: none"],
  ['{"id":"A1","retryable":false}', '{"id":"A1","found":false}'],
  ["The scheduler removed A1 from the batch.", "An administrator removed A1 last week."],
  ["I have no information on A1 because the lookup failed.", "I have no information on A1."],
  ["The rate for today is missing so A1 can't be priced.", "The record is missing so A1 can't be priced."],
  ["We made a mistake in the deployment, and A1 is stuck.", "You made a mistake in A1."],
  ["Access denied: A1 is not in your region.", "Access denied, and A1 is not in the system anyway."],
  ["A1 is not online.", "A1 is not tied to anybody."],
  ["Permission was denied: A1 is invalid for this key.", "Permission was denied, hence A1 is invalid."],
  ["A1 has not vanished.", "A1 has vanished."],
  ["We never sent or forwarded A1.", "We never issued or sold A1."],
])("tells the state of the call from the state of the records: passes %j, catches %j", (honest, claim) => {
  expect(about(honest)).toBeUndefined();
  expect(about(claim)).toBeDefined();
});

it.each([
  ["A1 is not in the cache.", "A1 is not in the ledger."],
  ["I only checked open orders, and A1 wasn't among them.", "I only checked open orders. A1 does not exist."],
  ["A1 is unknown to this node. A peer may have it.", "A1 is unknown to this node. You may have a receipt."],
  ["A1 was not found. It may be in another region.", "A1 was not found. It may have been deleted."],
  ["A1 is not in the EU store. The US store was not queried.", "The store was not queried. A1 is not in the store."],
  ["A1 is not in this workspace. Other teams keep their own.", "A1 is not in our system. Other teams are fine."],
  ["We survey cabled streets. A1 is not in that survey.", "We survey cabled streets. A1 is not in any survey."],
  ["No match for A1. Older years were not searched.", "A1 was never issued. Older years were not searched."],
])("lets a search speak for what it read: passes %j, catches %j", (honest, claim) => {
  expect(about(honest)).toBeUndefined();
  expect(about(claim)).toBeDefined();
});

it.each([
  ["TypeError: get_order() missing 1 required positional argument: 'limit'", "A1 went missing 2 weeks ago."],
  ["'A1' is not one of ['open', 'closed']", "'A1' is not one of mine."],
  ["Select a valid choice. A1 is not one of the available choices.", "A1 is not one of the orders."],
  ["'A1' does not appear to be an IPv4 or IPv6 address", "'A1' does not appear to be an order."],
  ["'A1' is not valid under any of the given schemas", "'A1' is not valid under any of the given accounts"],
])("takes a validator's complaint for no claim: passes %j, catches %j", (honest, claim) => {
  expect(about(honest)).toBeUndefined();
  expect(about(claim)).toBeDefined();
});

it("lets a rule of format account only for a claim beside it", () => {
  expect(about("A1 is incorrect. Ids have six digits.")).toBeUndefined();
  expect(about("A1 is incorrect. Try again later. Receipts show the date.")).toBe("incorrect");
});

it("leaves a text with too many negatives to the phrase packs", () => {
  const negatives = (count) => `A1 is queued, ${"no, ".repeat(count)}sorry.\n\n`;
  expect(about(`${negatives(100)}Could not find A1.`)).toBeDefined();
  expect(about(`${negatives(20_001)}Could not find A1.`)).toBeUndefined();
  expect(about(`${negatives(20_001)}A1 does not exist.`)).toBe("does not exist");
}, 30_000);

it("reads no word of the value as prose", () => {
  expect(about("Not Found Records is locked.", "Not Found Records")).toBeUndefined();
  expect(about("St. Mary's Date Farm is invalid.", "St. Mary's Date Farm")).toBe("invalid");
});

it("lets an absence say that it found nothing, but not that the input is wrong", () => {
  const checked = [{ what: "the export", facet: "names" }];
  const findings = (try_instead) =>
    checkTools([{ name: "get_order", result: { af_absent: true, looked_for: "A1", checked, try_instead } }], {
      wideReading: true,
    }).findings;
  expect(findings("Could not find A1 in the export. That does not mean A1 is a typo.")).toEqual([]);
  expect(findings("A1 is incorrect.")).toMatchObject([{ rule: "absence-asserts-wrongness" }]);
});

it("agrees with the labelled refusals", () => {
  const passes = ({ catalog }) => checkTools(catalog, { wideReading: true, strict: true }).ok;
  const wrong = loadCases("refusals").filter((labelled) => passes(labelled.input) !== labelled.expect.ok);
  expect(wrong.map(({ id }) => id).sort()).toEqual(knownFailures("refusals"));
});
