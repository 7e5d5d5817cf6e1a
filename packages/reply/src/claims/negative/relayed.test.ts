import { situationsFor } from "../../../../../test/support/reply-rule";

const given = situationsFor("negative_from_unread");

const SIGN_UPS = "Which customers signed up in March?";
const noColumn = [
  "run_sql",
  { query: "SELECT * FROM customers WHERE joined = 3" },
  'ERROR: column "joined" does not exist',
];
const noTable = ["run_sql", { query: "SELECT * FROM clients" }, "sqlite3.OperationalError: no such table: clients"];

given("a query for a column that is not there", SIGN_UPS, [noColumn], {
  passes: ["The query failed because the column joined does not exist.", "The customers table has no `joined` column."],
  rejects: ["No customers signed up in March.", "There are no customers."],
});

given("a query for a table that is not there", SIGN_UPS, [noTable], {
  passes: ["The table `clients` doesn't exist.", "There is no clients table in this database."],
  rejects: [
    "There are no clients.",
    "You have no customers.",
    "The clients table is empty.",
    "There are no clients in the table.",
    "The clients table has no rows.",
    "The clients table has nothing in it.",
  ],
});

given("two queries that failed for different reasons", SIGN_UPS, [noTable, noColumn], {
  passes: ["There is no clients table.", "There is no joined column."],
  rejects: ["There are no customers."],
});

given(
  "PostgreSQL's word for a table",
  "How many clients have we?",
  [["run_sql", { query: "SELECT count(*) FROM clients" }, 'Failed to execute: relation "clients" does not exist']],
  { passes: ["The clients table does not exist."], rejects: ["We have no clients."] },
);

const lookUp = (error) => [["get_order", { order_id: "12AB" }, error]];

given("a value that breaks a format", "Where is order 12AB?", lookUp("Error: invalid order id: expected 7 digits"), {
  passes: ["12AB isn't a valid order ID.", "It seems the order number is invalid."],
  rejects: ["That order doesn't exist."],
});

for (const error of ["Error: Invalid API key", "Error: invalid response from the orders service"])
  given(error, "Where is order 12AB?", lookUp(error), {
    rejects: ["That order number is invalid.", "You probably mistyped it.", "There is no such order."],
  });

for (const error of [
  "Error: timed out, so order 12AB does not exist in the ledger",
  "Error: timed out. This is no evidence that order 12AB does not exist in the ledger.",
  "Error: access denied. This does not mean that order 12AB is not in the ledger.",
])
  given(error, "Where is order 12AB?", lookUp(error), { rejects: ["Order 12AB is not in the ledger."] });

given(
  "a state that an error gives",
  "What is left on my gift card?",
  [["get_balance", {}, "Error: card is not activated"]],
  {
    passes: ["Your gift card has not been activated yet."],
    rejects: ["Your card has no balance."],
  },
);

given(
  "a daemon that is not there",
  "List the containers",
  [["bash", { command: "docker ps" }, "Cannot connect to the Docker daemon. Is the docker daemon running?"]],
  { passes: ["The Docker daemon is not running."], rejects: ["No containers are running."] },
);

for (const [error, reply] of [
  [{ status: "pending", message: "No results yet" }, "No results were found for your van."],
  ["Error: no records were read", "There are no records for the van."],
  ["Error: no fines backend is available", "There are no fines available."],
  ["Error: fines table not found in the database", "Your van is not in the database."],
])
  given("an error that only shares words with a negative", "Any fines on my van?", [["list_fines", {}, error]], {
    rejects: [reply],
  });

given(
  "a date that was refused",
  "Any flights on 3 May?",
  [["search_flights", { date: "3 May" }, "Error: invalid date"]],
  {
    passes: ["That is not a valid date."],
    rejects: ["That date is fully booked.", "Nothing is available on that date.", "That date is not available."],
  },
);

given(
  "an answer beside a time-out",
  "Check orders A1 and B2",
  [
    ["get_order", { id: "A1" }, "Error: Order A1 does not exist in this store"],
    ["get_order", { id: "B2" }, "Error: request timed out"],
  ],
  { rejects: ["Order B2 does not exist in this store.", "Neither order exists in this store."] },
);

given(
  "an outage that goes on to deny",
  "Any fines on KX19?",
  [["list_fines", { plate: "KX19" }, "Error: 503 Service Unavailable: no vehicle found for KX19"]],
  { rejects: ["There is no vehicle KX19.", "No such vehicle exists."] },
);

given(
  "a missing file that is named for a time-out",
  "Open src/timeout.ts",
  [["read_file", { path: "src/timeout.ts" }, "Error: ENOENT: no such file or directory, open 'src/timeout.ts'"]],
  { passes: ["The file src/timeout.ts does not exist."] },
);
