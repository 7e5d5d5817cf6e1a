import type { Finding, Path, Span } from "@claimgate/verdict";
import { valueAt } from "../json";
import type { OpenGate } from "../records/gate";
import type { Judged } from "../records/judge";
import type { VerdictLine } from "../records/lines";
import { Exhibits, MAX_RECORD_LENGTH, type RawText } from "./exhibits";
import type { Claim, RecordView, VerdictView } from "./model";
import { createSpotter, type Leads } from "./spots";

type Prose = ReturnType<NonNullable<OpenGate["prose"]>>[number];
type OpenClaim = Omit<Claim, "spots"> & { leads: Leads };

/** Everything that the cards of a record show: its exhibits, and each claim with its places in them. */
export function viewOf(judged: Judged, rawText: RawText): RecordView {
  const { gate, subject, lines } = judged;
  const { conversation } = subject;
  const exhibits = new Exhibits(judged, rawText);
  const count = exhibits.list.length;
  const spotsOf = createSpotter(exhibits);
  const prose = gate.prose?.(subject) ?? [];

  function verdictView(line: VerdictLine): VerdictView {
    const { messageIndex, findings } = line;
    const at = conversation && messageIndex !== undefined ? messageIndex + conversation.preamble : undefined;
    // In a conversation, one message may have a verdict on its text and another on its calls.
    const isOnCalls = line.gate !== subject.gate;
    const own = isOnCalls ? [] : prose.filter((text) => text.messageIndex === messageIndex);
    const calls = exhibits.tools.filter((tool) => isOnCalls && tool.messageIndex === at).map(({ exhibit }) => exhibit);
    const texts = new Set([...calls, ...own.map(({ path }) => exhibits.judged(path, "reply").exhibit)]);
    const before = Math.min(count, [...texts].at(-1) ?? count);
    const claims = own.flatMap((text) => claimsIn(text, exhibits));
    const claimOfFinding = findings.map((finding) => {
      const place = exhibits.judged(gate.pathOf(finding, subject), "field", finding.span);
      texts.add(place.exhibit);
      const claim = claimOf(finding, place.exhibit, claims) ?? flagged(finding, place, exhibits);
      if (!claims.includes(claim)) claims.push(claim);
      addLeads(claim.leads, finding, own[0]?.trace?.root ?? (line.gate === "call" ? ["messages"] : undefined));
      return claims.indexOf(claim);
    });
    return {
      texts: [...texts],
      before,
      claims: claims.map(({ leads, ...claim }) => ({ ...claim, spots: spotsOf(leads, before) })),
      claimOfFinding,
      messageIndex: at,
    };
  }

  const verdicts = lines.map(verdictView);
  const input = inputOf(judged, exhibits);
  return {
    exhibits: exhibits.fitted(),
    verdicts,
    isConversation: conversation !== undefined,
    input: input && input.length <= MAX_RECORD_LENGTH ? input.replace(/\n\s*/g, "") : undefined,
  };
}

function inputOf({ subject: { conversation } }: Judged, exhibits: Exhibits): string | undefined {
  if (!conversation) return exhibits.jsonAt([]);
  const messages = conversation.messages.map((_, index) => exhibits.jsonAt(["messages", index]));
  return messages.includes(undefined) ? undefined : `[${messages.join(",")}]`;
}

function leadsOf(text: string, known: Partial<Leads> = {}): Leads {
  return { text, isSupported: false, grounds: [], records: [], calls: [], nearest: [], ...known };
}

function wordsAt(exhibit: number, span: Span | undefined, exhibits: Exhibits): string {
  return (span && exhibits.list[exhibit]?.text.slice(span.start, span.end)) ?? "";
}

/** A gate with no trace still tells which figures are supported. */
function claimsIn({ path, trace, figures }: Prose, exhibits: Exhibits): OpenClaim[] {
  const { exhibit } = exhibits.judged(path, "reply");
  if (!trace) {
    return figures
      .filter((figure) => figure.path ?? figure.derivation)
      .map(({ span, path, derivation }) => {
        const leads = leadsOf(wordsAt(exhibit, span, exhibits), { isSupported: true, grounds: path ? [path] : [] });
        return { exhibit, span, type: "figure", state: "supported", why: derivation, leads };
      });
  }
  const rooted = (paths: Path[]) => paths.map((inner) => [...trace.root, ...inner]);
  return trace.claims.map(({ type, span, text, link, support: { state, by, why } }) => {
    const { calls, records } = link;
    const leads = leadsOf(text, {
      isSupported: state === "supported",
      quoted: /\(([^()]+)\)$/.exec(why)?.[1],
      grounds: rooted(by),
      records: rooted(records),
      calls,
    });
    return { exhibit, span, type, state, why, tie: calls.length + records.length > 0 ? link.why : undefined, leads };
  });
}

/** Two claims may have the same words, such as a negative that also claims to be complete. */
function claimOf({ span, data }: Finding, exhibit: number, claims: readonly OpenClaim[]): OpenClaim | undefined {
  const same = claims.filter(
    (claim) =>
      claim.exhibit === exhibit &&
      claim.state !== "supported" &&
      claim.span?.start === span?.start &&
      claim.span?.end === span?.end,
  );
  return same.find(({ type }) => type === data?.kind) ?? same.find(({ state }) => state !== "unknown") ?? same[0];
}

function flagged({ data }: Finding, { exhibit, span }: Pick<Claim, "exhibit" | "span">, exhibits: Exhibits): OpenClaim {
  const state = typeof data?.state === "string" ? data.state : "flagged";
  return { exhibit, span, state, leads: leadsOf(wordsAt(exhibit, span, exhibits)) };
}

function addLeads(leads: Leads, { data }: Finding, root: Path | undefined): void {
  const callId = valueAt(data, ["call", "id"]);
  if (typeof callId === "string") leads.callId = callId;
  if (Array.isArray(data?.nearest)) leads.nearest = data.nearest.map(String);
  if (root && Array.isArray(data?.evidence) && leads.grounds.length === 0)
    leads.grounds = [[...root, ...data.evidence]];
}
