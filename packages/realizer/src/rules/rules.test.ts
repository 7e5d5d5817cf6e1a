import { describe, expect, it } from "vitest";
import { checkEnglish } from "../index";

const TEXTS = {
  R1: {
    good: [
      "The crew rest between shifts.",
      "The price increased by a third.",
      "Back up your files.",
      "Check-in closes at noon.",
      "The server zorbs.",
      "Best regards,\nThe Team",
      "| Fee | The amount due on arrival. |",
    ],
    bad: [
      "Three new messages in your inbox.",
      "The documents sent by the bank.",
      "The fees charged to students.",
      "- Your plan been renewed.",
    ],
  },
  R2: {
    good: [
      "It does not in any way limit you.",
      "We don't courier parcels.",
      "You paid, didn't you?",
      "Cats purr. Dogs do not.",
      "They did not found the company.",
      "It is written “does not requires” there.",
    ],
    bad: [
      "They did not found any breach.",
      "Do not opened the lid.",
      "It does not to support it.",
      "It is new. The warranty does not.",
    ],
  },
  R3: {
    good: [
      "It was not because of rain.",
      "The issue is not cost but time.",
      "The floor is not tile.",
      "If it is not, call us.",
      "Isn't support included?",
    ],
    bad: [
      "The form wasn't sign by the tenant.",
      "Your request was not process.",
      "The room is not has a bath.",
      "We're not accept cash.",
    ],
  },
  R4: {
    good: [
      "We will text you.",
      "Do what you can to keep it dry.",
      "The watering can leaks.",
      "Should you need help, call.",
      "You can and should object.",
      "The job is retried should the module fail.",
      "Skip the mapping should there be no entry.",
      "The import will error out.",
      "You'd asked.",
    ],
    bad: [
      "It will ready by noon.",
      "Could you sent the form?",
      "You'll receiving a text.",
      "It might been delayed.",
      "We think you should the form.",
    ],
  },
  R5: {
    good: [
      'It returns {"tags": {}, "note": null} now.',
      "Call /users/{id} first.",
      "The contract is null and void.",
      "Undefined terms have no force.",
      "Take 20% off.",
    ],
    bad: [
      "You have undefined messages.",
      "It starts at , so come early.",
      "Thank you, [Your Name].",
      'It opens with [" and costs {fee}.',
      "Hello %s, it is ready.",
      "See https://example.com/t/{id} today.",
    ],
  },
  R6: {
    good: [
      "It is an heir to a European estate.",
      "Run a SQL query or an SQL script.",
      "Pick option a or option b.",
      "It needs an 11-digit code and a 110-volt plug.",
    ],
    bad: ["Bring an USB cable.", "It is a $80 fee.", "We booked an **unique** room.", "She is a MBA student."],
  },
  R7: {
    good: ["What it is is a loan.", "They do do repairs.", "The will will be read.", "No, no, it is fine."],
    bad: ["We will will call you.", "You you can pay later."],
  },
};

describe.each(Object.entries(TEXTS))("%s", (rule, { good, bad }) => {
  it.each(good)("passes %j", (text) => expect(checkEnglish(text).findings).toEqual([]));

  it.each(bad)("rejects %j", (text) => {
    expect(checkEnglish(text).findings.map((finding) => finding.rule.slice(0, 2))).toEqual([rule]);
  });
});
