import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { lowerAt } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import type { Part } from "./part";
import { is, lemmaOf, REACH, skipAdverbs } from "./words";

/** A verb and what follows it in its clause. */
export interface Action {
  part: Part;
  /** The verb's index in the clause. */
  at: number;
  verb: string;
  rest: Token[];
}

/** Verbs that only lead to the real one: "try lowering", "don't forget to reload", "start by scanning". */
const LEADS_ON = definePhrases([
  "try/trying/remember/forget/need/want/wish/have/ought/aim/plan/hesitate/continue/proceed/prefer/look/opt/choose not? to",
  "start/starting/begin/beginning/finish/end/continue/follow off/up/out? by/with",
  "make/be/making sure/certain to/you/not",
  "be careful/ready/prepared/inclined/tempted/advised/able/welcome/free not? to",
  "feel free to",
  "let us",
  "recommend/suggest/advise/propose/encourage/urge that? you/we to?",
  "think/thinking about/of",
  "look/looking at/into",
  "try/consider/considering/avoid/keep/stop/start/begin/continue/recommend/suggest/advise/be",
]);

/** The action whose verb is at `at`, or the one that it leads on to. */
export function actionAt(part: Part, at: number): Action {
  const { tokens } = part;
  let index = at;
  for (let hops = 0; hops < 3; hops++) {
    const end = LEADS_ON.endAt(tokens, index);
    if (end < 0) break;
    const next = skipAdverbs(tokens, lowerAt(tokens, end) === "not" ? end + 1 : end);
    const wantsBase = is(tokens[end - 1], "to you we us and");
    if (!(wantsBase ? isBaseVerb(tokens[next]) : wordOf(tokens[next])?.gerund)) break;
    index = next;
  }
  return { part, at: index, verb: lemmaOf(tokens[index]), rest: tokens.slice(index + 1, index + 1 + REACH) };
}

export function isBaseVerb(token: Token | undefined): boolean {
  return wordOf(token)?.base === true || is(token, "have do");
}

/** Verbs of the conversation and of consulting, which are harmless to ask of a reader whatever their object. */
const CONVERSES =
  wordSet(`ask tell contact consult speak talk discuss notify inform escalate refer liaise defer phone email
  note remember recall see read review clarify specify describe rephrase reword reply respond answer say mention elaborate
  forgive thank excuse pardon hesitate worry understand assume presume rely interpret regard quote cite mean know wonder
  hope guess improvise speculate notice appreciate hear trust believe authorise authorize approve advise paraphrase
  mistake misread confuse infer conclude compare name caution warn familiarise familiarize comply adhere await
  summarise summarize restate reproduce recite decide judge doubt welcome`);

/** Verbs of thinking, being and setting out. As a command, one acts only on what it is given to act on. */
const STATES =
  wordSet(`think expect imagine suppose assess evaluate determine study learn explain invent recognise recognize
  own govern concern depend belong seem appear sound exist contain involve consist require differ vary matter like love
  hate reflect indicate imply represent relate help assist supersede oversee happen remain stress emphasise
  emphasize account lack prove investigate cover apply weigh include identify define list outline address search`);

export const converses = (verb: string): boolean => CONVERSES.has(verb);

/** Verbs that tell of no action: "it covers", "the lead decides". */
export const isInert = (verb: string): boolean => CONVERSES.has(verb) || STATES.has(verb);

/** Verbs of working equipment or a system, by hand or by command. */
export const OPERATES =
  wordSet(`open close shut press push pull turn twist rotate flip toggle switch hold release lift raise
  lower slide insert remove take put place lay move shift transfer swap replace fit refit install reinstall uninstall mount attach detach
  connect disconnect reconnect plug unplug screw unscrew bolt unbolt tighten loosen torque fasten unfasten clamp clip unclip
  latch unlatch lock unlock seat reseat align pry peel cut trim drill grind scrape brush wipe clean wash rinse flush purge
  vent bleed drain empty fill refill pour add mix stir shake spin blend heat preheat cool chill dry soak spray apply
  coat lubricate grease seal wrap thread feed load unload reload start restart stop pause resume boot reboot reset cycle
  power energise energize de-energise isolate ignite light relight prime pump pressurise pressurize charge discharge arm
  disarm engage disengage activate deactivate enable disable re-enable bypass override silence acknowledge clear zero tare
  calibrate adjust set dial weigh scan tap click double-click select enter type paste drag swipe run rerun execute launch
  kill delete erase copy save upload download export import deploy restore roll revert rename edit generate revoke wait
  test inspect tag discard dispose inject pipette centrifuge dilute incubate tilt fold squeeze grab hook unhook jog crank`);

/** Verbs for choosing, keeping or changing a setting. */
export const ADJUSTS = wordSet(`set raise lower increase decrease reduce cut drop bump boost double halve trim shorten
  lengthen extend stretch widen tighten loosen relax nudge dial tweak tune adjust scale ramp ease speed slow keep stay
  stick leave hold maintain aim target go choose pick opt settle cap limit run bring move switch change push shave
  shrink expand grow add lift revert avoid prefer favour favor exceed err back step`);
