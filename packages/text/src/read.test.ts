import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clausesOf, definePhrases, excerpt, foreignPassages, read, wordSet } from "./index";

const tokensOf = (text) => read(text).blocks.flatMap((block) => block.tokens);
const lowers = (text) =>
  tokensOf(text)
    .map((token) => token.lower)
    .join(" ");
const slices = (text, ranges) => ranges.map(({ start, end }) => text.slice(start, end));

describe("tokens", () => {
  it.each([
    ["It’s **not** P-101’s, and I can’t.", "it is not p-101 's , and i can not ."],
    ["You'll see we won't; dont, cannot, let's", "you will see we will not ; do not , can not , let us"],
    ["Ｐｒｅｓｓ RE\u200bSET at １２", "press reset at 12"],
    ["It is \u001b[1;32m180\u001b[0m now", "it is 180 now"],
    ["𝐎𝐩𝐞𝐧 the v\u0430lve", "open the valve"],
    ["**P**ress *it*, _now_ ~~or~~ `never`", "press it , now or never"],
    ["$1,234.50 at 18:00, 2.4M, 21st, 3-5", "$ 1,234.50 at 18:00 , 2.4 m , 21 st , 3 - 5"],
    ["2*3, 2 * 3, 2**3 and ****4242", "2 * 3 , 2 * 3 , 2 ** 3 and **** 4242"],
    ["180 m³/h, 1½ cups, −4 ℃", "180 m3 / h , 1 ½ cups , - 4 ° c"],
    ["a -> b => c ➜ d", "a → b → c → d"],
    ["user\\_id &amp; &#80;ress<br>arr[0]", "user_id & press arr [ 0 ]"],
    ["on 2024\\-05\\-16, 2 \\+ 2 \\= 4\\.0", "on 2024 - 05 - 16 , 2 + 2 = 4.0"],
    ["<a><span>It</span></a> is <break />due", "it is due"],
    ["It stopped.Press it, Orders.count", "it stopped . press it , orders.count"],
  ])("reads %s", (text, expected) => expect(lowers(text)).toBe(expected));

  it("tells addresses from the punctuation around them", () => {
    const text = "See [the guide](https://a.example/x_(1)), (www.b.example/y). Mail 7a+b@c.example, not zod@4.6.7.";
    const addresses = tokensOf(text).filter(({ kind }) => ["url", "link", "email"].includes(kind));
    expect(addresses.map(({ kind }) => kind)).toEqual(["link", "url", "email"]);
    expect(slices(text, addresses)).toEqual(["https://a.example/x_(1)", "www.b.example/y", "7a+b@c.example"]);
  });

  it("ends a site's name before a possessive, but not a page's", () => {
    const text = "www.b.example's list has https://c.example/wiki/Macy's on it.";
    const urls = tokensOf(text).filter(({ kind }) => kind === "url");
    expect(slices(text, urls)).toEqual(["www.b.example", "https://c.example/wiki/Macy's"]);
  });

  it("indexes the original text through folding", () => {
    const text = "**Ｏ\u200bpen** the ﬁlter &amp; 𝐠𝐨, don’t";
    expect(slices(text, tokensOf(text))).toEqual(["Ｏ\u200bpen", "the", "ﬁlter", "&amp;", "𝐠𝐨", ",", "do", "n’t"]);
  });

  it("marks inline code, but not after a stray backtick", () => {
    const code = (text) =>
      tokensOf(text)
        .filter((token) => token.code)
        .map((token) => token.text);
    expect(code("Run `ls -l` now")).toEqual(["ls", "-", "l"]);
    expect(code("a ` b\nC ` d")).toEqual([]);
  });

  it.each([
    ["Do this: (a) stop; (b) start.", ["(a)", "(b)"]],
    ["In short: 1) stop, 2) wait, 3) go.", ["1)", "2)", "3)"]],
    ["1. Stop it. 2. Start it.", ["2."]],
    ["See page 1. Then see page 2. Done.", []],
    ["It has one (1) seat.", []],
  ])("finds the inline list labels of %s", (text, labels) => {
    expect(
      slices(
        text,
        tokensOf(text).filter(({ kind }) => kind === "marker"),
      ),
    ).toEqual(labels);
  });
});

