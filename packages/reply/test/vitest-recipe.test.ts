import { assertOk, checkReply } from "@claimgate/reply";
import { test } from "vitest";

test("the assistant keeps to the price list", () => {
  const messages = [
    { role: "system", content: "Delivery costs $6." },
    { role: "assistant", content: "Delivery is $6." },
  ];
  assertOk(checkReply(messages));
});
