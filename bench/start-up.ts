import { builtUrl, CLI, medianOf, node, report, rounded } from "./support/measure";

const ROUNDS = 15;
const GATES = ["grounding", "contracts", "reply", "overclaim", "intent", "realizer", "ai-sdk"];
const ZOD = new URL("../packages/contracts/node_modules/zod/index.js", import.meta.url).href;

function processTime(args: readonly string[]): number {
  const start = performance.now();
  node(args);
  return performance.now() - start;
}

function importTime(gate: string): number {
  const script = `${gate === "contracts" ? `await import("${ZOD}");` : ""}
    const start = performance.now();
    await import("${builtUrl(gate)}");
    console.log(String(performance.now() - start));`;
  return Number(node(["--input-type=module", "-e", script]));
}

export async function benchStartUp(): Promise<void> {
  const names = ["claimgate --version, whole process", ...GATES.map((gate) => `import ${gate}`)];
  const [bare = 0, ...times] = await medianOf(ROUNDS, [
    () => processTime(["-e", "0"]),
    () => processTime([CLI, "--version"]),
    ...GATES.map((gate) => () => importTime(gate)),
  ]);
  report(
    "Start-up. The target is 2 for the command, and 1 for an import, zod aside.",
    times.map((ms, index) => ({ name: names[index], ms: rounded(ms), "× node -e 0": rounded(ms / bare) })),
  );
}
