import { wordSet } from "@claimgate/text";
import { verbFormOf } from "@claimgate/text/internal";

/** Verbs of doing, by what they do. A reply and a tool may name one deed by any two verbs of a class. */
const CLASSES = {
  send: `send email mail message text post reply respond forward notify inform alert share publish tweet retweet ping dm
    resend broadcast dispatch fax comment contact remind`,
  handOver: "transfer escalate connect route refer",
  pay: "pay refund reimburse credit charge transfer wire deposit withdraw remit bill invoice repay donate waive send",
  book: "book reserve schedule rebook order purchase buy sell register enroll enrol subscribe renew refill arrange rent sign confirm",
  create: `create add insert append make generate schedule set log record file open register write draft build attach put
    raise new mkdir touch clone fork duplicate`,
  invite: "invite",
  save: "save write store export upload download copy append record log commit push sync import persist print compress zip backup fill",
  change: `update change modify edit adjust set reschedule move rename replace switch swap upgrade downgrade correct
    amend revise reset extend increase decrease raise lower reduce postpone exchange patch fix configure mark label tag
    flag assign reassign rotate convert merge apply scale rebook revert dim brighten mv pin unpin star overwrite rewrite`,
  remove: `cancel delete remove clear archive unsubscribe revoke void close drop erase purge uninstall terminate discard
    withdraw decline deny reject trash dismiss wipe unassign return rm rmdir unfollow unlink unshare`,
  enable: `enable activate reactivate resume restore unlock unblock unfreeze start restart reboot reopen reinstate
    reconnect turn switch grant unmute launch deploy install provision release arm engage`,
  disable: "disable deactivate suspend pause lock block freeze stop turn switch mute ban snooze disconnect disarm",
  settle: "approve accept confirm resolve close sign authorize authorise merge rsvp redeem return exchange",
  /** These leave it to their object to say what was done: "processed the refund". */
  light:
    "process complete submit issue place initiate execute apply request make finalize finalise file perform trigger",
};

export type DeedClass = keyof typeof CLASSES;

/** A verb of doing. */
export interface DeedVerb {
  lemma: string;
  classes: readonly DeedClass[];
}

/** Nouns for a deed that are not spelt as its verb is. */
const NOUNS = new Map(
  `payment pay, reservation reserve, cancellation cancel, invitation invite, notification notify, reminder remind,
  subscription subscribe, registration register, deletion delete, removal remove, modification modify, renewal renew,
  deployment deploy, escalation escalate, submission submit, approval approve, withdrawal withdraw, transaction pay,
  appointment book, replacement replace, enrollment enroll, activation activate, adjustment adjust, handoff transfer,
  handover transfer, reimbursement reimburse, installation install, attachment attach, sms text, upsert save, checkout purchase`
    .split(",")
    .map((pair) => pair.trim().split(" ") as [string, string]),
);

let verbs: Map<string, DeedVerb> | undefined;

function verbNamed(lemma: string): DeedVerb | undefined {
  if (!verbs) {
    verbs = new Map();
    for (const [name, list] of Object.entries(CLASSES) as [DeedClass, string][]) {
      for (const each of wordSet(list))
        verbs.set(each, { lemma: each, classes: [...(verbs.get(each)?.classes ?? []), name] });
    }
  }
  return verbs.get(lemma);
}

/** The spellings that a word's base form may have. The grammar takes only the ending off a verb that it does not know. */
export function lemmasOf(word: string): string[] {
  const root = (verbFormOf(word)?.lemma ?? word).replace(/^re-/, "re");
  return root === word ? [root] : [root, `${root}e`, root.replace(/(.)\1$/, "$1").replace(/i$/, "y")];
}

/** The verb of doing that a lower-case word is a form of. */
export function deedVerbOf(word: string): DeedVerb | undefined {
  const lemmas = lemmasOf(word);
  const again = /^re.{3,}ed$/.test(word) ? lemmas.map((lemma) => lemma.slice(2)) : [];
  return verbNamed([...lemmas, ...again].find(verbNamed) ?? "");
}

/** The deed that a word names, as a verb or as a noun: "cancelled", "cancellations". */
export function deedNamedBy(word: string): DeedVerb | undefined {
  const singular = word.replace(/(?<!s)s$/, "");
  return verbNamed(NOUNS.get(word) ?? NOUNS.get(singular) ?? singular) ?? deedVerbOf(word);
}

export function isLight({ classes }: DeedVerb): boolean {
  return classes.includes("light");
}

export function areAlike(one: DeedVerb, other: DeedVerb): boolean {
  return one.classes.some((name) => name !== "light" && other.classes.includes(name));
}
