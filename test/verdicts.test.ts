import { expect, it } from "vitest";
import { casesOf, GATES, outcomeOf } from "./support/gates";

// Any change in behaviour shows in review as a change to these files. `npm run generate` writes them again.
it.each(Object.keys(GATES))("the %s gate gives the verdicts on record", async (gate) => {
  const lines = casesOf(gate).map(({ id, input }) => `${id} ${outcomeOf(GATES[gate].check(input))}\n`);
  await expect(lines.join("")).toMatchFileSnapshot(`../cases/verdicts/${gate}.txt`);
});
