import {
  ALARM_TYPES,
  NUMBERED,
  PARTS,
  QUANTITIES,
  type Quantity,
  type QuantityName,
  SENSORS,
  SITE_WORDS,
  UNITS,
} from "../plant";
import { CALENDAR } from "./calendar";
import { type Bound, type Meaning, type Rule, rule, type Want } from "./terms";

const PLANT: Rule[] = [
  ...SENSORS.map((sensor) => rule(sensor.tag.toLowerCase().replace("-", "[- ]?"), { kind: "tag", sensor })),
  ...PARTS.map((part) => rule(part.words, { kind: "part", part })),
  ...(Object.entries(QUANTITIES) as [QuantityName, Quantity][]).flatMap(([name, { words, asks = {} }]) => [
    rule(words, { kind: "quantity", name }),
    ...(Object.entries(asks) as [Want, string][]).map(([want, asking]) =>
      rule(asking, [
        { kind: "want", want },
        { kind: "quantity", name },
      ]),
    ),
  ]),
  ...ALARM_TYPES.flatMap((type) => (type.words ? [rule(type.words, { kind: "alarm", type })] : [])),
  rule("(?:(?:go|gone|went) )?in(?:to)? alarm|alarm(?:s|ed|ing)?(?: (?:log|history|events?))?|alerts?", {
    kind: "alarm",
  }),
  rule("faults?|faulted|problems?|issues?|incidents?|events?", { kind: "alarm" }),
];

const WANTS: Record<Want, string> = {
  average: "averag(?:e|es|ed|ing)|avg|mean|typical(?:ly)?",
  median: "median",
  highest:
    "highest|max(?:imum)?|peak(?:s|ed)?|spik(?:e|es|ed)|biggest|greatest|top|upper|how high|(?:rise|climb|get up|go up) to",
  lowest: "lowest|min(?:imum)?|smallest|how low|bottom(?:ed)? out|(?:drop|fall|dip|get down|go down) to",
  most: "most(?: (?:often|common(?:ly)?|frequent(?:ly)?))?|commonest|busiest|noisiest|worst|least reliable",
  fewest: "fewest|least(?: (?:often|common|frequent(?:ly)?))?|quietest|rarest|most reliable",
  range: "ranges?|ranged|spread|stable|steady|fluctuat\\w+|highs? and lows?",
  latest:
    "(?:how long|how many days)(?: has it been| is it)? (?:since|ago)|most recent(?:ly)?|latest|last(?: time)?|newest",
  first: "first(?: time)?|earliest",
  count: "how (?:many(?: times)?|often|frequently)|number of(?: times)?|counts?|tally|frequency",
  days: "(?:how many|number of) days",
  total: "totals?|altogether|overall|in all|combined",
  duration: "how long|how many (?:hours|minutes|mins)|how much time|durations?|length|minutes|(?<=total )time",
  longest: "longest",
  shortest: "shortest|briefest",
  // Within a sentence "when" sets a condition, as in "the flow when the pump tripped".
  when: "(?<=^|(?:and|me|so|know|[,.?]) )when|what times?(?! of)|what dates?",
  list: "list(?: of)?|details?",
  trend: `trend(?:s|ed|ing)?(?: up| down)?|chart|plot|graph|over time|history|profile|var(?:y|ied|ying)|(?<=how .*)chang(?:e|ed|ing)|\
(?:going|gone|go|went|creeping) (?:up or down|up|down)|ris(?:e|en|ing)|fall(?:en|ing)?|dropp(?:ed|ing)|climbing|(?:in|de)creas(?:ed|ing)`,
  compare: `compar(?:e|ed|es|ing|ison)(?: to| with)?|difference|differ(?:ent)?|rank|(?:how much )?(?:higher|lower)|\
(?:more|less)(?: often)?|fewer|better|worse|up or down(?: on)?`,
};

const wanting = (want: Want): Meaning => ({ kind: "want", want });
const EACH = "(?:by|per|each|every|which|what)";
const RANKED = "(?<=(?:worst|busiest|quietest|highest|lowest|peak|warmest|coldest) )";

