import { excerpt } from "@claimgate/text";
import type { Report } from "@claimgate/verdict";
import { TOO_MANY_CLAIMS } from "../claims/inquiry";
import type { SupportState } from "../claims/support";
import { pathOf } from "../evidence/node";
import type { ClaimType, Examination } from "../examination";

/** A rule's check, which reports the claims of one type that are contradicted, missing, or in a state of `also`. */
export function claimReports(type: ClaimType, advice: string, also?: SupportState) {
  return function* (examination: Examination): Generator<Report> {
    const { text, inquiry } = examination;
    for (const { span, state, by, why, kind } of examination.checked(type)) {
      if (state !== "contradicted" && state !== "missing" && state !== also) continue;
      const fault = state === "contradicted" ? "disagrees with the evidence" : "is not supported";
      yield {
        span,
        message: `"${excerpt(text, span)}" ${fault}: ${why}. ${advice}`,
        data: { kind, state, ...(by[0] && { evidence: pathOf(by[0]) }) },
      };
    }
    if (inquiry.isSpent) throw new Error(TOO_MANY_CLAIMS);
  };
}