describe("blocks", () => {
  it("reads headings, lists, quotes and fences", () => {
    const text = "## Title\r\n\r\n**1.** One\n   - [x] Two\n✅ Three\n2️⃣ Four\n---\n> Five\n```sh\n# six\n```\nSeven";
    expect(read(text).blocks.map((b) => [b.kind, text.slice(b.start, b.end), b.depth, b.marker?.ordered])).toEqual([
      ["heading", "Title", 2, undefined],
      ["item", "One", 0, true],
      ["item", "Two", 3, false],
      ["item", "Three", 0, false],
      ["item", "Four", 0, true],
      ["paragraph", "Five", 0, undefined],
      ["code", "# six", 0, undefined],
      ["paragraph", "Seven", 0, undefined],
    ]);
  });

  const outlineOf = (text) => read(text).blocks.map((b) => [b.kind, text.slice(b.start, b.end), b.marker?.ordered]);

  it.each([
    "<h3>Title</h3><p>One:</p><ul><li>Two</li><li>Three</li></ul><p>Four</p>",
    "<h3>Title</h3>\n<p>One:</p>\n<ul>\n  <li>Two</li>\n  <li>Three</li>\n</ul>\n<div>Four</div>",
    "### Title<br>One:<br/>- Two<br />\n- Three<br><br>Four",
  ])("reads the blocks of %j as those of Markdown", (text) => {
    expect(outlineOf(text)).toEqual(outlineOf("### Title\nOne:\n- Two\n- Three\n\nFour"));
    expect(read(text).blocks[0].depth).toBe(3);
  });

  it.each([
    ["A | B\n--|--\n1 | x<br>y", 4],
    ["| x<br>y |", 1],
    ["```\n<p>x</p><p>y</p>\n```", 1],
    ["Put `<br>` between them.", 1],
  ])("ends no row or code at a tag: %j", (text, count) => expect(read(text).blocks).toHaveLength(count));

  it.each(["*1. Fares*", "_1. Fares_", "<b>1. Fares</b>"])(
    "finds the number of an item inside emphasis: %s",
    (text) => {
      expect(outlineOf(text)).toEqual([["item", "Fares", true]]);
    },
  );

  it.each(["| A | B |\n|:--|--:|\n|  | 2 |", "A | B\n--- | ---\n| | 2"])("reads the table %j", (text) => {
    expect(read(text).blocks.map(({ tokens, cell }) => [tokens[0].text, cell.row, cell.column, cell.header])).toEqual([
      ["A", 0, 0, true],
      ["B", 0, 1, true],
      ["2", 1, 1, false],
    ]);
  });
});

describe("sentences", () => {
  it.each([
    ["See Rev. 5, p. 11, e.g. the end.", "Ask Dr. Li."],
    ["It ran at 6 a.m. BST on Oct. 13.", "It stopped."],
    ["Use revision B.", "Press RESET."],
    ["No E. coli was found in tank B.", "drain it."],
    ["It took 250 ms.", "Restart it."],
    ['He said "Stop."', "She asked “Why?” and left."],
    ["John F. Kennedy won by 3 . 5 points .", "he left ."],
    ["Items must be in their\noriginal packaging", "Thanks!"],
  ])("divides %j from %j", (first, second) => {
    const text = `${first}${first.includes("\n") ? "\n" : " "}${second}`;
    expect(slices(text, read(text).sentences)).toEqual([first, second]);
  });

  it("knows a question", () => {
    expect(read("Is it? It is. Really?!").sentences.map(({ question }) => question)).toEqual([true, false, true]);
  });
});

it("pairs quotation marks, and not apostrophes or inch marks", () => {
  const text = `The operators' 6" pipe, in '26, said “don’t ‘touch’ it. Ever” and 'A1' isn't "open`;
  expect(slices(text, read(text).quotations)).toEqual(["don’t ‘touch’ it. Ever", "A1"]);
});

it("opens no quotation at a closing mark that has lost its partner", () => {
  const text = 'The Long Way," a film, is also sold as "Long Way".';
  expect(slices(text, read(text).quotations)).toEqual(["Long Way"]);
});

it("divides a sentence into clauses", () => {
  const text = "If it runs between 3 and 5, stop it (gently) — and then wait; it is then shut.";
  expect(
    clausesOf(read(text).sentences[0]).map((c) => [c.pause, c.links.join(" "), text.slice(c.start, c.end)]),
  ).toEqual([
    ["", "if", "it runs between 3 and 5"],
    [",", "", "stop it"],
    ["(", "", "gently"],
    ["—", "and then", "wait"],
    [";", "", "it is then shut"],
  ]);
});