const SHAPES: Rule[] = [
  // In the present tense, "when is it highest?" is about every day.
  rule("^when(?= (?:is|are|do|does) .*\\b(?:highest|lowest|peak)\\W*$)", { kind: "by", by: "hourOfDay" }),
  ...(Object.entries(WANTS) as [Want, string][]).map(([want, words]) => rule(words, wanting(want))),
  rule("(last|latest|most recent|first|longest) ([1-9]\\d?)", ([, end, count]) => ({
    kind: "want",
    want: end === "first" || end === "longest" ? end : "latest",
    howMany: Number(count),
  })),
  rule("vs|versus|against|than", [wanting("compare"), { kind: "and" }]),
  rule("what (?:has )?(?:happened|went wrong)|anything (?:happen(?:ed)?|go wrong)", [
    wanting("list"),
    { kind: "alarm" },
  ]),
  ...ALARM_TYPES.flatMap((type) =>
    type.lasting ? [rule(type.lasting, [wanting("duration"), { kind: "alarm", type }])] : [],
  ),
  // Those that had none are the ones with the fewest.
  rule(
    "(?<=^(?:which|what) .*s )(?:(?:ha(?:d|ve|s) )+no|(?:did|have|has) not|(?:have )?never)(?= (?:have |had )?(?:any )?(?:alarm|trip))",
    wanting("fewest"),
  ),
  rule("(?:by|per|each|every|which|what) (?:hour|time) of (?:the )?day|(?:which|what) hour", {
    kind: "by",
    by: "hourOfDay",
  }),
  rule(`${EACH} (?:days? of the week|weekday)`, { kind: "by", by: "weekday" }),
  rule(`${EACH} shift`, { kind: "by", by: "shift" }),
  ...(["hour", "day", "week", "month"] as const).map((by) =>
    rule(`${by} by ${by}|${EACH} ${by}s?|${RANKED}${by}|${by === "day" ? "daily" : `${by}ly`}`, { kind: "by", by }),
  ),
  rule(`${EACH} (?:(?:piece|bit|item) of )?(?:equipment|kit|assets?|units?)|(?<=type and )equipment`, {
    kind: "by",
    by: "equipment",
  }),
  rule(`${EACH} (?:alarm )?(?:types?|kinds?|sorts?)|(?:types?|kinds?) of|(?<=equipment and |alarm )types?`, {
    kind: "by",
    by: "type",
  }),
  rule(EACH, { kind: "each" }),
  rule("high|low", ([side]) => ({ kind: "side", side: side === "high" ? "high" : "low" })),
  rule(
    `excluding|exclude|except(?: for)?|apart from|aside from|other than|besides|ignoring|without|leaving out|non|\
not (?:counting|including)|but not|(?<=(?:alarms|trips) )not(?= (?:on|at|for) )|(?:(?<=alarms )|that |which )(?:were|are|was|is) not`,
    { kind: "except" },
  ),
];

const NUMBER = "(-?(?:\\d{1,3}(?:,\\d{3}){1,2}|\\d{1,9})(?:\\.\\d{1,9})?|\\.\\d{1,9})";
const UNIT = `(?: ?(${Object.values(UNITS).join("|")}))?`;
const MOVES = "(?:(?:drop(?:ped)?|dip(?:ped)?|fall(?:en)?|fell|rise|risen|rose|climb(?:ed)?|spiked?) )?";
const STAYS = "(?:(?:stay|remain)(?:ed)? )?";
const WITHIN: Meaning = { kind: "breach", isWithin: true };
const OPERATORS: [Bound["operator"], string][] = [
  ["gte", "at or above |at least |>= ?|≥ ?|(?:rise|rose|climb(?:ed)?) to "],
  ["lte", "at or below |at most |<= ?|≤ ?|(?:drop(?:ped)?|fall|fell|dip(?:ped)?) to "],
  ["gt", "(?:above|over|exceed(?:s|ed|ing)?|(?:more|higher|greater|longer) than) |> ?"],
  ["lt", "(?:below|under|(?:less|lower|shorter) than) |< ?"],
];

const numberIn = (text = "") => Number(text.replaceAll(",", ""));
const unitIn = (text = "") => Object.keys(UNITS).find((unit) => new RegExp(`^(?:${UNITS[unit]})$`).test(text));

const CONDITIONS: Rule[] = [
  ...OPERATORS.flatMap(([operator, words]) => [
    rule(`${MOVES}(?:${words})${NUMBER}${UNIT}(?! ?(?:hour|day|week|month|year)s?\\b)`, ([, value, unit]) => ({
      kind: "bound",
      bounds: [{ operator, value: numberIn(value) }],
      unit: unitIn(unit),
    })),
    rule(
      `(?:last(?:ed|ing)? )?(?:${words})(?:(\\d{1,4}) ?min(?:ute)?s?|(half an|an|\\d\\d?) hours?)`,
      ([, minutes, hours]) => ({
        kind: "lasting",
        bound: { operator, value: minutes ? Number(minutes) : hours === "half an" ? 30 : 60 * (Number(hours) || 1) },
      }),
    ),
  ]),
  // Whether it stayed within bounds, or reached a figure from either side, shows in its range.
  rule(
    `(?:(?:stay|remain)(?:ed)? (?:above|below|under|over|between ${NUMBER}${UNIT} and)|reach(?:ed)?|hit) ${NUMBER}${UNIT}`,
    wanting("range"),
  ),
  rule(`between ${NUMBER} and ${NUMBER}${UNIT}`, ([, from, to, unit]) => ({
    kind: "bound",
    bounds: [
      { operator: "gte", value: Math.min(numberIn(from), numberIn(to)) },
      { operator: "lte", value: Math.max(numberIn(from), numberIn(to)) },
    ],
    unit: unitIn(unit),
  })),
  rule("alarm (?:levels?|limits?|set ?points?|thresholds?|settings?|points?)|alarms? set(?: at| to)?", {
    kind: "limit",
    isAlarm: true,
  }),
  rule("(?:abstraction )?licen[cs]ed?(?: limit)?|abstraction limit", [
    { kind: "limit", isAlarm: false },
    { kind: "quantity", name: "flow" },
    { kind: "side", side: "high" },
  ]),
  rule("limits?|spec(?:ification)?|(?:normal|operating|target) (?:range|band)", { kind: "limit", isAlarm: false }),
  rule(`${STAYS}(?:with)?in (?:the |its )?(?:range|spec|limits?)|compliant`, [
    WITHIN,
    { kind: "limit", isAlarm: false },
  ]),
  rule("out of range|exceedances?", [{ kind: "breach" }, { kind: "limit", isAlarm: false }]),
  rule(`${STAYS}within`, WITHIN),
  rule("outside(?: of)?|out of|breach(?:es|ed)?|exceed(?:s|ed|ing)?|broken?|break", { kind: "breach" }),
  rule(`${MOVES}(?:above|over(?= (?:the |its |our )?(?:(?!last|past)\\S+ ){0,3}(?:limit|max|licen|alarm)))`, {
    kind: "breach",
    side: "high",
  }),
  rule(`${MOVES}(?:below|under)`, { kind: "breach", side: "low" }),
  rule(
    "allow(?:ed|able)|permitted|permissible|acceptable|approved|required|documented|regulatory|legal|safe|compliance|triggers|sets off|(?<=alarm .*)set (?:at|to)|according to the standards?|must (?:be (?:kept|held)|stay)|(?:need|have|supposed|meant) to (?:maintain|keep|hold|stay (?:within|between|above|below|under))|(?<=(?:high|low|est|max|min|mum) .*)can",
    {
      kind: "allowed",
    },
  ),
];

