import { FUNCTION_WORDS } from "../en/closed-classes";
import { lowerAt, type Tokens, touches } from "../tokens";
import type { Unit } from "./figure";

export const DAY = 86_400;
export const PERCENT: Unit = { dimension: "percent", factor: 1 };

/**
 * For each dimension, a factor and then the names that have it. `_` joins the words of one name, and plurals
 * are implied. A name may be listed twice, and is then read both ways. A factor after `/` is a rate's period.
 */
const TABLE = {
  percent: "1 % percent per_cent pct pc pp percentage_point percent_point, .01 bp bps basis_point, 100 ratio fraction",
  time: `1e-9 ns nanosecond, 1e-6 μs microsecond, .001 ms msec millis millisecond, 1 s sec second, 60 min minute,
    3600 h hr hour, 86400 d day night business_day working_day calendar_day, 604800 wk week, 1209600 fortnight,
    2629800 mo month, 31557600 yr year, 315576000 decade, 3155760000 century centuries`,
  length: `1e-9 nm, 1e-6 μm um micron, .001 mm millimetre, .01 cm centimetre, 1 m metre, 1000 km kilometre,
    .0254 in inch inches, .3048 ft foot feet, .9144 yd yard, 1609.344 mi mile, 1852 nmi nautical_mile,
    1609.344/3600 mph, 1000/3600 kph kmh kmph, 1852/3600 knot kt`,
  area: `1 m2 sqm sq_m square_metre, 1e6 km2 sq_km square_kilometre, .09290304 ft2 sqft sq_ft square_foot square_feet,
    2589988 sq_mi square_mile, 4046.856 acre, 1e4 ha hectare`,
  volume: `1e-6 μl microlitre, .001 ml cc millilitre, .01 cl, .1 dl, 100 hl hectolitre, 158.987 bbl barrel, .946353 qt quart, 1 l litre, 1000 m3 cubic_metre, 3.785412 gal gallon, 4.54609 gallon,
    .0295735 fl_oz, .236588 cup, .473176 pint, .0147868 tbsp tablespoon, .0049289 tsp teaspoon, 1/60 lpm, 3.785412/60 gpm`,
  mass: `1e-6 μg ug mcg microgram, .001 mg milligram, 1 g gram, 1000 kg kilo kilogram, 1e6 t tonne ton metric_ton,
    907185 ton, 28.349523 oz ounce, 453.59237 lb pound, 6350.293 stone`,
  data: `1 byte, 1e3 kb kilobyte, 1e6 mb megabyte, 1e9 gb gigabyte, 1e12 tb terabyte, 1e15 pb, 1024 kib kb,
    1048576 mib mb, 1073741824 gib gb, 1099511627776 tib tb, 125/1 kbps, 125e3/1 mbps, 125e6/1 gbps`,
  pressure:
    "1 pa pascal, 100 hpa mbar millibar mb, 1e3 kpa, 1e6 mpa, 1e5 bar, 6894.757 psi psig, 101325 atm, 133.322 mmhg",
  energy:
    "1 j joule, 1e3 kj, 1e6 mj, 4184 kcal cal calorie, 3600 wh, 36e5 kwh kilowatt_hour, 36e8 mwh, 36e11 gwh, 1055.056 btu, 105505585 therm",
  power: "1 w watt, 1e3 kw kilowatt, 1e6 mw megawatt, 1e9 gw gigawatt, 745.7 hp horsepower",
  frequency: "1 hz hertz, 1e3 khz, 1e6 mhz, 1e9 ghz",
  voltage: ".001 mv, 1 v volt, 1e3 kv",
  current: ".001 ma, 1 amp ampere",
  concentration: "1 ppm, .001 ppb",
  substance: "1e-6 μmol, .001 mmol, 1 mol",
  rotation: "1 rpm",
  pulse: "1 bpm",
  charge: ".001 mah, 1 ah",
  dose: "1 iu",
  turbidity: "1 ntu",
  sound: "1 db decibel",
  signal: "1 dbm",
  absorbedDose: ".001 mgy, 1 gy",
  effectiveDose: "1e-6 μsv, .001 msv, 1 sv sievert",
  activity: "1 bq, 1e3 kbq, 1e6 mbq",
  force: "1 newton, 1e3 kn kilonewton, 4.448222 lbf",
  resistance: "1 ohm ω, 1e3 kω, 1e6 mω",
  apparentPower: "1e3 kva, 1e6 mva",
  illuminance: "1 lux lx",
};

const CURRENCIES = `$ dollar buck, usd us_$ us_dollar, cad c_$ ca_$, aud a_$ au_$, nzd nz_$, sgd s_$, hkd hk_$, mxn peso,
  eur € euro, gbp £ pound sterling, ¥, jpy yen, cny yuan rmb, inr ₹ rs rupee, chf franc, krw ₩, brl r_$, zar, kr, sek, nok,
  dkk, pln zł, aed, btc, myr, thb, idr, vnd, twd, czk, huf, ils, ngn, kes, egp, pkr, sar, qar, clp, ars`;

