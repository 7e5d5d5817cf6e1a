export const MONTH_NAMES =
  "january february march april may june july august september october november december".split(" ");
export const WEEKDAY_NAMES = "sunday monday tuesday wednesday thursday friday saturday".split(" ");

const spellings = (names: readonly string[], first: number, spell: (name: string) => string[]) =>
  names.flatMap((name, index) => spell(name).map((spelling): [string, number] => [spelling, first + index]));

/** January is 1. */
export const MONTHS: ReadonlyMap<string, number> = new Map([
  ...spellings(MONTH_NAMES, 1, (name) => [name, name.slice(0, 3)]),
  ["sept", 9],
]);

/** Sunday is 0. */
export const WEEKDAYS: ReadonlyMap<string, number> = new Map([
  ...spellings(WEEKDAY_NAMES, 0, (name) => [name, `${name}s`, name.slice(0, 3)]),
  ...Object.entries({ tues: 2, thur: 4, thurs: 4 }),
]);
