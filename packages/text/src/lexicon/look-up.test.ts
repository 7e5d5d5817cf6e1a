import { expect, it } from "vitest";
import { lookUp } from "./index";

it.each([
  ["remove", { lemma: "remove", base: true, usuallyVerb: true, past: false }],
  ["pump", { noun: true, base: true }],
  ["valve", { noun: true, verb: false }],
  ["runs", { lemma: "run", plural: true, thirdPerson: true, base: false }],
  ["carries", { lemma: "carry", thirdPerson: true }],
  ["does", { thirdPerson: true }],
  ["stopped", { lemma: "stop", past: true, participle: true }],
  ["hoping", { lemma: "hope", gerund: true }],
  ["opening", { lemma: "open", gerund: true, noun: true }],
  ["putting", { lemma: "put" }],
  ["filling", { lemma: "fill" }],
  ["tying", { lemma: "tie", gerund: true }],
  ["shut", { base: true, past: true, participle: true }],
  ["taken", { lemma: "take", participle: true, past: false }],
  ["feed", { lemma: "feed", base: true, past: false }],
  ["reset", { base: true, participle: true }],
  ["reran", { lemma: "rerun", past: true, base: false }],
  ["undone", { lemma: "undo", participle: true }],
  ["re-run", { lemma: "rerun", base: true }],
  ["reseat", { base: true }],
  ["reindex", { base: true, usuallyVerb: true }],
  ["double-check", { base: true }],
  ["report", { lemma: "report", noun: true, base: true }],
  ["safer", { adjective: true }],
  ["idempotently", { adverb: true }],
  ["supervisors", { person: true, plural: true }],
  ["driver", { noun: true, person: false }],
  ["children", { lemma: "child", plural: true }],
])("knows %s", (word, expected) => expect(lookUp(word)).toMatchObject(expected));

it.each(["zorb", "", "__proto__"])("does not know %j", (word) => expect(lookUp(word)).toBeUndefined());
