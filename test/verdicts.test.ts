import { expect, it } from "vitest";
import { casesOf, GATES, outcomeOf } from "./support/gates";

const placeOf = ({ span }) => (span ? `${span.start}-${span.end}` : []);

// Any change in behaviour shows in review as a change to these files. `npm run generate` writes them again.
it.each(Object.keys(GATES))("the %s gate gives the verdicts on record", async (gate) => {
  const lines = casesOf(gate).map(({ id, input }) => {
    const verdict = GATES[gate].check(input);
    return `${[id, outcomeOf(verdict), ...verdict.findings.flatMap(placeOf)].join(" ")}\n`;
  });
  await expect(lines.join("")).toMatchFileSnapshot(`../cases/verdicts/${gate}.txt`);
});
