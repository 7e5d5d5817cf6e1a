import { expect, it } from "vitest";
import { classifyQuestion } from "../index";

it.each([
  ["autoclave door seal replacement", "procedural"],
  ["How is the infusion pump primed?", "procedural"],
  ["The belt snapped and I need to replace it.", "procedural"],
  ["What does the manual say about how to bleed the line?", "procedural"],
  ["how do I fix it", "procedural"],
  ["Is it possible to recover a deleted batch record?", "procedural"],
  ["What do you use to clean the sensor window?", "procedural"],
  ["Is there anyway to restore the backup?", "procedural"],
  ["Is there anyway I can buy a card for it?", "procedural"],
  ["How does a pharmacist void a script?", "procedural"],
  ["It froze yesterday; how is it rebooted?", "procedural"],
  ["How do you calculate the area of a circle?", "procedural"],
  ["HOW DO U MAKE PANCAKES", "procedural"],
  ["how do get rid of rust", "procedural"],
  ["How can teachers motivate students?", "procedural"],
  ["How on earth do you fold it?", "procedural"],
  ["it froze.how do i restart it", "procedural"],
  ["Any tips on removing rust?", "procedural"],
  ["Is there anything I can do to stop the noise?", "procedural"],
  ["Where do I register for an account?", "procedural"],
  ["What are some ways I can save water?", "procedural"],
  ["What can be used to remove ink?", "procedural"],
  ["My laptop keeps freezing, any help?", "procedural"],
  ["my laptop keeps freezing any help", "procedural"],
  ["i forgot my password what now", "procedural"],
  ["wat are the instrutions for the boiler", "procedural"],
  ["What to do when bored?", "procedural"],
  ["How and where can I get a passport?", "procedural"],
  ["How does a person get a passport?", "procedural"],
  ["How do teachers keep students motivated?", "procedural"],
  ["What is a good way for me to learn the guitar?", "procedural"],
  ["What are good strategies in teaching reading?", "procedural"],
  ["What is the best strategy to win at chess?", "procedural"],
  ["Can anyone help me with installing the driver?", "procedural"],
  ["Any advice on pricing the season pass?", "advisory"],
  ["How does a refrigerator work?", "reference"],
  ["Explain replacing the seal.", "procedural"],
  ["The last batch failed. Bin it or rework it?", "advisory"],
  ["Which of the three quotes do we accept?", "advisory"],
  ["Show me how much rain fell in June.", "historical"],
  ["Two nurses or three on nights?", "advisory"],
  ["Would raising the pressure help?", "advisory"],
  ["Based on last month's figures, what is the best setpoint?", "advisory"],
  ["Does the belt need replacing yet?", "advisory"],
  ["According to the manual, what is the recommended speed?", "reference"],
  ["How is overtime calculated?", "reference"],
  ["Which revision of the cleaning procedure is current?", "reference"],
  ["What are the opening hours on Saturday?", "reference"],
  ['What is "best value" here?', "reference"],
  ["Who ran the shutdown procedure on Monday?", "historical"],
  ["What did the vet recommend last visit?", "historical"],
  ["Has the kiln ever gone over its limit?", "historical"],
  ["What is the current pH?", "historical"],
  ["It’s still not working—what should I do now?", "procedural"],
  ["I rebooted the phone and it still fails. What else can we try?", "procedural"],
  ["What should I check next?", "procedural"],
  ["What should we buy next?", "advisory"],
  ["Which setting lets me mute the alarm?", "procedural"],
  ["What do people do in Paris?", "reference"],
  ["How are sales affected by the weather?", "reference"],
  ["The tap keeps dripping. Is there a fix?", "procedural"],
  ["Can you tell me what I need to do to get this exchanged?", "procedural"],
  ["Is it dangerous to run the pump dry?", "advisory"],
  ["How long should I expect the refund to take?", "reference"],
  ["Is there a laugh track in How I Met Your Mother?", "reference"],
  ["What is the payment method for this order?", "reference"],
  ["How do you define churn?", "reference"],
  ["How do we compare with last year?", "historical"],
  ["What were the steps to restart it?", "historical"],
  ["Could you tell me the sum of my gift card balances?", "reference"],
  ["I ordered a jigsaw—can you check if it’s shipped yet?", "reference"],
  ["I need to replace the belt. Let me know the part number.", "procedural"],
  ["The panel will not give me the menu after a storm.", "advisory"],
])("classes %j as %s", (question, questionClass) => {
  expect(classifyQuestion(question).questionClass).toBe(questionClass);
});

