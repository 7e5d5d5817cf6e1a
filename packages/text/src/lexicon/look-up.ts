import { IRREGULAR_NOUNS, irregularVerbForms, RARE_VERBS } from "../en/irregular";
import { append } from "../maps";
import { flagsByEnding, VERB_PREFIX } from "./endings";
import { ADJECTIVE, ADVERB, NOUN, PERSON, USUALLY_VERB, VERB } from "./flags";
import { readLemmas } from "./lemmas";

/** Everything that a spelling can be. "Runs" is both a plural noun and a third-person verb. */
export interface Word {
  /** The dictionary form: the verb's, if the word can be one. */
  readonly lemma: string;
  readonly noun: boolean;
  readonly plural: boolean;
  /** A noun whose commonest sense is a person, and that names no device. */
  readonly person: boolean;
  readonly adjective: boolean;
  readonly adverb: boolean;
  /** Any of the five forms below. */
  readonly verb: boolean;
  /** The lemma is used as a verb more often than as everything else. */
  readonly usuallyVerb: boolean;
  readonly base: boolean;
  readonly thirdPerson: boolean;
  readonly past: boolean;
  readonly participle: boolean;
  readonly gerund: boolean;
}

type Draft = { -readonly [Key in keyof Word]: Word[Key] };
type VerbForm = "base" | "thirdPerson" | "past" | "participle" | "gerund";

interface Tables {
  lemmas: Map<string, number>;
  flagsOf(lemma: string): number;
  irregularVerbs: Map<string, { lemma: string; form: VerbForm }[]>;
  irregularPlurals: Map<string, string>;
}

let tables: Tables | undefined;
const analysed = new Map<string, Word>();
const MAX_REMEMBERED = 20_000;
const MAX_WORD_LENGTH = 40;

/**
 * What a lower-case word can be, or undefined if it is unknown. Only open classes are covered, so test the
 * closed classes first: "can" is listed as a noun and a verb. A hyphenated word is read by its last part.
 */
export function lookUp(lower: string): Word | undefined {
  if (lower.length > MAX_WORD_LENGTH) return undefined;
  const known = analysed.get(lower);
  if (known) return known;
  if (analysed.size >= MAX_REMEMBERED) analysed.clear();
  tables ??= loadTables();
  // Only the lexicon's own words are remembered, and as copies, since a slice would keep its whole text alive.
  const word = analyse([...lower].join(""), tables);
  if (word) analysed.set([...lower].join(""), word);
  return word;
}

function analyse(lower: string, known: Tables): Word | undefined {
  const hyphen = lower.lastIndexOf("-");
  const joined = /^[a-z]{2,3}-[a-z]+$/.test(lower) ? inflect(lower.replace("-", ""), known) : undefined;
  // An ending alone does not make one word of two: "eco-friendly" is no adverb.
  if (joined && (joined.verb || known.lemmas.has(joined.lemma))) return joined;
  if (hyphen >= 0) return inflect(lower.slice(hyphen + 1), known);

  const word = inflect(lower, known);
  const prefix = VERB_PREFIX.exec(lower)?.[0];
  const stem = prefix === undefined ? undefined : inflect(lower.slice(prefix.length), known);
  if (!stem?.verb) return word;

  // A prefixed verb inflects as its stem does: "reran", "undone", "overwritten".
  const lemma = prefix + stem.lemma;
  if (word && !(known.flagsOf(lemma) & VERB)) return word;
  if (!word && stem.lemma.length < 3 && !known.lemmas.has(lemma)) return undefined;
  const { base, thirdPerson, past, participle, gerund } =
    word?.verb && !known.irregularVerbs.has(stem.lemma) ? word : stem;
  const usuallyVerb = word?.verb ? word.usuallyVerb : true;
  return { ...(word ?? blankWord(lemma)), lemma, verb: true, usuallyVerb, base, thirdPerson, past, participle, gerund };
}