/** The sign that each currency shares with others. */
const SIGNS = new Map(
  Object.entries({ $: "usd cad aud nzd sgd hkd mxn", "¥": "jpy cny", kr: "sek nok dkk" }).flatMap(([sign, codes]) =>
    codes.split(" ").map((code) => [code, sign] as const),
  ),
);

export type UnitTable = ReadonlyMap<string, readonly Unit[]>;

let builtIn: UnitTable | undefined;

export function builtInUnits(): UnitTable {
  builtIn ??= buildTable();
  return builtIn;
}

function buildTable(): UnitTable {
  const table = new Map<string, Unit[]>();
  const define = (names: string[], unit: Unit) => {
    for (const name of names) addUnit(table, name, unit);
  };
  const rows = (list: string) => list.split(",").map((row) => row.trim().split(" "));
  for (const [currency = "", ...names] of rows(CURRENCIES)) {
    define([currency, ...names], { dimension: "money", factor: 1, currency });
  }
  define(["cent", "¢"], { dimension: "money", factor: 0.01 });
  define(["p", "pence"], { dimension: "money", factor: 0.01, currency: "gbp" });
  for (const [dimension, list] of Object.entries(TABLE)) {
    for (const [size = "", ...names] of rows(list)) {
      const [factor = 1, per] = size.split("/").map(Number);
      define(names, { dimension, factor, per: per ? { dimension: "time", factor: per } : undefined });
    }
  }
  define(["m"], { dimension: "time", factor: 60 });
  const degrees = (letter: string, name: string) =>
    [letter, name].flatMap((word) => [word, `°_${word}`, `degrees_${word}`, `degree_${word}`, `deg${word}`]);
  define([...degrees("c", "celsius"), "°", "degree"], { dimension: "temperature", factor: 1 });
  define([...degrees("f", "fahrenheit"), "°", "degree"], { dimension: "temperature", factor: 5 / 9, offset: -160 / 9 });
  return table;
}

/** Lists a unit under its name, plural and American spelling. The first word of a longer name maps to no unit. */
export function addUnit(table: Map<string, readonly Unit[]>, name: string, unit: Unit): void {
  for (const spelling of new Set([name, name.replace(/tre$/, "ter")])) {
    const takesPlural = /[a-z]{2}[^s]$|^(?:hr|lb|yr|wk|yd|kg|km)$/.test(spelling);
    for (const form of takesPlural ? [spelling, `${spelling}s`] : [spelling]) {
      table.set(form, [...(table.get(form) ?? []), unit]);
    }
  }
  const [first = ""] = name.split("_");
  if (!table.has(first)) table.set(first, []);
}

/** The units that the words at `from` can name, and where those words end. */
export function unitsAt(tokens: Tokens, from: number, table: UnitTable): [readonly Unit[], number] | undefined {
  const word = lowerAt(tokens, from);
  if (
    tokens[from]?.text === "A" &&
    (tokens[from + 1]?.kind !== "word" || FUNCTION_WORDS.has(lowerAt(tokens, from + 1)))
  )
    return [table.get("amp") ?? [], from + 1];
  const single = table.get(word) ?? table.get(word.replace("-", "_"));
  if (!single) return undefined;
  const double = table.get(`${word}_${lowerAt(tokens, from + 1)}`);
  if (double) return [double, from + 2];
  // "5 in stock" and "the 3 second-round games" hold no unit.
  if (word === "in" && !touches(tokens, from) && !/^[.,;)×]?$/.test(lowerAt(tokens, from + 1))) return undefined;
  return single.length > 0 && word !== "ratio" ? [single, from + 1] : undefined;
}

export function sameCurrency(one: string | undefined, other: string | undefined): boolean {
  return !one || !other || one === other || SIGNS.get(one) === other || SIGNS.get(other) === one;
}

/** A value in another unit, or NaN if the two measure different things. A `change` in temperature has no offset. */
export function convert(value: number, from: Unit, to: Unit, change = false): number {
  if (from.dimension !== to.dimension || !sameCurrency(from.currency, to.currency)) return Number.NaN;
  // A speed is no distance, though "5 GB" may stand for "5 GB a month".
  if (!from.per !== !to.per && from.dimension === "length" && from.factor !== to.factor) return Number.NaN;
  const shift = change ? 0 : (from.offset ?? 0) - (to.offset ?? 0);
  const periods = from.per && to.per ? convert(1, to.per, from.per) : 1;
  return ((value * from.factor + shift) / to.factor) * periods;
}
