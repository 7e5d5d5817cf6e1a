import { plainWords } from "@claimgate/grounding/internal";
import { definePatterns, type Line, lowerAt, remembered, shares, termsOf, textOf } from "@claimgate/text/internal";
import type { Scene } from "../../scene";
import type { Search } from "../../session/searches";
import { ADMITS_PART, NOT_MORE_ROWS } from "../caveats";
import type { Claim } from "../claim";
import { brief, type Fault } from "../fault";
import { asksAbout, namesListedBy } from "../listings";

const CUES = definePatterns({
  price: ["cheapest/priciest/lowest-priced", "most/least expensive/affordable"],
  rating: ["highest-rated/best-rated/top-rated", "highest/best/top rated/rating"],
  next: ["highest/lowest/largest/smallest/fewest/most number? of?"],
  narrowed: ["among/of/between both/them/these/those", "between/two/three", "i/we have? checked/read/looked"],
});

const cuesIn = remembered(CUES.matchAll);
const wordsIn = remembered((tokens: Line["tokens"]) => plainWords(textOf(tokens, 0, tokens.length)));

const MAX_LISTS = 20;

/** A ranking of the items of a list, by something that was looked up item by item, and not for all of them. */
export function rankingFault({ kind, line: { tokens } }: Claim, scene: Scene): Fault | undefined {
  const cues = kind === "only" ? cuesIn(tokens) : [];
  const [cue] = cues;
  if (!cue || cues.some((match) => match.name === "narrowed") || scene.says(ADMITS_PART, NOT_MORE_ROWS))
    return undefined;
  const [measure = ""] = termsOf(cue.name === "next" ? lowerAt(tokens, cue.to) : cue.name);
  const reads = scene.searches.filter((search) => !search.writes);
  const lookups = reads.filter((search) => search.nameTerms.has(measure) && search.args.length > 0);
  const lists = lookups.length > 0 ? reads.slice(0, MAX_LISTS).map(namesListedBy) : [];
  for (const [at, names] of lists.entries()) {
    const list = reads[at] as Search;
    const winner = names.find((name) => wordsIn(tokens).includes(plainWords(name)));
    const lookup = lookups.find((search) => shares(list.nameTerms, search.nameTerms));
    // What was listed of one item, such as its members, is not what is ranked.
    if (!winner || !lookup || lists.flat().some((name) => asksAbout(list, name))) continue;
    // An item that any call looked into may have been ruled out by what that call showed.
    const unread = [winner, ...names].find((name) => !reads.some((search) => asksAbout(search, name)));
    if (!unread || scene.dialogue.user.some((text) => text.includes(winner))) return undefined;
    return {
      state: "missing",
      search: lookup,
      why: `ranks what ${list.name} listed, but ${lookup.name} was not asked about ${brief(unread)}`,
      instead: "Say which ones were compared, or look up the rest first.",
    };
  }
  return undefined;
}
