import { isUtf8 } from "node:buffer";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { UsageError } from "../command";
import { BAD_BYTE, MAX_VALUE_SIZE, TOO_LARGE } from "./limits";

type Bytes = AsyncIterable<Buffer>;

const [LF, CR] = [0x0a, 0x0d];

/** Turns a file's bytes, gzipped or not, into runs of whole lines in which every line break is `\n`. */
export async function* decode(source: Bytes): AsyncGenerator<string> {
  let { head, bytes } = await peek(source);
  if (head[0] === 0x1f && head[1] === 0x8b) ({ head, bytes } = await peek(gunzip(bytes)));
  const encoding = encodingOf(head);
  for await (const lines of wholeLines(encoding === "utf-8" ? bytes : transcode(bytes, encoding))) {
    const text = isUtf8(lines) ? lines.toString() : markBadBytes(lines);
    const unmarked = text.includes("\ufeff") ? text.replace(/(?<=^|[\r\n])\ufeff/g, "") : text;
    yield unmarked.includes("\r") ? unmarked.replace(/\r\n?/g, "\n") : unmarked;
  }
}

async function peek(source: Bytes): Promise<{ head: Buffer; bytes: Bytes }> {
  const rest = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < 4) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* bytes() {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return { head, bytes: bytes() };
}

function gunzip(bytes: Bytes): Bytes {
  // A failure anywhere in the pipeline is thrown to whoever reads its end.
  return pipeline(Readable.from(bytes, { objectMode: false }), createGunzip({ chunkSize: 2 ** 16 }), () => {});
}

/** JSON starts with ASCII, so UTF-16 with no byte-order mark shows in where its zero bytes fall. */
function encodingOf(head: Buffer): "utf-8" | "utf-16le" | "utf-16be" {
  const start = head.toString("latin1", 0, 4);
  if (/^(\xff\xfe\0\0|\0\0\xfe\xff)/.test(start)) throw new UsageError("is UTF-32. Save it as UTF-8.");
  if (/^(\xff\xfe|[^\0]\0[^\0]\0)/.test(start)) return "utf-16le";
  if (/^(\xfe\xff|\0[^\0]\0[^\0])/.test(start)) return "utf-16be";
  if (head.subarray(0, 16).includes(0) || start === "PK\x03\x04" || start === "\x28\xb5\x2f\xfd") {
    throw new UsageError("is not a text file. Unpack it first: gzip is the only compression that is read.");
  }
  return "utf-8";
}

async function* transcode(bytes: Bytes, encoding: string): Bytes {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

async function* wholeLines(bytes: Bytes): Bytes {
  let held: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    // A carriage return at the very end may be half of a CRLF.
    const end = chunk.lastIndexOf(LF) + 1 || chunk.subarray(0, -1).lastIndexOf(CR) + 1;
    if (end > 0) {
      yield Buffer.concat([...held, chunk.subarray(0, end)]);
      [held, size] = [[], 0];
    }
    held.push(chunk.subarray(end));
    size += chunk.length - end;
    if (size > MAX_VALUE_SIZE) throw new UsageError(TOO_LARGE);
  }
  if (size > 0) yield Buffer.concat(held);
}

/** Goes line by line, so that a sound line may still hold a replacement character of its own. */
function markBadBytes(lines: Buffer): string {
  const decodeLine = (line: Buffer) => (isUtf8(line) ? `${line}` : `${line}`.replaceAll("\ufffd", BAD_BYTE));
  return lines.toString("latin1").replace(/[^\n]+/g, (line) => decodeLine(Buffer.from(line, "latin1")));
}
