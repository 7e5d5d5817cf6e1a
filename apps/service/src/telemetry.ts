import { type Attributes, type Span, SpanStatusCode, trace } from "@opentelemetry/api";
import { rootCause } from "./errors";
import type { Settings } from "./settings";

/** Sends spans over OTLP if an endpoint is set. Returns the function that flushes them and stops. */
export async function startTelemetry(settings: Settings): Promise<() => Promise<void>> {
  if (!settings.OTEL_EXPORTER_OTLP_ENDPOINT && !settings.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT) return async () => {};
  const { OTLPTraceExporter } = await import("@opentelemetry/exporter-trace-otlp-http");
  const { resourceFromAttributes } = await import("@opentelemetry/resources");
  const { BatchSpanProcessor, NodeTracerProvider } = await import("@opentelemetry/sdk-trace-node");
  const provider = new NodeTracerProvider({
    resource: resourceFromAttributes({ "service.name": settings.OTEL_SERVICE_NAME }),
    // The exporter reads its endpoint and headers from the standard variables itself.
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  provider.register();
  return () => provider.shutdown();
}

/** Runs the work in a span, which costs next to nothing while telemetry is off. */
export function inSpan<Result>(name: string, attributes: Attributes, work: (span: Span) => Promise<Result>) {
  return trace.getTracer("claimgate-service").startActiveSpan(name, { attributes }, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR, message: rootCause(error) });
      throw error;
    } finally {
      span.end();
    }
  });
}
