/** Whether something that tests need is at hand. If not they are skipped, unless TEST_REQUIRE_ALL forbids it. */
export function available(found: string | undefined, remedy: string): boolean {
  if (found) return true;
  if (process.env.TEST_REQUIRE_ALL) throw new Error(`TEST_REQUIRE_ALL is set, so ${remedy}.`);
  console.warn(`Some tests are skipped. To run them, ${remedy}.`);
  return false;
}
