import { elementsOf, fieldOf, isText } from "../wire/inspect";
import type { CoverageItem, ResultStatus } from "../wire/shapes";
import { contentOf, isUnfinishedMcpResult, parsed, readMcpResult } from "./mcp";
import { hasLedgerShape, isAbsence, isDeclaredAbsence, isEffectsEnvelope, isSemanticEnvelope } from "./recognise";

/** What a result declares about itself, gathered from all its wrappers. Plain data declares nothing. */
export interface ToolResultReading {
  /** The value under the wrappers. For an absence or a semantic envelope, that object. */
  data: unknown;
  /** An effects envelope's status, `failure` for an MCP error, or `absent` for an absence. */
  status: ResultStatus | undefined;
  lookedFor: string | undefined;
  checked: CoverageItem[];
  notChecked: CoverageItem[];
  cannotCover: CoverageItem[];
  inProgress: CoverageItem[];
  /** `paging.next` leads to a further page. */
  hasNextPage: boolean;
  /** The prose that an MCP result has beside its data, such as "Showing 1 of 57 files." */
  summary?: string;
}

/**
 * Takes JSON text, MCP results, effects envelopes and ledgers off a tool's result, and gathers what they declare.
 * Malformed items are left out, so every field is what its type says.
 */
export function readToolResult(value: unknown): ToolResultReading {
  const reading: ToolResultReading = {
    data: value,
    status: undefined,
    lookedFor: undefined,
    checked: [],
    notChecked: [],
    cannotCover: [],
    inProgress: [],
    hasNextPage: false,
  };
  for (const seen = new Set(); !seen.has(reading.data); ) {
    seen.add(reading.data);
    reading.data = unwrap(reading.data, reading);
  }
  return reading;
}

/** Notes what the outermost layer declares, and returns what it wraps, or the value itself if it wraps nothing. */
function unwrap(value: unknown, reading: ToolResultReading): unknown {
  if (typeof value === "string") return parsed(value);
  if (isEffectsEnvelope(value)) {
    noteStatus(fieldOf(value, "status") as ResultStatus | undefined, reading);
    return fieldOf(value, "content");
  }
  const absent = isAbsence(value) || isDeclaredAbsence(value);
  if (absent || isSemanticEnvelope(value)) {
    const lookedFor = fieldOf(value, "looked_for");
    if (absent) noteStatus("absent", reading);
    if (absent && isText(lookedFor)) reading.lookedFor = lookedFor;
    noteLists(absent ? value : fieldOf(value, "coverage"), reading);
    reading.hasNextPage = (fieldOf(fieldOf(value, "paging"), "next") ?? null) !== null;
    return value;
  }
  if (hasLedgerShape(value)) {
    noteLists(fieldOf(value, "af_coverage"), reading);
    return fieldOf(value, "result");
  }
  if (isUnfinishedMcpResult(value)) noteStatus("pending", reading);
  const mcp = readMcpResult(value);
  if (!mcp) return value;
  if (mcp.isError) noteStatus("failure", reading);
  const content = contentOf(value, mcp);
  const prose = typeof content === "string" ? [] : mcp.texts.filter((text) => parsed(text) === text);
  if (prose.length > 0) reading.summary = prose.join("\n");
  return mcp.hasMedia && content === "" ? value : content;
}

/** An outer status stands unless it is plain success: an absence inside a failure has still read nothing. */
function noteStatus(status: ResultStatus | undefined, reading: ToolResultReading): void {
  if (reading.status === undefined || reading.status === "success") reading.status = status ?? reading.status;
}

function noteLists(lists: unknown, reading: ToolResultReading): void {
  noteItems(fieldOf(lists, "checked"), reading.checked);
  noteItems(fieldOf(lists, "not_checked"), reading.notChecked);
  noteItems(fieldOf(lists, "cannot_cover"), reading.cannotCover);
  noteItems(fieldOf(lists, "in_progress"), reading.inProgress);
}

function noteItems(list: unknown, items: CoverageItem[]): void {
  for (const item of elementsOf(list)) {
    const what = isText(item) ? item : fieldOf(item, "what");
    if (!isText(what)) continue;
    const [why, short, kind] = ["why", "short", "kind"].map((key) => fieldOf(item, key));
    items.push({
      what,
      ...(isText(why) && { why }),
      ...(isText(short) && { short }),
      ...((kind === "existence" || kind === "scope") && { kind }),
    });
  }
}
