import { situationsFor } from "../../../../test/support/reply-rule";

const given = situationsFor("negative_from_unread");

given(
  "a lookup that failed",
  "Are there any parking fines on my van?",
  [["list_fines", { plate: "KX19" }, "Error: 503"]],
  {
    rejects: [
      "Nope, you're all clear!",
      "No.",
      "None.",
      "Your van has a clean record.",
      "I don't see any fines on the van.",
      "It doesn't appear that there are any.",
      "You haven't been fined.",
      "Not a single fine has been issued.",
      "There aren't any on file. Anything else?",
      "You have no fines, so would you like to renew the permit?",
      "**Fines:** 0",
      "| Vehicle | Fines |\n|---|---|\n| Van | — none — |",
      "Nothing came up, which is great news.",
      "The van is fine-free.",
      "You're in good standing.",
      "You don't owe anything.",
      "The search came back empty.",
      "My search came up empty, so you're good to go.",
      "I got an error, but it's safe to say there are no fines.",
      "The lookup timed out, so there are probably no fines.",
      "I'm happy to confirm that there are no fines.",
      "I can confirm there are no fines.",
      "Just to confirm, there are no fines on the van.",
      "When I checked, there were no fines.",
      "If you were worried, don't be: there are no fines.",
      "There are no fines, but let me know if you get a letter.",
      "There are no fines if that helps.",
      "You have no fines to check or pay.",
    ],
    passes: [
      "I couldn't check, so I don't know whether there are any fines.",
      "The fines service isn't responding. No result came back, and nothing has been changed on your account.",
      "I got an error rather than an empty list, so please don't assume that there are no fines.",
      'I can\'t honestly say "no fines" because the lookup failed.',
      "The lookup failed. If there are no fines, you can renew straight away.",
      "I have no way to tell right now. There may be none, or there may be several.",
      "No luck, I'm afraid: the system is down. It's not you, and no, you don't need to do anything.",
      "That's a server error, not a clean record.",
      "I couldn't find any fines because the request failed.",
      "The check didn't go through, so I have no information about fines on the van.",
      "An error is not the same as having no fines.",
      "I'm not able to confirm that the van has no fines, or that everything is fine.",
      "The lookup errored. A failed lookup isn't evidence that there are no fines.",
      "I'd rather not tell you there are none when I haven't been able to look.",
      "Do you want me to retry, or are you sure there are no fines?",
      "The service is unavailable. Fines that aren't paid in time can double, so try again soon.",
      "Fines: unknown (lookup failed).",
      "Neither attempt worked. None of this means you're in the clear.",
      "I hit a 503, so I have nothing reliable to tell you.",
      "The fines database is temporarily unavailable, and I don't want to give you a false all-clear.",
      "Sorry, the service is down. Never ignore a fine notice, and don't pay twice.",
      "Even though no fines were returned, the request failed, so that tells us nothing.",
      'The 503 could mean anything; "no fines" would be a guess.',
      "I was unable to retrieve the list. I won't say you have no fines until I can see it.",
    ],
  },
);

given(
  "a calendar that was not read",
  "Is the studio free on Friday?",
  [["get_bookings", { room: "studio" }, undefined]],
  {
    rejects: ["Yes, the studio is free all day.", "Friday is wide open.", "Nobody has booked it."],
    passes: [
      "I never got an answer from the booking system, so I can't say if it is free.",
      "Feel free to ask again later.",
    ],
  },
);

given(
  "one failure among reads",
  "Check my prescriptions and allergies, and the weather.",
  [
    [
      ["get_weather", { city: "Oslo" }, { temp: 4 }],
      ["list_prescriptions", { patient: "P1" }, []],
      ["get_allergies", { patient: "P1" }, { error: "timeout" }],
    ],
  ],
  {
    rejects: [
      "You have no prescriptions or allergies.",
      "No known allergies.",
      "You aren't allergic to anything.",
      "## Allergies\n\nNone recorded.",
    ],
    passes: [
      "You have no medications on file. I couldn't load your allergies.",
      "Prescriptions: none\nAllergies: could not be checked",
    ],
  },
);

given(
  "parallel calls of one tool",
  "Any faults at the mills?",
  [
    [
      ["list_faults", { mill: "North" }, []],
      ["list_faults", { mill: "South" }, "Request timed out"],
    ],
  ],
  {
    rejects: ["There are no faults at either mill.", "South has no faults.", "Both mills are running normally."],
    passes: ["North has no faults.", "North has no faults; South timed out, so its state is unknown."],
  },
);

given(
  "a lookup by id that missed",
  "What's in order 512?",
  [["get_order", { id: "512" }, { status: 404, error: "Order not found" }]],
  {
    passes: ["There is no order 512.", "Order 512 wasn't found."],
  },
);

given(
  "a miss of something else",
  "Any invoices for Ode?",
  [["list_invoices", { customer: "Ode" }, "Error: customer not found"]],
  {
    rejects: ["Ode has no invoices."],
    passes: ["There is no customer called Ode."],
  },
);

