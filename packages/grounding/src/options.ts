import { definePhrases, type Phrases } from "@claimgate/text";
import {
  addUnit,
  builtInUnits,
  type FieldPaths,
  type Notation,
  type Unit,
  type UnitTable,
  wordsOf,
} from "@claimgate/text/internal";
import { ConfigError, type RuleOptions, rejectMisspelt } from "@claimgate/verdict";
import type { Conversation } from "./claims/figure/claim";
import type { Inquiry } from "./claims/inquiry";
import type { CheckedClaim } from "./claims/support";
import { isObject, isStrings } from "./evidence/values";

/** The phrase lists that `phrases` can add to. */
export const GROUNDING_PHRASE_LISTS = ["notFigures", "quotationCues"] as const;

export interface GroundingOptions extends RuleOptions {
  /** A BCP 47 tag. It decides only the ambiguous forms, `1.234` and `03/04`. The default is `"en"`. */
  locale?: string;
  /** More units, each as a multiple of another: `{ furlong: "201.168 m", pallet: "48 crate" }`. */
  units?: Readonly<Record<string, string>>;
  /** Regular expressions for identifiers that would not be seen as such, like `"[A-Z]{3} [A-Z]{3}"`. */
  identifiers?: readonly (string | RegExp)[];
  /** Your words for a key or a value of the evidence: `{ pets_allowed: ["dogs"], shipped: ["on its way"] }`. */
  synonyms?: Readonly<Record<string, readonly string[]>>;
  /** `notFigures` are never checked ("Fortune 500"); `quotationCues` present words as a quotation ("per the manual"). */
  phrases?: Readonly<Record<string, readonly string[]>>;
  /** In a text that is JSON, the fields that are claims, such as `["answer", "items.price"]`. The rest are not checked. */
  claimFields?: readonly string[];
}

export interface Settings extends Notation {
  notFigures: Phrases;
  quotationCues: Phrases;
  claimFields: FieldPaths | undefined;
  /** By the words of the key or value, in lower case with single spaces. */
  synonyms: ReadonlyMap<string, Phrases>;
  /** Given only for a text that must keep to its sources, which leaves it out of the reply gate's bundle. */
  itemClaimsIn?: (inquiry: Inquiry) => Iterable<CheckedClaim>;
  /** Given only for a reply, which leaves it out of the other gates' bundles. */
  conversation?: Conversation;
}

const NO_PHRASES = definePhrases([]);

export function settingsOf(options: GroundingOptions): Settings {
  if (!isMap(options)) throw new ConfigError('The options must be an object, such as { locale: "en-GB" }.');
  rejectMisspelt(
    Object.keys(options),
    ["severities", "rules", "locale", "units", "identifiers", "synonyms", "phrases", "claimFields"],
    "option",
  );
  const { locale, units, identifiers = [], synonyms = {}, phrases = {} } = options;
  if (!Array.isArray(identifiers)) throw new ConfigError('`identifiers` must be an array, such as ["[A-Z]{6}"].');
  if (!isMap(phrases)) throw new ConfigError('`phrases` must map names to lists, such as { notFigures: ["Web 2.0"] }.');
  rejectMisspelt(Object.keys(phrases), GROUNDING_PHRASE_LISTS, "phrase list");
  return {
    ...conventionsOf(locale),
    units: units === undefined ? builtInUnits() : withUnits(units),
    identifiers: identifiers.map(anchored),
    notFigures: phrasesOf(options, "notFigures"),
    quotationCues: phrasesOf(options, "quotationCues"),
    synonyms: synonymsOf(synonyms),
    claimFields: options.claimFields === undefined ? undefined : pathsOf(options.claimFields),
  };
}

/** The phrases that a team has added to one list, after those of `base`. */
export function phrasesOf({ phrases }: GroundingOptions, name: string, base = NO_PHRASES): Phrases {
  const list = phrases?.[name] ?? [];
  if (isStrings(list)) return base.plus(list);
  throw new ConfigError(`\`phrases.${name}\` must be an array of strings.`);
}

function pathsOf(fields: readonly string[]): FieldPaths {
  const isPath = (field: unknown) => typeof field === "string" && /^[^.[\]]+(?:\.[^.[\]]+)*$/.test(field);
  if (Array.isArray(fields) && fields.length > 0 && fields.every(isPath))
    return fields.map((field) => field.split("."));
  throw new ConfigError(
    '`claimFields` must list keys joined by dots, with no array indexes: ["answer", "items.price"].',
  );
}

function synonymsOf(synonyms: NonNullable<GroundingOptions["synonyms"]>): Settings["synonyms"] {
  if (!isMap(synonyms) || !Object.values(synonyms).every(isStrings))
    throw new ConfigError('`synonyms` must map keys or values to lists, such as { shipped: ["on its way"] }.');
  return new Map(Object.entries(synonyms).map(([name, list]) => [wordsOf(name).join(" "), NO_PHRASES.plus(list)]));
}

/** The options have types already, which a test for an object must not narrow. */
const isMap: (value: unknown) => boolean = isObject;

function conventionsOf(locale: string | undefined): Pick<Notation, "decimalComma" | "dayFirst" | "isDefault"> {
  if (locale === undefined) return { decimalComma: false, dayFirst: false, isDefault: true };
  try {
    if (typeof locale !== "string" || Intl.NumberFormat.supportedLocalesOf(locale).length === 0) throw new RangeError();
    const order = new Intl.DateTimeFormat(locale).formatToParts(0).map((part) => part.type);
    const decimalComma = new Intl.NumberFormat(locale).format(1.5).includes(",");
    return { decimalComma, dayFirst: order.indexOf("day") < order.indexOf("month") };
  } catch {
    throw new ConfigError(`Unknown locale "${locale}". Use a BCP 47 tag, such as "en-GB" or "de".`);
  }
}

function withUnits(units: NonNullable<GroundingOptions["units"]>): UnitTable {
  const example = 'such as { furlong: "201.168 m" }';
  if (!isMap(units)) throw new ConfigError(`\`units\` must map names to sizes, ${example}.`);
  const table = new Map(builtInUnits());
  const keyOf = (name: string) => name.trim().toLowerCase().replace(/\s+/, "_");
  for (const [name, size] of Object.entries(units)) {
    const [, count, base] = (typeof size === "string" && /^([\d.e-]+) (.+)$/.exec(size)) || [];
    if (!base || !(Number(count) > 0) || !/^[^\s\d]\S*$/.test(keyOf(name))) {
      throw new ConfigError(`The unit "${name}" needs a name of one or two words and a size, ${example}.`);
    }
    // A base that is not yet known starts a dimension of its own.
    const known = table.get(keyOf(base))?.[0];
    const unit: Unit = known ?? { dimension: keyOf(base), factor: 1 };
    if (!known) addUnit(table, keyOf(base), unit);
    addUnit(table, keyOf(name), { ...unit, factor: unit.factor * Number(count) });
  }
  return table;
}

function anchored(pattern: string | RegExp): RegExp {
  try {
    if (typeof pattern !== "string" && !(pattern instanceof RegExp)) throw new TypeError("it is not a string");
    const { source, flags } = new RegExp(pattern);
    return new RegExp(`^(?:${source.replace(/(?<!\\)\$$/, "")})`, flags.replace(/[gy]/g, ""));
  } catch (error) {
    throw new ConfigError(`An entry of \`identifiers\` is not a regular expression: ${(error as Error).message}`);
  }
}
