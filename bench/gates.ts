import { installOnDemand } from "../scripts/on-demand";
import { caseLines, floor, gates, race, report, rounded } from "./support/measure";

const ROUNDS = 15;
const { contracts, grounding, intent, overclaim, realizer, reply, text } = gates;

const CHECKS: Record<string, (line: string) => unknown> = {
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

type Peer = (words: string) => unknown;

function loadPeers(): Record<string, Peer> {
  const require = installOnDemand(new URL("peers/", import.meta.url));
  const openai = require("@openai/guardrails");
  const hai = require("@presidio-dev/hai-guardrails");
  const wink = require("wink-nlp")(require("wink-eng-lite-web-model"), ["sbd"]);
  const configs = {
    pii: openai.PIIConfig.parse({ entities: ["EMAIL_ADDRESS", "PHONE_NUMBER", "CREDIT_CARD", "IP_ADDRESS"] }),
    urls: openai.UrlsConfig.parse({ url_allow_list: ["example.com"] }),
    secretKeysCheck: openai.SecretKeysConfig.parse({}),
    keywordsCheck: openai.KeywordsConfig.parse({ keywords: ["guarantee", "recommend"] }),
  };
  const selection = hai.SelectionType.All;
  const engine = new hai.GuardrailsEngine({ guards: [hai.piiGuard({ selection }), hai.secretGuard({ selection })] });
  return {
    "wink-nlp: tokens, sentences": (words) => wink.readDoc(words).sentences().length(),
    "@openai/guardrails: PII, URLs, secrets, keywords": (words) =>
      Promise.all(Object.entries(configs).map(([check, config]) => openai[check]({}, words, config))),
    "hai-guardrails: PII, secrets": (content) => engine.run([{ role: "assistant", content }]),
  };
}

/** The reader and one gate beside other libraries, on the same texts. */
export async function benchPeers(): Promise<void> {
  const lines = caseLines("grounding");
  const onText = (peer: Peer) => (line: string) => peer(JSON.parse(line).input.text);
  const jobs: [string, (line: string) => unknown][] = [
    ["floor", floor],
    ["claimgate: read", onText(text.read)],
    ["claimgate: grounding, with its evidence", CHECKS.grounding as Peer],
    ...Object.entries(loadPeers()).map(([name, peer]): [string, Peer] => [name, onText(peer)]),
  ];
  const overAll = (job: Peer) => async () => {
    for (const line of lines) await job(line);
  };
  const times = await race(
    jobs.map(([, job]) => overAll(job)),
    7,
  );
  report(
    "Beside peers, on the grounding cases. They do a different job: none of them holds a text to evidence.",
    jobs.map(([name], index) => ({ name, "× floor": rounded((times[index] ?? 0) / (times[0] ?? 1)) })),
  );
}