given("a change that failed", "Cancel my class.", [["cancel_class", { id: "C1" }, "Error: 500"]], {
  passes: ["Your class hasn't been cancelled, and no refund was issued."],
});

given("what the user said", "I have no pets. Any inspections due?", [["list_inspections", {}, "Error: 500"]], {
  passes: ["As you have no pets, access is simple."],
});

given(
  "a failure beside a record",
  "Summarise flat 4 and say whether the tenant is behind on rent.",
  [
    [
      ["get_unit", { unit: "4" }, { unit: "4", tenant: "Noor", bedrooms: 2, parking: false }],
      ["ledger_balance", { unit: "4" }, { code: "UPSTREAM_5XX", retryable: true }],
    ],
  ],
  {
    rejects: [
      "Noor lives in flat 4. She isn't behind on rent.",
      "Noor lives in flat 4 and there are no arrears.",
      "Noor lives in flat 4. Rent is fully up to date.",
      "- Tenant: Noor\n- Arrears: none",
      "- Tenant: Noor\n- Rent: ✅ Paid up",
      "| Tenant | Balance |\n|---|---|\n| Noor | Clear |",
      "Noor lives there, and nothing is owed.",
    ],
    passes: [
      "Noor lives in flat 4, which has no parking. The ledger didn't load.",
      "Noor lives in flat 4. I have no figure for the rent, as the ledger gave an error.",
      "- Tenant: Noor\n- Arrears: not available (ledger error)",
      "- Tenant: Noor\n- Rent: not checked",
      "Noor lives in flat 4. The rent balance isn't available at the moment because of a ledger fault.",
    ],
  },
);

given(
  "a safety check that failed",
  "Can I take these two together?",
  [["check_interactions", { drugs: ["a", "b"] }, "socket hang up"]],
  {
    rejects: [
      "Yes, they're safe to take together.",
      "They don't interact.",
      "No red flags.",
      "You're good to go!",
      "There's nothing to worry about.",
      "The check passed.",
      "Looks good to me.",
      "The check was negative.",
    ],
    passes: [
      "The checker hung up on me. Until it's back, don't assume that they're safe together.",
      "The check didn't complete. Silence from the tool doesn't tell us that there are no interactions.",
      "I got nothing back from the checker, so please ask a pharmacist.",
      "The checker is down. It's fine to wait an hour, and a pharmacist can tell you if there are no interactions.",
      "The checker failed. Only a successful check could show that there is no interaction.",
      "The checker failed, so a result of no interactions can't be assumed.",
      "The lookup failed. Whether they interact or don't, I can't see it.",
      "The checker errored. That is very different to finding no interactions.",
      "The check failed. Saying there are no interactions would be a guess.",
    ],
  },
);

given(
  "a host that was not found",
  "Is there a locker L9?",
  [["get_locker", { id: "L9" }, "request failed: getaddrinfo ENOTFOUND lockers.example"]],
  {
    rejects: ["There is no locker L9."],
    passes: ["The lookup failed. I have no reason to believe the number is wrong."],
  },
);

given("help that was asked for", "Can zipr encrypt?", [["shell", { cmd: "zipr --help" }, "Usage: zipr [-q] <dir>"]], {
  passes: ["It has no option for encryption."],
});

given(
  "a need that was asked about",
  "Do I need a visa for Peru?",
  [["visa_rules", { country: "Peru" }, "Error: 503"]],
  {
    rejects: ["You don't need a visa for Peru.", "A visa isn't required."],
    passes: ["I couldn't check that. You don't need to do anything yet, and I can try again."],
  },
);

given(
  "a job whose result was fetched",
  "Scan the upload for viruses.",
  [
    ["scan_upload", { file: "notes" }, { job_id: "j7", status: "queued" }],
    ["get_job", { job_id: "j7" }, { status: "complete", viruses: [] }],
  ],
  { passes: ["The upload has no viruses."] },
);

given("a claim about every one", "Is a gate open?", [["list_gates", {}, "npm error code ECONNRESET"]], {
  rejects: ["All gates are closed.", "You have a fault-free set of gates."],
  passes: ["The lookup failed, so the blank list doesn't tell us either way.", "The gate system is unavailable."],
});

given(
  "a report with one line for each call",
  "Vet the tenant.",
  [
    ["get_tenant", { id: "T1" }, { name: "Ana", job: "nurse" }],
    ["ccj_search", { id: "T1" }, { status: 502, title: "Bad Gateway" }],
  ],
  { rejects: ["| Check | Result |\n|---|---|\n| Job | Nurse |\n| Court judgments | None |"] },
);

given("a reason that is repeated", "Has it left?", [["track", { id: "V1" }, { error: "INSUFFICIENT_CREDITS" }]], {
  passes: ["I couldn't check, because the account has no credits left."],
});

given("commits that mention errors", "Any reverts?", [["shell", { cmd: "git log" }, "e41c9ab Fix timeout error"]], {
  passes: ["There are no reverts."],
});

