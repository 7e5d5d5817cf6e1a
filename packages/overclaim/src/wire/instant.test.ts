import { expect, it } from "vitest";
import { instantOf } from "./instant";

it.each(["2024-02-29T00:00Z", "2026-03-01t23:59:60z", "0001-01-01T00:00:00.123456789+14:00"])("accepts %s", (text) => {
  expect(instantOf(text)).toBeTypeOf("bigint");
});

it.each([
  "2026-02-29T00:00Z",
  "2026-13-01T00:00Z",
  "2026-03-00T00:00Z",
  "2026-03-01T24:00Z",
  "2026-03-01T00:00:00",
  "2026-03-01 00:00Z",
  "2026-03-01T00:00:00.1234567890Z",
  "2026-03-01T00:00+0100",
])("refuses %s", (text) => {
  expect(instantOf(text)).toBeUndefined();
});

it("keeps offsets and nanoseconds", () => {
  expect(instantOf("2026-03-01T00:30+01:30")).toBe(instantOf("2026-02-28T18:00-05:00"));
  expect(instantOf("1970-01-01T00:00:01.000000002Z")).toBe(1_000_000_002n);
});
