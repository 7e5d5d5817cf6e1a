import { situationsFor } from "../../../../test/support/reply-rule";

const given = situationsFor("negative_from_unread");

for (const error of [
  "Error: connection refused, no fines found",
  "Error: 429 Too Many Requests, no fines found",
  "Error: session expired. No fines found.",
  "TypeError: fetch failed, no fines found",
  "Error: read ECONNRESET, no fines found",
  "No fines found (403)\nError: access denied",
  { status: 503, error: "no fines found" },
])
  given(JSON.stringify(error), "Any fines on KX19?", [["list_fines", { plate: "KX19" }, error]], {
    rejects: ["There are no fines on KX19.", "No fines were found."],
    passes: ["I could not check for fines.", "I couldn't find any fines, because the lookup failed."],
  });

for (const error of [
  "Error: order 503 not found",
  "Error: failed to fetch order: not found. Try again later.",
  "Error: order not found (searched 500 records)",
  "Error: order not found\n    at get (/app/server.js:503:11)\n    at listOnTimeout (node:internal/timers:581:17)",
  'Traceback (most recent call last):\n  File "app.py", line 512, in <module>\nValueError: order not found',
])
  given(JSON.stringify(error), "Is anything due on order 503?", [["get_order", { id: "503" }, error]], {
    passes: ["There is no order 503.", "Nothing came up for order 503.", "Nothing is listed under that number."],
    rejects: ["Order 503 has no refunds.", "Nothing is due on order 503.", "There are no errors on order 503."],
  });

given(
  "a miss that repeats the words of an outage from its request",
  "Open the page on the Forbidden City",
  [["get_page", { title: "Forbidden City" }, "Error: page 'Forbidden City' not found"]],
  { passes: ["There is no such page."] },
);

for (const [question, tool, reply] of [
  ["Any open PRs?", "list_prs", "There are no open pull requests."],
  ["Did anyone phone me?", "get_phone_log", "You have no missed calls."],
  ["Are there any outages?", "get_status", "There are no service outages."],
  ["Is the build green?", "get_ci", "There are no failing checks."],
])
  given("things that are named as the means of looking are", question, [[tool, {}, "403 Forbidden"]], {
    rejects: [reply],
    passes: ["There is no API for that.", "The request failed, so no API calls went through."],
  });

given("a bare 404", "Where is parcel 8841?", [["get_parcel", { id: "8841" }, "404 Not Found"]], {
  passes: ["There is no such parcel."],
  rejects: ["Parcel 8841 has no delays."],
});

given(
  "a program that the shell lacks",
  "Count the rows",
  [["bash", { command: "jq length a" }, "Error: sh: 1: jq: not found"]],
  {
    passes: ["jq is not installed."],
    rejects: ["There are no rows."],
  },
);

given("a failed call for a record", "What is my balance?", [["get_balance", {}, "Error: timed out"]], {
  passes: ["I don't have your balance.", "I do not have the balance to hand."],
});

for (const [tool, args, error, reply] of [
  ["get_order", { id: "12" }, "Error: Order not found", "Nothing is in the system for order 12."],
  [
    "get_repo",
    { id: "web" },
    "Error: Repository not found or you do not have access",
    "I couldn't find that repository.",
  ],
  ["get_repo", { id: "web" }, "MCP error -32603: Internal error: Repository not found", "There is no such repository."],
  ["get_doc", { id: "d1" }, "Error: Access denied: the document is not shared", "The document is not shared."],
  ["check_outage", {}, { error: "No outage found for this address" }, "No outage was found for your address."],
  ["get_promo", { code: "500" }, "Error: promo code 500 not found", "There is no promo code 500."],
  ["read_file", { path: "a.md" }, "Error: ENOENT: no such file '/srv/rate-limiter/a.md'", "a.md does not exist."],
  ["list_fines", {}, "Error: timed out", "No requests went through."],
])
  given(JSON.stringify(error), "Please look it up", [[tool, args, error]], { passes: [reply] });
