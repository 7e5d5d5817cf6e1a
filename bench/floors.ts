// Fails if a figure on the `dev` split is worse than floors.json allows. With --require it also fails without the data.
import { realScores } from "./accuracy";
import { hasRealData } from "./accuracy/data";
import floors from "./accuracy/floors.json";
import { report } from "./support/measure";

if (hasRealData()) {
  const scores = Object.assign({}, ...Object.values(realScores("dev")));
  const rows = (["at least", "at most"] as const).flatMap((side) =>
    Object.entries(floors[side]).map(([measure, limit]) => {
      const percent = (100 * scores[measure]?.hits) / scores[measure]?.of;
      const holds = side === "at least" ? percent >= limit : percent <= limit;
      return { measure, "%": Number(percent.toFixed(1)), limit: `${side} ${limit}`, holds };
    }),
  );
  report("The figures on real output (dev).", rows);
  if (!rows.every(({ holds }) => holds)) process.exitCode = 1;
} else {
  console.warn("The figures on real output were not checked: ../shared/data/real is absent.");
  if (process.argv.includes("--require")) process.exitCode = 1;
}