function inflect(lower: string, { flagsOf, irregularVerbs, irregularPlurals }: Tables): Word | undefined {
  const word: Draft = blankWord(lower);
  const firstWith = (flag: number, stems: string[]) => stems.find((stem) => flagsOf(stem) & flag);
  const addVerb = (lemma: string | undefined, ...forms: VerbForm[]) => {
    if (lemma === undefined) return;
    if (!word.verb) word.lemma = lemma;
    word.verb = true;
    word.usuallyVerb ||= (flagsOf(lemma) & USUALLY_VERB) !== 0;
    for (const form of forms) word[form] = true;
  };

  const own = flagsOf(lower);
  word.noun = (own & NOUN) !== 0;
  word.person = (own & PERSON) !== 0;
  word.adverb = (own & ADVERB) !== 0;
  word.adjective = (own & ADJECTIVE) !== 0 || firstWith(ADJECTIVE, stemsOf(lower, /(?:er|est)$/)) !== undefined;

  const irregular = irregularVerbs.get(lower);
  for (const { lemma, form } of irregular ?? []) addVerb(lemma, form);
  if (own & VERB) addVerb(lower, "base");
  // "Feed" and "bring" only look inflected.
  else if (!irregular) {
    addVerb(firstWith(VERB, stemsOf(lower, /ed$/)), "past", "participle");
    addVerb(firstWith(VERB, stemsOf(lower, /ing$/)), "gerund");
  }

  const stems = stemsBeforeS(lower);
  const singular = irregularPlurals.get(lower) ?? firstWith(NOUN, stems);
  if (singular !== undefined) {
    word.noun = word.plural = true;
    word.person ||= (flagsOf(singular) & PERSON) !== 0;
    if (!word.verb) word.lemma = singular;
  }
  addVerb(lower === "has" ? "have" : firstWith(VERB, stems), "thirdPerson");
  return word.noun || word.verb || word.adjective || word.adverb ? word : undefined;
}

function stemsBeforeS(lower: string): string[] {
  if (lower.length < 4 || !/[^s]s$/.test(lower)) return [];
  const stems = [lower.slice(0, -1)];
  if (lower.endsWith("ies")) stems.push(`${lower.slice(0, -3)}y`);
  if (/(?:[sxzo]|[cs]h)es$/.test(lower)) stems.push(lower.slice(0, -2));
  return stems;
}

/** The lemmas that a suffix could have been added to, likeliest first. */
function stemsOf(lower: string, suffix: RegExp): string[] {
  const stem = lower.replace(suffix, "");
  if (stem === lower || stem.length < 2 || !/[aeiouy]/.test(stem)) return [];
  if (stem.endsWith("i")) return [`${stem.slice(0, -1)}y`, `${stem}e`, stem];
  if (stem.length === 2 && stem.endsWith("y")) return [`${stem[0]}ie`];
  if (stem.at(-1) === stem.at(-2)) {
    // "Filling" is from "fill", but "putting" is from "put".
    return /[lsfz]$/.test(stem) ? [stem, stem.slice(0, -1), `${stem}e`] : [stem.slice(0, -1), stem, `${stem}e`];
  }
  // A short stem would have doubled its consonant: "hoping" is not from "hop".
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem) || stem.endsWith("th") ? [`${stem}e`, stem] : [stem, `${stem}e`];
}

/** A word with no reading yet, to which a caller adds its own. */
export function blankWord(lemma: string): Word {
  return {
    lemma,
    noun: false,
    plural: false,
    person: false,
    adjective: false,
    adverb: false,
    verb: false,
    usuallyVerb: false,
    base: false,
    thirdPerson: false,
    past: false,
    participle: false,
    gerund: false,
  };
}

function loadTables(): Tables {
  const rowsOf = (table: string) => table.split(",").map((row) => row.trim().split(" "));
  const irregularVerbs: Tables["irregularVerbs"] = new Map();
  for (const { lemma, past, participles } of [...irregularVerbForms(), ...irregularVerbForms(RARE_VERBS)]) {
    const add = (spelling: string, form: VerbForm) => append(irregularVerbs, spelling, { lemma, form });
    add(lemma, "base");
    add(past, "past");
    for (const participle of participles) add(participle, "participle");
  }
  const irregularPlurals = new Map(rowsOf(IRREGULAR_NOUNS).map(([singular = "", plural = ""]) => [plural, singular]));
  const lemmas = readLemmas();
  const flagsOf = (lemma: string) => lemmas.get(lemma) ?? flagsByEnding(lemma, lemmas);
  return { lemmas, flagsOf, irregularVerbs, irregularPlurals };
}