it.each([
  ["The benefits of keeping the old pump for another whole year\ninclude lower costs", [""]],
  ["The benefits of keeping the old pump for another whole year\r\n  include lower costs", [""]],
  ["subject: the benefits of keeping the old pump for another year\nsent by: Ana", ["", ":", "\n", ":"]],
  ["open the valve\ndrain the tank", ["", "\n"]],
  ["It is booked ✅ Here are the details", ["", "—"]],
  ["There are no 🔴 Critical alerts", [""]],
])("finds the pauses of %j", (text, pauses) => {
  expect(clausesOf(read(text).sentences[0]).map(({ pause }) => pause)).toEqual(pauses);
});

it("ends a clause after 'if so'", () => {
  expect(clausesOf(read("If so, stop it.").sentences[0]).map(({ links }) => links)).toEqual([["if"], []]);
});

it("keeps 'none of which' in one clause", () => {
  const [sentence] = read("I tried two, none of which worked.").sentences;
  expect(clausesOf(sentence).map(({ tokens }) => tokens.length)).toEqual([3, 4]);
});

describe("phrases", () => {
  it("takes a lone slash for itself", () => {
    expect(definePhrases(["/ day/night"]).find(tokensOf("$90 / night"))).toMatchObject({ start: 4, end: 11 });
  });

  it("lists the words that they start with", () => {
    expect([...definePhrases(["no/zero rows"]).plus(["Nil"]).firstWords()]).toEqual(["no", "zero", "nil"]);
  });

  const phrases = definePhrases(["does/do not ... exist", "no such $thing?", "page #"], { thing: wordSet("file row") });
  const found = (list, text) => {
    const match = list.find(tokensOf(text));
    return match && text.slice(match.start, match.end);
  };

  it.each([
    ["It DOESN’T seem to exist.", "DOESN’T seem to exist"],
    ["It does not, sadly, exist.", undefined],
    ["No such file here", "No such file"],
    ["No such luck", "No such"],
    ["page 12", "page 12"],
  ])("matches in %s", (text, expected) => expect(found(phrases, text)).toBe(expected));

  it("takes added phrases literally, and leaves the first list alone", () => {
    expect(found(phrases.plus(["It's n/a"]), "so it is N/A")).toBe("it is N/A");
    expect(found(phrases, "so it is N/A")).toBeUndefined();
  });
});

describe("foreignPassages", () => {
  it.each([
    "Cierre la válvula y pulse el botón.",
    "Reinicie el sistema.",
    "Fermez la vanne puis appuyez sur le bouton.",
    "Pour redémarrer, appuyez sur le bouton.",
    "Mettez la pompe en route.",
    "Retirez la carte.",
    "Schließen Sie das Ventil.",
    "Закройте клапан.",
    "关闭阀门。",
  ])("finds %s", (foreign) => {
    const text = `This is the procedure. ${foreign}`;
    expect(slices(text, foreignPassages(read(text)))).toEqual([foreign]);
  });

  it.each([
    "pump 3 ok, flow lo",
    "Passenger: María de la Cruz, Rio de Janeiro",
    "The sign says “cierre la válvula y pulse el botón”.",
    "| Name |\n|---|\n| 山田太郎 |",
    "- crème brûlée\n- à la carte menu for the café",
    "teh pmup is runing",
    "Pour oil into a baking dish.",
    "Authors: Devlin et al.",
    "Driver en route.",
    "Breakfast: à la carte.",
    "- DEN → LAS (departs 14:00)\n- LAS → IAH (departs 17:00)",
  ])("lets %j pass", (text) => expect(foreignPassages(read(text))).toEqual([]));
});

it("cuts a long excerpt short, on one line", () => {
  expect(excerpt(`a\n b${"c".repeat(100)}`, { start: 0, end: 104 })).toBe(`a b${"c".repeat(76)}…`);
});

it("gives ordered, non-empty spans inside any text", () => {
  const piece = fc.constantFrom(
    ..."** * _ ` ``` [ ]( ) | --- \n \r\n > # 1. a) ' \" n't www. http:// @ a.b 1, ﬁ 𝐚 \u200b &#38; é 。".split(" "),
    " ",
  );
  const text = fc.array(fc.oneof(piece, fc.string({ unit: "binary", maxLength: 3 })), { maxLength: 40 });
  fc.assert(
    fc.property(text, (pieces) => {
      const source = pieces.join("");
      const { blocks, sentences } = read(source);
      const tokens = blocks.flatMap((block) => block.tokens);
      expect(sentences.flatMap((sentence) => sentence.tokens)).toEqual(tokens);
      const inOrder = ({ start, end }, i) =>
        start >= (tokens[i - 1]?.start ?? 0) && end > start && end <= source.length;
      expect(tokens.every(inOrder)).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
