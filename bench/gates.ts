import { fileURLToPath } from "node:url";
import { caseLines, floor, gates, node, race, report, rounded } from "./support/measure";

const ROUNDS = 15;
const { contracts, grounding, intent, overclaim, realizer, reply } = gates;

export const CHECKS: Record<string, (line: string) => unknown> = {
  contracts(line) {
    const { payload, evidence } = JSON.parse(line).input;
    return contracts.checkAnswer(payload, { evidence });
  },
  grounding(line) {
    const { input } = JSON.parse(line);
    return grounding.checkGrounding(input.text, input.evidence);
  },
  reply: (line) => reply.checkReply(JSON.parse(line).input.messages),
  tools: (line) => overclaim.checkTools(JSON.parse(line).input.catalog),
  realizer: (line) => realizer.checkEnglish(JSON.parse(line).input.text),
  intent: (line) => intent.checkIntent(JSON.parse(line).input.text),
};

/** Each gate on its own cases. */
export async function benchGates(): Promise<void> {
  const rows = [];
  for (const [gate, check] of Object.entries(CHECKS)) {
    const lines = caseLines(gate);
    const [base = 0, own = 0] = await race([() => lines.forEach(floor), () => lines.forEach(check)], ROUNDS);
    rows.push({
      gate,
      cases: lines.length,
      "µs a case": rounded((own / lines.length) * 1000),
      "× floor": rounded(own / base),
    });
  }
  report("Each gate on its cases, warm. The target for contracts is 8.", rows);
}

export function benchPeers(): void {
  console.log(node(["--import", "tsx", fileURLToPath(new URL("support/peers.ts", import.meta.url))]));
}
