import { Collector } from "./collector";
import { draftOf } from "./draft";
import type { AnyPart, Step, StreamResult } from "./model";
import { isEmpty, type Policy } from "./settle";

// Every runtime that the AI SDK supports has this global, but the libraries compile without DOM or Node types.
declare const TransformStream: new (transformer: {
  transform(part: AnyPart, controller: { enqueue(part: AnyPart): void }): void;
  flush(): void;
}) => object;

type Stream = StreamResult["stream"];

export function observe(step: Step, { guard, session }: Policy): void {
  const draft = draftOf(step);
  if (!isEmpty(draft)) guard.observe(session.with(step.content), draft);
}

/** Passes every part on as it comes, and has the step checked if it ends whole. */
export function observed(stream: Stream, policy: Policy): Stream {
  const collector = new Collector();
  const tap = new TransformStream({
    transform(part, controller) {
      controller.enqueue(part);
      collector.add(part);
    },
    flush() {
      if (collector.errors.length === 0) observe(collector.step, policy);
    },
  });
  return (stream as Stream & { pipeThrough(tap: object): Stream }).pipeThrough(tap);
}
