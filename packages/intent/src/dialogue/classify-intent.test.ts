import { describe, expect, it } from "vitest";
import { classifyCompound, classifyIntent, classifyResponseMode, normalizeSubject } from "../index";

it.each([
  ["Compare a cat and a dog", "comparison", "cat", { secondarySubject: "dog" }],
  ["compare time to market with cost", "comparison", "time to market", { secondarySubject: "cost" }],
  ["Recall vs precision", "comparison", "Recall", { secondarySubject: "precision" }],
  ["Explain the difference between A and B", "comparison", "A", { secondarySubject: "B" }],
  ["tell me how a loan is different from a lease", "comparison", "loan", { secondarySubject: "lease" }],
  ["What does red mean in China?", "frame_transfer", "red", { relation: "means", frame: "China" }],
  ["What does a rise in demand cause?", "transitive_query", "rise in demand", { relation: "causes" }],
  ["What does light contrast with?", "transitive_query", "light", { relation: "contrasts_with" }],
  ["What does copper belong to?", "transitive_query", "copper", { relation: "belongs_to" }],
  ["What does yeast Zorb?", "transitive_query", "yeast", { relation: "zorb" }],
  ["do you know what friction produces", "transitive_query", "friction", { relation: "produces" }],
  ["What can you say about the moon?", "narrative", "moon"],
  ["Show an instance of a loop", "example", "loop"],
  ["What is to err?", "definition", "err"],
  ["What is A/B testing?", "definition", "A/B testing"],
  ["What is __init__?", "definition", "__init__"],
  ["what's a `<div>`", "definition", "<div>"],
  ["What is .NET?", "definition", ".NET"],
  ['Define "the cloud."', "definition", "cloud"],
  ["Write a short paragraph about tides", "definition", "tides"],
  ["I'd like to know what SLA stands for. Thanks!", "definition", "SLA"],
  ["Why is C++ slow?", "cause", "C++"],
  ["why cant   owls see red", "cause", "owls"],
  ["explain how vaccines work", "cause", "vaccines"],
  ["How do I say thanks?", "procedure", "say thanks"],
  ["How do you work?", "procedure", "work"],
  ["Does smoke cause harm?", "verification", "smoke"],
  ["tell me if the shop is open", "verification", "shop"],
  ["No, light reveals truth", "correction", "light reveals truth"],
  ["No.", "correction", "No"],
  ["Remember to buy milk", "recall", "buy milk"],
  ["no problem", "unknown", "no problem"],
  ["Island life", "unknown", "Island life"],
  ["Who supports it?", "unknown", "Who supports it?"],
  ["Tell me what time it is", "unknown", "Tell me what time it is"],
  ["  Nice day, right? ", "unknown", "Nice day, right?"],
  [undefined, "unknown", ""],
])("reads %j as %s", (prompt, tag, subject, more = {}) => {
  expect(classifyIntent(prompt)).toMatchObject({ tag, subject, negated: false, ...more });
});

it.each([
  ["Cold Air does not cause Rain. Yes?", "cold air", "causes", "rain", true],
  ["Customer support requires training, ok?", "customer support", "requires", "training", false],
  ["Clouds precede heavy rain", "clouds", "precedes", "heavy rain", false],
])("reads the relation in %j", (prompt, subject, relation, object, negated) => {
  expect(classifyIntent(prompt)).toMatchObject({
    tag: "verification",
    subject,
    relation,
    object,
    secondarySubject: object,
    negated,
  });
});

it.each([
  ["Why does cold air sink?", "cold air", "air"],
  ["Why might bread go stale?", "bread", "bread"],
  ["Why do power plants use water?", "power plants", "plants"],
  ["Why is the speed of light constant?", "speed of light", "speed"],
  ["Is renewable energy cheap?", "renewable energy", "energy"],
  ["Has the night train left?", "night train", "train"],
  ["Does the extended warranty cover water damage?", "extended warranty", "warranty"],
  ["Did pump 4 trip?", "pump 4", "pump"],
  ["Is there a late fee?", "late fee", "fee"],
  ["How come the old bridge collapsed?", "old bridge", "bridge"],
  ["What causes acid rain?", "acid rain", "rain"],
  ["What is a black hole?", "black hole", "hole"],
])("finds the noun phrase of %j", (prompt, nounPhrase, head) => {
  expect(classifyIntent(prompt)).toMatchObject({ nounPhrase, head });
});

it.each([
  ["How can I correct an error?", "correct", "error"],
  ["how to quickly set up a label printer at home", "set up", "label printer"],
  ["How do I turn on the lights?", "turn on", "lights"],
  ["How do I log in?", "log in", undefined],
  ["How do I apply for a visa?", "apply", undefined],
])("finds the action of %j", (prompt, verb, object) => {
  const intent = classifyIntent(prompt);
  expect([intent.verb, intent.object]).toEqual([verb, object]);
});

it.each([
  ["the to be?", "definition", "be"],
  ["to the top!", "narrative", "to the top"],
  ["has been the price raised?", "cause", "price"],
  ["is the?", "cause", "is the"],
  [" the fox. ", "unknown", "the fox."],
  ["", "recall", ""],
])("normalises %j for %s", (phrase, tag, subject) => expect(normalizeSubject(phrase, tag)).toBe(subject));

it.each([
  ["Explain tides step by step in a paragraph", "paragraph"],
  ["Draft a brief paragraph on tides", "paragraph"],
  ["Could you walk me through tides?", "walkthrough"],
  ["Give me an example of tides, step by step", "walkthrough"],
  ["examples of tides", "example"],
  ["Tell me more about tides", "explain"],
  ["What is a paragraph about?", "brief"],
  ["", "brief"],
])("gives %j the mode %s", (prompt, mode) => expect(classifyResponseMode(prompt)).toBe(mode));

describe("classifyCompound", () => {
  const partsOf = (prompt) => classifyCompound(prompt).parts.map(({ tag, subject }) => `${tag}(${subject})`);

  it("lends the latest known subject to a follow-up", () => {
    expect(partsOf("What is rust, and why does it matter?")).toEqual(["definition(rust)", "cause(rust)"]);
    expect(partsOf("Define rust, and define acid rain, but hurry, AND what causes that?").at(-1)).toBe(
      "cause(acid rain)",
    );
    expect(partsOf("Hurry, and how does it work?")).toEqual(["unknown(Hurry)", "cause(it)"]);
  });

  it("drops empty pieces", () => expect(partsOf(", and define rust, but")).toEqual(["definition(rust)"]));

  it.each(["Compare salt and sugar, android style", "", ", and"])("gives the plain result for %j", (text) => {
    const plain = classifyIntent(text);
    expect(classifyCompound(text)).toEqual({ parts: [plain], primary: plain, text });
  });
});
