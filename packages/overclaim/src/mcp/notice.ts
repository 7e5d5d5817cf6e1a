import { definePhrases, read, wordSet } from "@claimgate/text";

const NOTHING = definePhrases([
  "no/zero/0 * ... found/returned/matched/match/available/exist/exists",
  "no/zero/0 matching/relevant/search? results/result/matches/match/hits/rows/records/items/entries/data/files/output",
  "found/returned no/zero/0/nothing",
  "there is/are/was/were no",
  "nothing found/matched/matches/here/to",
  "not found/find",
  "empty result/results/set/list/directory/folder",
  "result/list/directory/folder is empty",
]);
const BLANKS = wordSet("empty none null nothing");
/** Words that lead to what was sought, or to where. */
const SCOPE = wordSet(
  "in for under within among from between since at on named called matching match with searched checked",
);
/** "For your query" says neither. */
const VAGUE = wordSet(`your the this that given provided specified search query criteria request filter filters found
  were was try a again different another broader please`);

/** A notice of no results is a line or two; anything longer is data. */
const MAX_NOTICE_LENGTH = 160;

/** Whether a text says that nothing was found, and neither what was sought nor where. */
export function isBareNotice(text: string): boolean {
  if (text.length > MAX_NOTICE_LENGTH) return false;
  const sentences = read(text).sentences.map(({ tokens }) => tokens.filter(({ kind }) => kind !== "punct"));
  const [opening = []] = sentences;
  if (sentences.length === 1 && opening.length === 1) return BLANKS.has(opening[0]?.lower ?? "");
  if (!NOTHING.find(opening)) return false;
  return sentences.every((words) =>
    words.every(({ kind, lower, quoted, code }, index) => {
      if (quoted || code || (kind !== "word" && lower !== "0")) return false;
      // In "no matching rows" the word only describes the rows.
      if (!SCOPE.has(lower) || words[index - 1]?.lower === "no") return true;
      return words.slice(index + 1).every((word) => VAGUE.has(word.lower));
    }),
  );
}
