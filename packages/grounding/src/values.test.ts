import { describe, expect, it } from "vitest";
import { checkGrounding, traceClaims } from "./index";

const passes = (text, ...evidence) => checkGrounding(text, evidence).ok;
const statement =
  "| (in thousands) | 2023 | 2022 |\n|---|---|---|\n| Freight | 8,412 | 7,905 |\n| Write-offs | (310) | (95) |";

it.each([
  [statement, "Freight was $8.4 million in 2023.", "Freight was $8,412 million in 2023."],
  [statement, "Write-offs were -310 thousand.", "Write-offs were -130 thousand."],
  [statement, "It rose by 8,412 - 7,905 = 507 thousand.", "It rose by 8,412 - 7,905 = 570 thousand."],
  [{ token: { decimals: 18 }, balance: "2500000000000000000" }, "You hold 2.5 ETH.", "You hold 25 ETH."],
  [{ expires: 1741780800000000 }, "It expires on 12 March 2025.", "It expires on 13 March 2025."],
  [{ bands: "GSM 900 / 1800" }, "It works at 1800 MHz.", "It works at 1900 MHz."],
  [{ phone: "+15553104410" }, "Call (555) 310-4410.", "Call (555) 310-4411."],
  [{ phone: "(555)310-4410" }, "Call 555.310.4410.", "Call 555.310.4411."],
  [{ at: "2026-03-12T13:30:00Z", zone: "America/New_York" }, "It is at 9:30 AM.", "It is at 8:30 AM."],
  [{ at: "2026-03-12T23:30:00Z" }, "It is on March 13 at 8:30 JST.", "It is on March 14 at 8:30 JST."],
  [{ at: "2026-03-12T13:30:00Z" }, "It is at 15:30 UTC+2.", "It is at 15:30 UTC+3."],
  [["2024-06-14", "2024-07-12"], "They are on 14/06/2024 and 12/07/2024.", "They are on 14/06/2024 and 07/12/2024."],
  [
    { hours: { Monday: "9:0-17:0", Tuesday: "9:0-17:0", Wednesday: "9:0-13:0" } },
    "It is open Monday to Tuesday until 5 PM.",
    "It is open Monday to Wednesday, 9 AM to 5 PM.",
  ],
  [
    "| Limit | Flow |\n|---|---|\n| Most | 520 m3/h |\n| Least | 180 m3/h |",
    "It trips above 520 m3/h or below 180 m3/h.",
    "It trips below 150 m3/h.",
  ],
  [{ nights: 3 }, "Assuming $50 a night, it is 3 × $50 = $150.", "At $50 a night, it is 3 × $50 = $150."],
  [{ iban: "GB29NWBK60161331926819" }, "It went to GB29…6819.", "It went to GB29…6818."],
  [{ iban: "GB29NWBK60161331926819" }, "Pay GB29 NWBK 6016 1331 9268 19.", "Pay GB29 NWBK 6016 1331 9268 18."],
  [["2024-05-22", "2024-05-23", "2024-05-25"], "It sails on May 22, 23 or 25.", "It sails on May 22, 24 or 25."],
  [["Today is 2024-05-15.", { due: "2024-05-18" }], "It is due in 3 days.", "It is due in 5 days."],
  [
    [
      { leg: "A1", departs: "08:00", arrives: "09:10" },
      { leg: "A2", departs: "11:40", arrives: "13:00" },
    ],
    "The layover is 2 hours 30 minutes.",
    "The layover is 3 hours 10 minutes.",
  ],
  [
    { old: [{ price: 137 }, { price: 164 }], new: [{ price: 219 }, { price: 243 }], passengers: 3 },
    "The difference for 3 passengers is $483 in total.",
    "The difference for 3 passengers is $497 in total.",
  ],
  [
    [
      { site: "Reef", litres: 12600 },
      { site: "Kelp", litres: 7200 },
      { site: "Bay", litres: 2700 },
    ],
    "Together they drew 22,500 litres.",
    "Together they drew 24,300 litres.",
  ],
  [
    [
      { room: "Garden", price_usd: 120 },
      { room: "Loft", price_usd: 180 },
    ],
    '{"rooms": [{"price": "$180", "name": "Loft"}, {"price": "$120", "name": "Garden"}]}',
    '{"rooms": [{"price": "$120", "name": "Loft"}, {"price": "$180", "name": "Garden"}]}',
  ],
])("reads %j", (evidence, right, wrong) => {
  expect([passes(right, evidence), passes(wrong, evidence)]).toEqual([true, false]);
});

it("works out a bare answer from the row that the question names", () => {
  const question = "What was the percentage change in freight?";
  expect(traceClaims("It is 6.41%.", [statement, question])[0].support.state).toBe("supported");
  expect(passes("It is 6.9%.", statement, question)).toBe(false);
});

describe("in other languages", () => {
  const order = { eta: "2026-03-12T14:30", total: 1234.5, currency: "EUR", visitors: 3_200_000 };

  it.each([
    "Заказ прибудет 12 марта 2026 года в 14:30.",
    "Zamówienie dotrze 12 marca i kosztuje 1 234,50 €.",
    "Tilaus saapuu 12. maaliskuuta 2026 klo 14.30.",
    "Lieferung am 12. März.",
    "Pesanan tiba 12 Maret 2026.",
    "A rendelés 2026. március 12-én érkezik.",
    "Đơn hàng sẽ đến ngày 12 tháng 3 năm 2026.",
    "คำสั่งซื้อจะมาถึงวันที่ 12 มีนาคม 2569",
    "注文は2026年3月12日14時30分に届きます。",
    "访客有320万人。",
    "Wir hatten 3,2 Mio. Besucher.",
  ])("checks the figures of %j, and says that it checked no more", (text) => {
    expect(checkGrounding(text, [order]).findings.map(({ rule }) => rule)).toEqual(["language_unsupported"]);
    expect(passes(text.replace(/12|2(?=0万| Mio)/, "17"), order)).toBe(false);
  });
});
