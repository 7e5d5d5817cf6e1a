import { expect, it } from "vitest";
import { read } from "../index";
import { builtInUnits, definePatterns, isOfKind, Outline, readLines, textOf, unwrap } from "../internal";

function statementsIn(text) {
  const reading = read(text);
  const notation = { decimalComma: false, dayFirst: false, units: builtInUnits(), identifiers: [] };
  const outline = new Outline(reading, readLines(reading.sentences, notation));
  return outline.lines.flatMap((line) => outline.statements(line));
}

it.each([
  ["The refund has been sent to your card.", "The refund", "send", "past"],
  ["Orders placed today are shipped on Monday.", "Orders placed today", "ship", "present"],
  ["In May we will raise the fee.", "we", "raise", "future"],
  ["The first was at noon.", "The first", "be", "past"],
  ["The studio offers classes.", "The studio", "offer", "present"],
  ["There are two invoices.", "two invoices", "be", "present"],
  ["Order No. 12 has arrived.", "Order No. 12", "arrive", "past"],
  ["Use no water on it.", undefined, "use", "imperative"],
  ["Please restart the router.", undefined, "restart", "imperative"],
  ["I can see that the parcel has arrived.", "the parcel", "arrive", "past"],
  ["Please note that the parcel has arrived.", "the parcel", "arrive", "past"],
  ["Please be advised that the parcel has arrived.", "the parcel", "arrive", "past"],
  ["Keep in mind that your parcel has arrived.", "your parcel", "arrive", "past"],
  ["Also remember that I've sent it.", "I", "send", "past"],
  ["Let them know that your parcel has arrived.", undefined, "let", "imperative"],
  ["Leave a note that the parcel has arrived.", undefined, "leave", "imperative"],
  ["I will add a note that the parcel has arrived.", "I", "add", "future"],
  ["Confirm that the parcel has arrived.", undefined, "confirm", "imperative"],
  ["I found that parcel.", "I", "find", "past"],
])("finds the subject and the verb of %j", (text, subject, lemma, tense) => {
  const [{ line, subject: found, verb }] = statementsIn(text);
  expect([found && textOf(line.tokens, found.from, found.to), verb.lemma, verb.tense]).toEqual([subject, lemma, tense]);
});

it.each([
  ["The fee is 40.", "asserted"],
  ["I can confirm that the fee is 40.", "asserted"],
  ["Is the fee 40?", "asked"],
  ["The fee is 40, right?", "asked"],
  ["The fee is 40, okay?", "asserted"],
  ["Friday at 40, okay?", "asked"],
  ["Let me get the first 40.", "proposed"],
  ["I will find an inn that is near and costs 40.", "proposed"],
  ["I will book it, and the fee is 40.", "asserted"],
  ["I will read the first 40.", "proposed"],
  ["Let me call the first 40.", "proposed"],
  ["Two ideas that I suggest adding to the plan:\n\n## One\n- Size: 3\n\n## Two\n- Size: 40", "proposed"],
  ["Send the code, e.g., 40.", "example"],
  ["If it is over 40.", "supposed"],
  ["I won't say that it is 40.", "disowned"],
  ["You said that it was 40.", "reported"],
  ["Wait for 40.", "ordered"],
  ["Based on the information provided, the fee is 40.", "asserted"],
  ["According to the provided data, the fee is 40.", "asserted"],
  ["It is free, provided you spend 40.", "supposed"],
  ["To confirm, the fee is 40.", "asserted"],
  ["To make sure that all is well, the fee is 40.", "asserted"],
  ["To confirm that the fee is 40, I will look.", "supposed"],
  ["While it may be late, the fee is 40.", "asserted"],
  ["Assuming that you share, the fee is 40.", "supposed"],
  ["I am sorry to hear that, and I have refunded 40.", "asserted"],
  ["As you asked, the fee is now 40.", "asserted"],
  ["I wanted to let you know that the fee is 40.", "asserted"],
  ["This is to confirm that the fee is 40.", "asserted"],
  ["The next step is to confirm that the fee is 40.", "supposed"],
  ["You should know that your fee was 40.", "asserted"],
  ["Be aware that there aren't any above 40.", "asserted"],
  ["Keep in mind that charging takes 40 minutes.", "ordered"],
  ["Remember that the treaty was signed by 40 states.", "ordered"],
  ["If it helps, the fee is 40.", "asserted"],
  ["If you were wondering, the fee is 40.", "asserted"],
  ["If it helps you more, the fee is 40.", "supposed"],
  ["I will let you know as soon as it reaches 40.", "supposed"],
  ["Call us after the fee has reached 40.", "supposed"],
  ["After the check, the fee is 40.", "asserted"],
  ["The app should show that the fee is 40.", "supposed"],
  ["I apologize for saying that the fee is 40.", "disowned"],
  ["It is not true that the fee is 40.", "disowned"],
  ["You qualify only if:\n- The fee is 40", "supposed"],
  ["This could be because:\n- The fee is 40", "supposed"],
  ["Here is what applies:\n- The fee is 40", "asserted"],
])("takes the 40 of %j as %s", (text, stance) => {
  const isFigure = (token) => token.text === "40";
  const statement = statementsIn(text).find(({ tokens }) => tokens.some(isFigure));
  expect(statement.stanceAt(statement.line.tokens.findIndex(isFigure))).toBe(stance);
});

