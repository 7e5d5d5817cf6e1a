import type { Answer } from "@claimgate/contracts";

export interface Failure {
  code: string;
  message: string;
  rules?: string[];
  request_id?: string;
}

export type Outcome = { answer: Answer } | { error: Failure };

export async function ask(question: string, token: string, signal: AbortSignal): Promise<Outcome> {
  try {
    const response = await fetch("ask", {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify({ question }),
      signal,
    });
    const body = await response.json();
    if (response.ok) return { answer: body };
    if (typeof body.error?.message === "string") return body;
  } catch {
    // The network failed, or something in front of the service answered for it.
  }
  return { error: { code: "unreachable", message: "The service could not be reached. Try again in a moment." } };
}