const FILLER = `a an the is are am be being do does it its this that these those there we us our i me my you of in on at for
  with during over across throughout as so how any anything everything all both either please pls thanks hi hello hey just ever also
  show give tell get got see know find check display report summary summarise summarize overview breakdown data stats
  statistics figures numbers like about go goes going come comes occur occurs happen happens active raised
  logged triggered one ones times period yet still exactly roughly quick rundown recap thing things concentration concentrations`;

const FRAMING: Rule[] = [
  rule("was|were|did|had|has|have|been|went|gone|came|occurred|happened|seen|saw|recorded|reached|ran", {
    kind: "past",
  }),
  rule("and|or|plus|,|&|/", { kind: "and" }),
  rule(
    // Before "alarm", a bare "fire" or "sound" may name its type.
    "(?!(?:fire|sound) alarm)(?:(?:fir|activat|generat|rais)(?:e|es|ed)|sound(?:s|ed)?|trigger|thr[eo]w(?:n)?(?: up)?|(?<=^what )caused(?= (?:the )?most))",
    { kind: "alarmVerb" },
  ),
  rule(
    "^where(?= is .*(?:at|sitting|now)\\W*$)|sitting|measurements?|readings?|reads?|values?|showing|doing|looking|look|(?:running|sitting) at|saying|perform(?:ed|ing)?",
    {
      kind: "reading",
    },
  ),
  rule("(?<=turbidity .*)(?:(?:coming )?off|leaving)(?= (?:the |each |a )?filter)", { kind: "filler" }),
  rule("how much", { kind: "amount" }),
  rule("sensors?|meters?|analy[sz]ers?|probes?", { kind: "instrument" }),
  rule(
    `(?:can|could|would|will) you|(?:can|could|may) (?:i|we) (?:see|get|have)|i would like|(?:want|need|like) to (?:know|see|check|get)|^(?:i |we )?(?:want|need)|thank you|around(?= \\d)|\
(?:pull|bring) up|(?:break|broken|split) down|split|at any (?:point|time|stage)|at all|so far|if(?= there| any| we)|whether|\
(?:go|goes|went|gone|going) off|reach|hit(?=\\W*$| (?:its|last|this|in|on|yesterday|today))|lasted|${SITE_WORDS}|-`,
    { kind: "filler" },
  ),
  rule(FILLER.trim().split(/\s+/).join("|"), { kind: "filler" }),
];

/** Of two phrases of one length, the earlier in this list is taken. */
export const VOCABULARY: readonly Rule[] = [
  // The verb, which is not the "last" of "the last trip".
  rule("(?<=how long (?:did|do|does) .*)(?<!the )last", { kind: "filler" }),
  // The verb, and no average.
  rule("(?<=\\b(?:do|does|did) .*)mean(?=\\W*$)", { kind: "unknown" }),
  // The verb, and no auxiliary: the records do not hold what anyone did.
  rule("(?<=\\b(?:i|we|you|to) )do", { kind: "unknown" }),
  // "Is the filter on?" asks for a state, and none is recorded.
  rule("(?<=^(?:is|are|was|were) .*)(?:on|in)(?=\\W*$| (?:right )?now| today| yesterday)", { kind: "unknown" }),
  // The revision in force, and no time.
  rule("(?<=(?:revision|version) .*)current|current(?= (?:revision|version))", { kind: "unknown" }),
  ...PLANT,
  rule(`(?:${NUMBERED}) \\d+`, { kind: "unknown" }),
  ...CALENDAR,
  ...CONDITIONS,
  ...SHAPES,
  ...FRAMING,
];
