"""Holds the conversation under OpenTelemetry's own OpenAI instrumentation, and prints OTLP JSON.

Usage: recorder.py <the mock model's URL> spans|events
"""

import json
import os
import sys
from pathlib import Path

url, form = sys.argv[1:]
if form == "spans":
    os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "gen_ai_latest_experimental"
os.environ["OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"] = "span_only" if form == "spans" else "true"

from google.protobuf.json_format import MessageToDict
from openai import OpenAI
from opentelemetry.exporter.otlp.proto.common.log_encoder import encode_logs
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.instrumentation.openai_v2 import OpenAIInstrumentor
from opentelemetry.sdk.logs import LoggerProvider
from opentelemetry.sdk.logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

spans, logs = InMemorySpanExporter(), InMemoryLogRecordExporter()
tracers, loggers = TracerProvider(), LoggerProvider()
tracers.add_span_processor(SimpleSpanProcessor(spans))
loggers.add_log_record_processor(SimpleLogRecordProcessor(logs))
OpenAIInstrumentor().instrument(tracer_provider=tracers, logger_provider=loggers)

conversation = json.loads((Path(__file__).parent / "conversation.json").read_text())
client = OpenAI(api_key="none", base_url=f"{url}/v1")
messages = [{"role": "system", "content": conversation["system"]}]


def step():
    message = client.chat.completions.create(model="mock", messages=messages).choices[0].message
    messages.append(message.to_dict())
    return message


with tracers.get_tracer("shop").start_as_current_span("POST /chat"):
    for turn in conversation["turns"]:
        messages.append({"role": "user", "content": turn["question"]})
        call = step().tool_calls[0]
        messages.append({"role": "tool", "tool_call_id": call.id, "content": json.dumps(turn["result"])})
        step()

export = encode_spans(spans.get_finished_spans()) if form == "spans" else encode_logs(logs.get_finished_logs())
print(json.dumps(MessageToDict(export), separators=(",", ":")))
