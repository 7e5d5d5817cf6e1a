import { definePhrases, type Token } from "@claimgate/text";
import type { Claim } from "../claims/claim";
import { shares, termClass, termsOf } from "../terms";
import type { Bound } from "./bounds";
import { CALENDAR_WORDS, DAY, MONTHS, monthNumber, periodIn, windowOf } from "./periods";

export const ALL_TIME = definePhrases([
  "never/ever/always/all-time/historically/lifetime/permanently/indefinitely/discontinued",
  "any/every/all other/future/given/past/previous? time/point/day/days/date/dates/year/years/month/months/week/period/stage/season/night/term",
  "at no time/point",
  "not once",
  "no *? history",
  "first time/to",
  "first-time",
  "in/throughout/across/over the/your/our/their/its/his/her? entire/whole/full? *? history/life/lifetime/tenure",
  "entire/whole/full *? history/time/life/lifetime/career/tenure",
  "since ... opened/created/joined/joining/opening/installed/began/started/launch/launched/inception/beginning/signed/founded/moved/became/hired/built/bought/subscribed/registered/enrolled/arrived/purchased/acquired/commissioned/activated/entered/signing/subscribing/registering/enrolling/starting/moving",
  "since day one",
  "in all the/those/these/your/his/her/its/their/our *? years/time",
  "past or/and",
  "or in the past/future",
  "foreseeable future",
]);
const OR_ANY_TIME = definePhrases(["or/nor at/on/in? ever/before/any/earlier"]);
const WHOLE_MONTH = definePhrases(["in/throughout/during/of $month"], { month: new Set(MONTHS) });
const CALENDAR = termClass(CALENDAR_WORDS);

/** The bound in time that a claim goes past, by speaking of all time or of a longer time than was searched. */
export function outlasts(claim: Claim, bounds: readonly Bound[]): Bound | undefined {
  const times = bounds.filter(({ dimension }) => dimension === "time");
  return times.length > 0 && isLonger(claim, times) ? times[0] : undefined;
}

function isLonger({ tokens, terms }: Claim, times: readonly Bound[]): boolean {
  const claimed = periodIn(tokens);
  const isDate = (term: string) => /^\d/.test(term) || CALENDAR.has(term);
  const namesDate = times.some(
    (bound) => !bound.gap && bound.terms.some((term) => isDate(term) && terms.includes(term)),
  );
  if (ALL_TIME.find(tokens) && ((claimed === undefined && !namesDate) || OR_ANY_TIME.find(tokens))) return true;

  const window = windowOf(times);
  if (!window) return false;
  const isOtherDay = (token: Token, index: number) =>
    tokens[index - 1]?.lower === "or" &&
    token.lower.endsWith("day") &&
    !times.some((bound) => shares(termsOf(token.lower), new Set(bound.terms)));
  if (window.days === 1 && namesDate && tokens.some(isOtherDay)) return true;
  // One date was searched, and the claim names its month and no day.
  const namesDay = times.some((bound) => terms.includes(bound.terms.at(-1) ?? ""));
  if (window.days === 1 && !namesDay && WHOLE_MONTH.find(tokens)) return true;
  const words = `${tokens.map(({ lower }) => lower).join(" ")} `;
  if (window.first !== undefined) {
    const first = new Date(window.first * DAY);
    const [, month = "", year] = /\bsince (?:([a-z]+) )?(?:\d\d? (?:, )?)?(\d{4})/.exec(words) ?? [];
    // "Since 2020" is taken as late as it can be: from the end of that year.
    if (year) return Date.UTC(Number(year), monthNumber(month) < 0 ? 12 : monthNumber(month) + 1) < first.getTime();
    const opening = monthNumber(/\bsince ([a-z]+)/.exec(words)?.[1] ?? "");
    if (opening >= 0) return opening < first.getUTCMonth();
    if (
      /\bin \d{4} /.test(words) &&
      !terms.some((term) => CALENDAR.has(term)) &&
      window.days < 300 &&
      first.getUTCMonth() > 0
    )
      return true;
    // "This year" is only as long as the year has run.
    if (/\bthis year|year to date/.test(words)) return first.getUTCMonth() > 0;
    if (/\bthis (?:quarter|month)/.test(words) && first.getUTCDate() === 1) return false;
  }
  return claimed !== undefined && claimed > window.days * 1.5 && !(namesDate && window.days === 1);
}
