const numbered = (words: string, valueAt: (index: number) => number) =>
  words.split(" ").map((word, index): [string, number] => [word, valueAt(index)]);
const tens = (index: number) => 20 + index * 10;

export const CARDINALS = new Map([
  ...numbered("zero one two three four five six seven eight nine ten eleven twelve", Number),
  ...numbered("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", (index) => 13 + index),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety", tens),
]);
export const ORDINALS = new Map([
  ...numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh", (index) => 1 + index),
  ...numbered("twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", (i) => 12 + i),
  ...numbered("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth", tens),
]);
export const ROMAN_NUMERALS = "i ii iii iv v vi vii viii ix x".split(" ");
export const SCALES = new Map([
  ...Object.entries({ dozen: 12, hundred: 100, lakh: 1e5, crore: 1e7 }),
  ...numbered("thousand million billion trillion", (index) => 1000 ** (index + 1)),
]);

export const NUMBER_WORDS: ReadonlySet<string> = new Set([...CARDINALS.keys(), ...ORDINALS.keys(), ...SCALES.keys()]);
