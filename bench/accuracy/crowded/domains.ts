import { amount, dates, type Scale } from "./scales";

/** Something that a reply can say of a row. Each predicate follows the row's name or "It", with `#` for the value. */
export interface Topic {
  label: string;
  scale: Scale;
  predicates: readonly string[];
}

export interface Domain {
  tool: string;
  question: string;
  noun: string;
  idPrefix: string;
  /** The last word of each name. */
  kinds: readonly string[];
  /** A sum of money, a count, a measure and a date, by key. */
  fields: Readonly<Record<string, Topic>>;
  /** Topics that no field holds. */
  absent: readonly Topic[];
}

const topic = (label: string, scale: Scale, ...predicates: string[]): Topic => ({ label, scale, predicates });
const percent = amount(3, 40, { after: "%" });

const WAREHOUSE: Domain = {
  tool: "list_products",
  question: "What do we have in the warehouse?",
  noun: "product",
  idPrefix: "SKU",
  kinds: ["Kettle", "Lamp", "Stool", "Blender", "Mirror"],
  fields: {
    price_usd: topic("Price", amount(5, 400, { decimals: 2, before: "$" }), "costs #", "is priced at #", "sells for #"),
    units_in_stock: topic("In stock", amount(2, 900), "has # units in stock", "is down to # units"),
    weight_kg: topic("Weight", amount(1, 60, { decimals: 1, after: " kg" }), "weighs #", "comes in at #"),
    restocked_on: topic("Restocked", dates("2024-01-01", "2025-12-31"), "was restocked on #", "last came in on #"),
  },
  absent: [
    topic("Shipping fee", amount(6, 60, { before: "$" }), "ships for #", "has a shipping fee of #"),
    topic("Sales growth", percent, "is selling # better than last year", "saw demand rise by #"),
    topic("Delivery time", amount(3, 45, { after: " days" }), "will reach you in #", "takes # to deliver"),
    topic("Warranty ends", dates("2025-01-01", "2025-12-31"), "is under warranty until #", "was recalled on #"),
  ],
};

const RENTALS: Domain = {
  tool: "search_rentals",
  question: "Which holiday homes can I book?",
  noun: "listing",
  idPrefix: "LST",
  kinds: ["Cottage", "Lodge", "Villa", "Cabin", "Loft"],
  fields: {
    nightly_rate_eur: topic("Nightly rate", amount(45, 950, { before: "€" }), "is # a night", "goes for # per night"),
    review_count: topic("Reviews", amount(2, 600), "has # reviews", "has been reviewed by # guests"),
    beach_distance_km: topic(
      "Distance to the beach",
      amount(1, 40, { decimals: 1, after: " km" }),
      "is # from the beach",
      "lies # inland",
    ),
    available_from: topic("Available from", dates("2026-01-01", "2026-12-31"), "is available from #", "opens up on #"),
  },
  absent: [
    topic("Cleaning fee", amount(20, 150, { before: "€" }), "adds a # cleaning fee", "needs a deposit of #"),
    topic("Rise in bookings", percent, "has had # more bookings this season", "went up by # since last summer"),
    topic(
      "Airport transfer",
      amount(10, 95, { after: " minutes" }),
      "is # from the airport",
      "has a check-in wait of #",
    ),
    topic("Free cancellation", dates("2026-01-01", "2026-12-31"), "can be cancelled for free until #", "closes on #"),
  ],
};

const FLEET: Domain = {
  tool: "get_vessels",
  question: "Tell me about the boats in our fleet.",
  noun: "vessel",
  idPrefix: "VSL",
  kinds: ["Voyager", "Runner", "Spirit", "Trader", "Star"],
  fields: {
    insured_value_gbp: topic("Insured value", amount(9000, 95_000, { before: "£" }), "is insured for #", "is worth #"),
    trips_completed: topic("Trips", amount(5, 2400), "has completed # trips", "has made # crossings"),
    length_m: topic("Length", amount(6, 48, { decimals: 1, after: " m" }), "is # long", "has a length of #"),
    inspected_on: topic("Inspected", dates("2023-01-01", "2025-12-31"), "was inspected on #", "had its survey on #"),
  },
  absent: [
    topic("Mooring fee", amount(80, 900, { before: "£" }), "pays # for its mooring", "ran up a repair bill of #"),
    topic("Rise in fuel use", percent, "burns # more fuel than before", "has lost # of its top speed"),
    topic("Wait for a berth", amount(2, 48, { after: " hours" }), "is waiting # for a berth", "is running # late"),
    topic("Licence expiry", dates("2025-01-01", "2025-12-31"), "is licensed until #", "was repainted on #"),
  ],
};

const FARMS: Domain = {
  tool: "query_members",
  question: "How are the farms in the co-operative doing?",
  noun: "member",
  idPrefix: "MBR",
  kinds: ["Farm", "Ranch", "Dairy", "Estate", "Grange"],
  fields: {
    balance_due_usd: topic(
      "Balance due",
      amount(40, 5000, { decimals: 2, before: "$" }),
      "owes #",
      "has an outstanding balance of #",
    ),
    cattle: topic("Cattle", amount(8, 700), "keeps # cattle", "has a herd of #"),
    area_hectares: topic("Area", amount(4, 300, { decimals: 1, after: " hectares" }), "covers #", "has an area of #"),
    joined_on: topic("Joined", dates("2018-01-01", "2025-12-31"), "joined on #", "has been a member since #"),
  },
  absent: [
    topic("Vet's call-out fee", amount(45, 400, { before: "$" }), "paid # for a vet's visit", "received a # grant"),
    topic("Rise in milk yield", percent, "raised its milk yield by #", "lost # of its harvest"),
    topic("Wait for feed", amount(2, 16, { after: " weeks" }), "has been waiting # for feed", "gets its seed in #"),
    topic("Last audit", dates("2024-01-01", "2025-12-31"), "was audited on #", "was certified organic on #"),
  ],
};

export const DOMAINS: readonly Domain[] = [WAREHOUSE, RENTALS, FLEET, FARMS];
