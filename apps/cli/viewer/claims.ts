import type { Claim, ShownFinding, ShownVerdict } from "../src/view/model";

export interface CardClaim extends Claim {
  findings: ShownFinding[];
}

/** The states of a claim, as a reader is told of them. */
export const STATES: Readonly<Record<string, string>> = {
  supported: "supported",
  contradicted: "contradicted",
  missing: "missing",
  outside: "general knowledge",
  unknown: "unchecked",
};

export function stateOf({ state }: Claim): string {
  return STATES[state] ?? state;
}

/** A verdict's claims in reading order. One that stood only for a finding in the baseline is dropped. */
export function claimsOf({ claims, findings }: ShownVerdict): CardClaim[] {
  return claims
    .map((claim, index) => ({ ...claim, findings: findings.filter((finding) => finding.claim === index) }))
    .filter((claim) => claim.type !== undefined || claim.findings.length > 0)
    .sort((a, b) => a.exhibit - b.exhibit || (a.span?.start ?? 0) - (b.span?.start ?? 0));
}

/** Errors first, then warnings, then the rest. */
export function byUrgency(a: CardClaim, b: CardClaim): number {
  const rank = ({ findings }: CardClaim) =>
    findings.some(({ severity }) => severity === "error") ? 0 : findings.length > 0 ? 1 : 2;
  return rank(a) - rank(b);
}

/** `ungrounded_figure:money`, as in the configuration's `severities`. */
export function nameOf({ rule, kind }: { rule: string; kind?: string }): string {
  return kind === undefined ? rule : `${rule}:${kind}`;
}
