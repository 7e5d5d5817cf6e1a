import fc from "fast-check";

const PIECES =
  `** * _ \` \`\`\` [ ]( ) ( | --- > # - 1. a) ' " “ ” n't 's www. https:// @ a.b & &#38; <br> \\ → … — : ; , . ! ? / + = %
  $ € £ − 0 1 7 12 31 60 1,234 1.234,5 .5 1e9 007 2026 2026-02-30 03/04 14:30 24:00 T Z pm am UTC k M bn kg °C m3/h ½ ² st th
  one twenty hundred million half dozen third about over exactly between and to of per a the May Monday Q3 FY24 rose fell
  no not none never all only total is was should you I would open valve says rev P-101 ﬁ 𝐚 Ａ é 。 関 😀 \u200b \ud800`.split(
    / |\n {2}/,
  );

const piece = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 3 }) },
);
const gap = fc.constantFrom("", " ", " ", " ", "\n", "\r\n");

/** Text made of the marks, numbers and words that the readers give meaning to, in any order. */
export const awkwardText = fc
  .array(fc.tuple(piece, gap), { maxLength: 30, size: "max" })
  .map((pairs) => pairs.flat().join(""));