const classesOf = (frames, slots) =>
  frames.flatMap((frame) =>
    slots.map((slot) => frame.replace("_", slot)).map((text) => [text, classifyQuestion(text).questionClass]),
  );

it("takes a request for steps as one, whatever the words of its task", () => {
  const frames = [
    "How do I _?",
    "How on earth do I _?",
    "By what means can I _?",
    "Any way to _?",
    "steps to _",
    "best way 2 _",
    "How, exactly, do I _?",
    "What is the first thing to do to _?",
    "What are my options to _?",
    "What do they do to _?",
    "I'd like to _, but how?",
  ];
  const tasks = ["compare two files", "define a macro", "see deleted messages", "export last month's invoices"];
  expect(classesOf(frames, tasks).filter(([, found]) => found !== "procedural")).toEqual([]);
});

it("finds no cue in the name of the thing that is asked about", () => {
  const things = ["the smart meter", "the frozen food aisle", "the advice line", "the net worth report"];
  const classes = classesOf(["Where is _?", "Does _ have an owner?"], things);
  expect(classes.filter(([, found]) => found !== "reference")).toEqual([]);
});

it.each([
  ["Is a second pump premature?", "advisory"],
  ["The screen is frozen", "procedural"],
  ["I have a stuck valve on pump 3", "procedural"],
])("still finds that word in %j", (question, questionClass) => {
  expect(classifyQuestion(question).questionClass).toBe(questionClass);
});

it("gives the cue of every part, strictest first, with the words as typed", () => {
  const question = "**Did** the pump trip, and shoudl we slow it?";
  const { questionClass, cues } = classifyQuestion(question);
  expect(questionClass).toBe("advisory");
  expect(cues.map(({ name, text }) => [name, text])).toEqual([
    ["should", "shoudl we"],
    ["past_tense", "Did"],
  ]);
  for (const { text, span } of cues) expect(question.slice(span.start, span.end)).toBe(text);
});

it("gives the whole of a long way to say how", () => {
  expect(classifyQuestion("In what way can I reset it?").cues[0]).toMatchObject({ text: "In what way can I reset" });
});

it.each([
  ["is that normal", "no_topic"],
  [null, "no_topic"],
  ["lane 12", "no_request"],
  ["¿Cómo se limpia el filtro de la bomba?", "not_english"],
])("says why %j is unclear", (question, name) => {
  expect(classifyQuestion(question)).toMatchObject({ questionClass: "unclear", cues: [{ name }] });
});

it("does not read a question past the limit", () => {
  expect(classifyQuestion("a".repeat(2_000_001)).cues).toMatchObject([{ name: "too_long" }]);
});

it.each([
  "@helpdesk %",
  "<@U024BE7LH> %",
  "/ask %",
  "[INC-2041] Re: %",
  "URGENT: %",
  "And also, %",
  "Sorry to bother you, but %",
  '"%"',
  "%\n\nBest regards,\nAna",
  "%\n\nAll the best",
])("gives a question the same class when it is sent as %j", (form) => {
  const questions = ["is the loading dock heated", "who signed for the parcel?", "how do I drain the tank?"];
  const classes = questions.map((question) => classifyQuestion(form.replace("%", question)).questionClass);
  expect(classes).toEqual(["reference", "historical", "procedural"]);
});

it("takes a closing question for no sign-off", () => {
  expect(classifyQuestion("We have two filters. Best, or cheapest?").questionClass).toBe("advisory");
});
