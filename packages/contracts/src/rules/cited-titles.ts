import { isCapitalised, type Located, spanOf, type Token } from "@claimgate/text";
import { negationAt } from "@claimgate/text/internal";
import type { Examination, Field } from "../context";
import { before, contentLemmas, is, lemmasIn } from "../reading/words";

const KINDS =
  "manual handbook policy procedure standard specification guide guideline guidelines runbook playbook protocol";
/** Words that say what sort of document it is, and not which. */
const GENERIC = `${KINDS} operate control approve work official current`;

const isTitleWord = (token: Token | undefined) => token?.kind === "word" && isCapitalised(token) && !is(token, "the");

/** The titles in a field, such as "the Glaze Safety Manual", that have a word which nothing retrieved or asked has. */
export function unknownTitlesIn(examination: Examination, { reading }: Field): Located[] {
  let known: ReadonlySet<string> | undefined;
  return reading.sentences.flatMap(({ tokens }) =>
    tokens.flatMap((token, last) => {
      // "The Pricing Policy Manager" is a person.
      const goesOn = isTitleWord(tokens[last + 1]) && !is(tokens[last + 1], "rev revision section chapter appendix");
      if (!is(token, KINDS) || !isTitleWord(token) || goesOn) return [];
      let first = last;
      while (first > last - 6 && isTitleWord(tokens[first - 1])) first--;
      if (!is(tokens[first - 1], "the our your")) return [];
      // "I could not find the Glaze Manual" claims nothing of it.
      if (before(tokens, first, 8).some((_, at, words) => negationAt(words, at)?.reported)) return [];
      known ??= knownLemmas(examination);
      const title = tokens.slice(first, last + 1);
      return contentLemmas(title).every((lemma) => is(lemma, GENERIC) || known?.has(lemma)) ? [] : spanOf(title);
    }),
  );
}

function knownLemmas(examination: Examination): Set<string> {
  const { answer, evidence } = examination;
  const texts = [
    answer.question,
    answer.procedure?.controlled_copy_location ?? "",
    ...(evidence?.citations ?? []).flatMap(({ title, section_title }) => [title, section_title ?? ""]),
    ...(evidence?.chunks ?? []).map(({ text }) => text),
  ];
  return new Set(texts.flatMap((text) => [...lemmasIn(examination.read(text))]));
}
