import { append } from "../maps";
import { wordSet } from "../word-set";
import { irregularVerbForms } from "./irregular";

export type VerbClass = "say" | "find" | "hold" | "change";

/** What a spelling can be, as a verb. */
export interface VerbForm {
  lemma: string;
  base?: boolean;
  thirdPerson?: boolean;
  past?: boolean;
  participle?: boolean;
  gerund?: boolean;
}

export const VERB_CLASSES: Readonly<Record<VerbClass, ReadonlySet<string>>> = {
  say: wordSet(`say tell confirm verify conclude guarantee promise assume claim know determine establish prove mean imply
    show indicate suggest state call rule vouch think reassure assure infer declare certify write announce treat read
    take interpret report`),
  find: wordSet("find see locate spot detect notice identify turn return show yield match surface"),
  hold: wordSet("have get contain include list hold carry sell stock offer own"),
  change: wordSet(`create add insert update set edit modify change delete remove cancel send post put patch book reserve
    submit save write upload pay reschedule move assign close resolve approve reject apply log record notify reset restart
    deploy issue place mark clear archive register enroll renew transfer refund schedule email text invite share forward
    sign enable disable freeze lock unlock block merge rename restore revoke grant refill request escalate subscribe
    unsubscribe start stop make charge redeem return exchange append`),
};

/** Verbs that are seldom anything else, so that one opening a sentence is an order. */
const PLAIN_VERBS =
  wordSet(`accept achieve adjust admit advise afford agree allow appear appreciate argue arrange arrive ask
  attach attend avoid bake believe belong boil borrow calculate choose combine compare complete configure connect
  consider consist consult continue decide deliver depart depend describe deserve develop disconnect discover discuss
  earn enjoy ensure enter exceed exist expect expire explain explore fail fetch fill follow happen hate hesitate hope
  ignore imagine improve inform install intend introduce involve join learn listen live look love manage mention navigate
  need obtain occur open operate perform pick prefer prepare prevent proceed provide pull push qualify raise reach realize
  reboot receive recommend reduce refer refresh refuse reinstall remain remember remind repeat replace require respond
  retrieve retry seem select serve specify stay stir succeed suppose talk thank toggle try uninstall unplug use visit wait
  walk want wash watch wish wonder`);

/** Verbs that are as often nouns. */
const NOUN_VERBS = `access account amount answer attempt average base boast cause check clean click contact cook copy
  count cover decline decrease display drop end face feature file finish fix focus form gain handle head help increase
  kill lack land last like limit load lower measure miss mix name note order pair pass plan play plug point press print
  process produce purchase range rank rate release reply rest result review score search ship sound step store support
  switch tap test total touch track train travel trust type view vote weigh work worry`;

let forms: Map<string, VerbForm> | undefined;
const inflections = new Map<string, string[]>();
const irregular = new Set<string>();

function inflected(lemma: string): [thirdPerson: string, gerund: string, past: string] {
  const doubles = /^[^aeiou]*[aeiou][^aeiouwxy]$|(?:mit|fer|cur|gin|set|get|lug)$/.test(lemma) && lemma !== "offer";
  const root = doubles ? lemma + lemma.at(-1) : lemma;
  const withY = lemma.replace(/(?<=[^aeiou])y$/, "ie");
  return [
    lemma === "have" ? "has" : `${withY}${/(?:[sxzo]|[cs]h)$/.test(lemma) ? "es" : "s"}`,
    `${root.replace(/(?<=[^e])e$/, "")}ing`,
    `${(doubles ? root : withY).replace(/e$/, "")}ed`,
  ];
}

function buildForms(): Map<string, VerbForm> {
  const built = new Map<string, VerbForm>();
  const add = (spelling: string, lemma: string, ...kinds: Exclude<keyof VerbForm, "lemma">[]) => {
    const form = built.get(spelling) ?? { lemma };
    for (const kind of kinds) form[kind] = true;
    built.set(spelling, form);
    append(inflections, lemma, spelling);
  };
  for (const { lemma, past, participles } of irregularVerbForms()) {
    irregular.add(lemma);
    add(past, lemma, "past");
    for (const participle of participles) add(participle, lemma, "participle");
  }
  const classed = Object.values(VERB_CLASSES).flatMap((verbs) => [...verbs]);
  for (const lemma of new Set([...irregular, ...classed, ...PLAIN_VERBS, ...wordSet(NOUN_VERBS)])) {
    const [thirdPerson, gerund, past] = inflected(lemma);
    add(lemma, lemma, "base");
    add(thirdPerson, lemma, "thirdPerson");
    add(gerund, lemma, "gerund");
    add(past, lemma, "past", "participle");
  }
  return built;
}

/** What a lower-case word can be as a verb. An unknown word is one only by its ending. */
export function verbFormOf(word: string): VerbForm | undefined {
  forms ??= buildForms();
  const known = forms.get(word);
  if (known || word.length < 5) return known;
  if (/[^e]ed$/.test(word)) return { lemma: word.slice(0, -2), past: true, participle: true };
  return /^(?!.*thing)[a-z]{3,}ing$/.test(word) ? { lemma: word.slice(0, -3), gerund: true } : undefined;
}

/** Every spelling of a verb. One that is not listed is taken to be regular. */
export function formsOf(lemma: string): readonly string[] {
  forms ??= buildForms();
  return inflections.get(lemma) ?? [lemma, ...inflected(lemma)];
}

export function isVerbOf(verbClass: VerbClass, word: string): boolean {
  return VERB_CLASSES[verbClass].has(verbFormOf(word)?.lemma ?? "");
}

const ALSO_NOUNS = wordSet(`${NOUN_VERBS} book post record log schedule transfer refund request charge email text sign
  share place stop block change archive pay patch grant return exchange issue mark update list stock offer state rule
  report claim show spot notice match surface yield cost light wind ring bear fly lead speed spring string input output
  drink dream hit shot fall rise cut forecast ground`);

export function isOftenNoun(lemma: string): boolean {
  return ALSO_NOUNS.has(lemma);
}
