import { shares, termsOf } from "@claimgate/text/internal";
import { Tie, tieOf } from "../../link/bind";
import type { Scene } from "../../scene";
import { QUERY_KEY } from "../../session/effect";
import type { Search } from "../../session/searches";
import type { Claim } from "../claim";

const DAY_KEY = /^(?:date|day|(?:depart\w*|travel)_date)$/;

/** The argument of a search that sought another name or another day than the one that a negative is about. */
export function otherRequest(claim: Claim, search: Search, scene: Scene): string | undefined {
  const argument = claim.kind === "none" ? otherArgument(claim, search, scene) : undefined;
  // "Booked on 12 May with no insurance" tells of another record's field. This reads every result, so it is asked last.
  const isField = (term: string) =>
    !tieOf(search, term) && scene.searches.some((each) => tieOf(each, term) === Tie.resultKey);
  return argument && claim.denied[0]?.every(isField) ? undefined : argument;
}

function otherArgument(claim: Claim, search: Search, { searches, history }: Scene): string | undefined {
  const fellows = searches.filter(({ name }) => name === search.name);
  /** The first such argument, if every call of the tool had one. */
  const inAll = (isOther: (key: string, value: string) => boolean) =>
    fellows.every(({ args }) => args.some((arg) => isOther(...arg)))
      ? search.args.find((arg) => isOther(...arg))?.join(": ")
      : undefined;
  const [day, second] = claim.dates;
  if (day?.month && day.day && !second) {
    const [month, date] = [day.month, day.day].map((part) => `${part}`.padStart(2, "0"));
    const ending = `-${month}-${date}`;
    const wasAsked = searches.some(({ args }) => args.some(([, value]) => value.includes(ending)));
    return wasAsked ? undefined : inAll((key, value) => DAY_KEY.test(key) && /^\d{4}-\d\d-\d\d$/.test(value));
  }
  const isUnsought = (name: string) =>
    /^\D/.test(name) && history.question.has(name) && searches.every((each) => tieOf(each, name) === Tie.none);
  // After another tool's read, the reply may be telling of that.
  return claim.reported && searches[0]?.name === search.name && claim.names.some(isUnsought)
    ? inAll((key, value) => QUERY_KEY.test(key) && !shares(termsOf(value), claim.terms))
    : undefined;
}
