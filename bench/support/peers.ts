// Runs in a process of its own. Importing hai-guardrails starts a pool of workers whose file is missing from its
// package. The guards timed here do not use the pool, but its error ends the process at the next turn of the event loop.
import { installOnDemand } from "../../scripts/on-demand";
import { CHECKS } from "../gates";
import { caseLines, floor, gates, race, report, rounded } from "./measure";

type Peer = (words: string) => unknown;

async function loadPeers(): Promise<Record<string, Peer>> {
  const require = installOnDemand(new URL("../peers/", import.meta.url));
  const openai = require("@openai/guardrails");
  // Its CommonJS build does not load.
  const hai = await import(
    new URL("../peers/node_modules/@presidio-dev/hai-guardrails/dist/index.js", import.meta.url).href
  );
  const wink = require("wink-nlp")(require("wink-eng-lite-web-model"), ["sbd"]);
  const configs = {
    pii: openai.PIIConfig.parse({ entities: ["EMAIL_ADDRESS", "PHONE_NUMBER", "CREDIT_CARD", "IP_ADDRESS"] }),
    urls: openai.UrlsConfig.parse({ url_allow_list: ["example.com"] }),
    secretKeysCheck: openai.SecretKeysConfig.parse({}),
    keywordsCheck: openai.KeywordsConfig.parse({ keywords: ["guarantee", "recommend"] }),
  };
  const selection = hai.SelectionType.All;
  const engine = new hai.GuardrailsEngine({ guards: [hai.piiGuard({ selection }), hai.secretGuard({ selection })] });
  const sample = await engine.run([{ role: "assistant", content: "Write to ada@example.com." }]);
  if (JSON.stringify(sample.messages).includes("ada@")) throw new Error("hai-guardrails is not checking the texts.");
  return {
    "wink-nlp: tokens, sentences": (words) => wink.readDoc(words).sentences().length(),
    "@openai/guardrails: PII, URLs, secrets, keywords": (words) =>
      Promise.all(Object.entries(configs).map(([check, config]) => openai[check]({}, words, config))),
    "hai-guardrails: PII, secrets": (content) => engine.run([{ role: "assistant", content }]),
  };
}

/** The reader and one gate beside other libraries, on the same texts. */
async function comparePeers(): Promise<void> {
  const lines = caseLines("grounding");
  const onText = (peer: Peer) => (line: string) => peer(JSON.parse(line).input.text);
  const jobs: [string, (line: string) => unknown][] = [
    ["floor", floor],
    ["claimgate: read", onText(gates.text.read)],
    ["claimgate: grounding, with its evidence", CHECKS.grounding as Peer],
    ...Object.entries(await loadPeers()).map(([name, peer]): [string, Peer] => [name, onText(peer)]),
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

await comparePeers();
process.exit(0);
