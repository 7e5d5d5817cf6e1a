import { createSession } from "@claimgate/reply";
import { expect, it } from "vitest";
import { conversation } from "./conversation";

type Row = readonly [reply: string, figure: string, state: string];

/** Tests the support that one figure of each reply gets, and that the verdict agrees with it. */
export function supports(question: string, calls: Parameters<typeof conversation>[1], rows: readonly Row[]): void {
  it.each(rows)("%s", (reply, figure, state) => {
    const session = createSession();
    session.add(conversation(question, calls, reply).slice(0, -1));
    const claim = session.trace(reply).find(({ type, text }) => type === "figure" && text === figure);
    expect(claim?.support.state).toBe(state);
    expect(session.check(reply).ok).toBe(state !== "missing" && state !== "contradicted");
  });
}
