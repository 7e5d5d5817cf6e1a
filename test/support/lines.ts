/** The texts in a block, one a line. `⏎` stands for a line break inside a text. */
export const lines = (block) =>
  block
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n"));
