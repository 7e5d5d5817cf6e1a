import type { GuardOptions } from "@claimgate/reply";
import { Guard, readAnyMessage } from "@claimgate/reply/internal";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { Runnable } from "@langchain/core/runnables";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { draftOf, isResponse, messageOf, providerEvidence, type Response, replacementFor, shownAgain } from "./draft";
import { Hold } from "./hold";

export type MiddlewareOptions = GuardOptions;

type WrapModelCall = NonNullable<AgentMiddleware["wrapModelCall"]>;
type Request = Parameters<WrapModelCall>[0];
type Handler = (request: Request) => Response | Promise<Response>;

/**
 * Checks each reply against the agent's messages, regenerates once, and then gives `fallback` or fails with an error
 * whose `cause` is a `RejectedDraft`.
 *
 * @example const agent = createAgent({ model, tools, middleware: [claimgate({ fallback: "I could not check that." })] });
 */
export function claimgate(options: MiddlewareOptions = {}): AgentMiddleware {
  const guard = new Guard(options, readAnyMessage);
  const wrapModelCall: WrapModelCall = async (request, handler) =>
    // The agent takes a structured response too, though its types name only the message.
    (await (guard.isShadow ? observe : enforce)(guard, request, handler)) as AIMessage;
  return createMiddleware({ name: "claimgate", wrapModelCall });
}

async function observe(guard: Guard, request: Request, handler: Handler): Promise<Response> {
  const response = await handler(request);
  if (isResponse(response)) guard.observe(threadOf(guard, request, response), draftOf(response));
  return response;
}

async function enforce(guard: Guard, request: Request, handler: Handler): Promise<Response> {
  const hold = new Hold();
  const ask = (next: Request) => hold.during(async () => handler(next));
  const answer = await ask(request);
  if (!isResponse(answer)) return answer;
  const first = draftOf(answer);
  const settlement = await guard.settle({
    thread: threadOf(guard, request, first.response),
    first,
    async again({ feedback, mayCallTools }) {
      const messages = [...request.messages, ...shownAgain(first), new HumanMessage(feedback)];
      const second = await ask({ ...request, ...toolsFor(request, mayCallTools), messages });
      return draftOf(isResponse(second) ? second : new AIMessage(""));
    },
    isStructured: request.responseFormat !== undefined,
    signal: request.runtime.signal,
  });
  if (settlement.rejection) throw settlement.rejection;
  const response = settlement.report.outcome === "passed" ? first.response : replacementFor(settlement);
  await hold.release(messageOf(response), request.messages);
  return response;
}

function threadOf(guard: Guard, { systemMessage, messages }: Request, response: Response) {
  return guard.thread([systemMessage, ...messages, ...providerEvidence(messageOf(response))]);
}

/** The tools of a second call. The provider's own are never among them, so that no side effect is repeated. */
function toolsFor(request: Request, mayCallTools: boolean): Pick<Request, "tools" | "toolChoice"> {
  const tools = request.tools.filter((tool) => Runnable.isRunnable(tool));
  if (mayCallTools) return { tools, toolChoice: request.toolChoice };
  // A structured response may itself be a tool call, which the agent adds to these.
  if (request.responseFormat !== undefined || tools.length === 0) return { tools: [], toolChoice: undefined };
  return { tools, toolChoice: "none" };
}