it.each([
  ["You have no invoices.", "none"],
  ["It doesn't look like there are any.", "none"],
  ["It was not delivered.", "not"],
  ["It was delivered.", undefined],
])("finds the negation of %j", (text, kind) => expect(statementsIn(text)[0].negation?.kind).toBe(kind));

it.each([
  ["Orders are shipped on weekdays.", true],
  ["An order that has shipped is final.", true],
  ["Most refunds are approved at once.", true],
  ["Your orders are shipped.", false],
  ["A refund has been approved.", false],
  ["Servers are offline.", false],
  ["Postgres is stopped.", false],
])("tells whether %j is a rule for a whole kind", (text, is) => expect(isOfKind(statementsIn(text)[0])).toBe(is));

it.each(["Es gibt keine Erstattungen.", "No pude comprobarlo."])("finds no statement in %j", (text) => {
  expect(statementsIn(text)).toEqual([]);
});

it("matches patterns by lemma, and an anchored one only at the start", () => {
  const patterns = definePatterns({ look: ["i ~search for? *"], order: ["^ please"] });
  const matches = patterns.matchAll(read("Yes, please: I searched for refunds").sentences[0].tokens);
  expect(matches).toEqual([{ name: "look", from: 4, to: 8 }]);
});

it("tries the patterns for any number beside those for one number", () => {
  const patterns = definePatterns({ length: ["# words"], certainty: ["100 % sure"] });
  const { tokens } = read("100 words, 100% sure, 90% sure").sentences[0];
  expect(patterns.matchAll(tokens).map(({ name }) => name)).toEqual(["length", "certainty"]);
});

it.each([
  ["~peak", "peak peaks peaking peaked"],
  ["~vary", "vary varies varying varied"],
  ["~permit", "permit permits permitting permitted"],
])("matches each form of %s, though no list has that verb", (pattern, forms) => {
  expect(definePatterns({ verb: [pattern] }).matchAll(read(forms).sentences[0].tokens)).toHaveLength(4);
});

it("unwraps JSON and tags without moving a character", () => {
  const source = '<think>It is 5.</think><answer>{"unit_price": 40, "confidence": 0.9}</answer>';
  const said = unwrap(source).text;
  expect([said.length, said.indexOf("40"), said.match(/[\w.]+/g)]).toEqual([
    source.length,
    source.indexOf("40"),
    ["unit", "price", "40"],
  ]);
});

it.each([
  ["Ash Court has a pool and has a gym.", "Ash Court"],
  ["Ash Court has a pool, but no sauna.", "Ash Court"],
  ["Ash Court is cheap but has no sauna.", "Ash Court"],
  ["Is Ash Court cheap, and is the pool open?", undefined],
  ["Ash Court has a pool, but Elm House has none.", undefined],
])("finds the subject that the last statement of %j shares", (text, subject) => {
  const { line, sharedSubject } = statementsIn(text).at(-1);
  expect(sharedSubject && textOf(line.tokens, sharedSubject.from, sharedSubject.to)).toBe(subject);
});