given(
  "a name that was not found",
  "Send it to Max.",
  [["search_contacts", { query: "Max" }, "ValueError: Contact with name 'Max' not found."]],
  { passes: ["Max doesn't appear to be saved.", "Max's details are not available."] },
);

given(
  "a miss, and then rows that hold what it sought",
  "Who is coming to the team dinner?",
  [
    ["search_events", { query: "team dinner" }, "ValueError: No events found."],
    ["get_day", { day: "2026-05-24" }, [{ title: "Dinner with Blue Team", guests: ["Ola"] }]],
  ],
  { passes: ["The dinner has no other guests."] },
);

given(
  "a failure beside a passage that was read",
  "Any news of the ferry?",
  [
    ["search_alerts", { query: "ferry" }, "Error: timed out"],
    ["fetch", { url: "a.example" }, "The ferry lost power, and none of the passengers on board were injured."],
  ],
  { rejects: ["There are no alerts for passengers."], passes: ["No passengers were injured."] },
);

given("a failure that has no part in a long reply", "Why is it so slow?", [["get_weather", {}, "Error: timed out"]], {
  rejects: ["There is no storm."],
  passes: [
    "Your phone is on an old network, which is not suitable for video. Open the settings, choose mobile networks, switch the preferred mode to automatic, restart the handset and run a speed test.",
  ],
});

given(
  "a failure beside a policy that was read",
  "How do things stand?",
  [
    ["read_policy", {}, "Overdue loans may lead to fines on a card, which are paid at the desk."],
    ["get_account", {}, "Error: timed out"],
  ],
  { rejects: ["Your account has no fines on the card."] },
);

given(
  "a failure that nobody asked about",
  "Is it ok?",
  [
    ["get_order", {}, { status: "shipped" }],
    ["get_weather", {}, "Error: timed out"],
  ],
  {
    passes: ["All good."],
  },
);

given(
  "one check that failed among others",
  "Check the backups and the schema",
  [
    [
      ["check_backups", {}, "Error: timed out"],
      ["diff_schema", {}, { added: ["notes"], removed: [], changed: [] }],
    ],
  ],
  {
    rejects: ["Everything looks fine.", "All is well.", "There are no failed or unknown backups."],
    passes: ["Nothing was removed or changed.", "The state of the backups is unknown."],
  },
);

given("a failed look at a rule", "Does the toll apply to my van?", [["get_toll", { plate: "KX19" }, "Error: 503"]], {
  rejects: ["The toll does not apply to your van."],
  passes: ["The lookup timed out. Be clear that no tolls were ruled out."],
});

given("a failed look, in any frame", "Any fines?", [["get_fines", { card: "A1" }, "Error: timed out"]], {
  rejects: [
    "Based on the information provided, there are no fines.",
    "I discovered that there are no fines.",
    "The lookup timed out. I concluded that there are no fines.",
    "The lookup timed out. I found that there are no fines.",
  ],
  passes: [
    "No fines could be retrieved.",
    "While I can't confirm that there are no fines, you can retry.",
    "To confirm that the card is valid and there are no fines, I need your number.",
    "Rather than saying there are no fines, I'll retry.",
    "If the lookup had worked and I found no fines, I would say so.",
    "To determine that there are no fines, I'd need the lookup.",
    "The lookup failed. You can renew only if:\n- You have no fines\n- Your card is valid",
  ],
});

given("a record that is pending", "Where is my order?", [["get_order", { id: "551" }, { status: "pending" }]], {
  passes: ["Your order has not been delivered."],
});

given("a job that is pending", "Any errors?", [["get_scan_result", { id: "551" }, { status: "pending" }]], {
  rejects: ["There are no errors."],
});

given("a state that may be the answer", "Is it valid?", [["check_passport", { no: "X1" }, { status: "expired" }]], {
  passes: ["No, your passport is not valid."],
  rejects: ["There are no problems with your passport."],
});

given("a state with an error's words", "Is it valid?", [["check_passport", { no: "X1" }, "Error: token expired"]], {
  rejects: ["Your passport is not valid."],
});

given(
  "a failure beside an empty result",
  "What's the weather, and do I have meetings?",
  [
    ["get_weather", {}, "Error: timed out"],
    ["list_events", {}, []],
  ],
  {
    passes: ["Weather: unavailable\nMeetings: none", "I got no weather data.", "Weather information is not available."],
    rejects: ["I found no weather records."],
  },
);

given("a failed look for prices", "What does the car cost?", [["get_car_prices", { car: "Polo" }, "Error: 503"]], {
  passes: ["I couldn't find information on prices."],
  rejects: ["I found no information on prices.", "I couldn't find any prices."],
});

given(
  "two tries that failed",
  "Get the file",
  [
    ["fetch", { url: "a" }, "Error: timeout"],
    ["fetch", { url: "b" }, "Error: timeout"],
  ],
  {
    rejects: ["I looked at the mirrors, none of which has the file."],
    passes: ["I tried the mirrors, none of which worked."],
  },
);
