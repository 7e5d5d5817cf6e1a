/** What to show in place of a rejected text. It is fixed, so it never carries anything that a user wrote. */
export const DISCLOSURE = "I do not have a checked wording for that yet.";
