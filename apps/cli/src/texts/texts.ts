import { statSync } from "node:fs";
import { type Command, Option } from "commander";
import { type Io, UsageError } from "../command";
import { configOption } from "../config/load";
import { BAD_BYTE } from "../input/limits";
import { nameOf, readText, STDIN, textChunks } from "../input/source";

/** One text to judge, and the line of its source on which it starts. */
export interface TextEntry {
  id: string;
  source: string;
  line: number;
  text: string;
}

/** A text, or the reason that a line could not be read. */
type Entry = TextEntry | { id: string; error: string };

export interface TextFlags {
  file?: string;
  whole?: true;
  config?: string;
  format: "text" | "jsonl";
}

/** Declares how a command that takes plain texts is given them. */
export function addTextInput(command: Command, noun: string): void {
  command
    .argument("[text...]", `the ${noun}; with none, each line of standard input is one`)
    .option("--file <path>", `read a ${noun} from each line of a file`)
    .option("--whole", "read the file or standard input as one text, such as a Markdown reply")
    .addOption(new Option("-f, --format <name>", "the output's format").choices(["text", "jsonl"]).default("text"))
    .addOption(configOption());
}

/** The texts that a command line names, a batch at a time, so that a long file is never held whole. */
export async function* entriesOf(command: Command, io: Io): AsyncGenerator<Entry[]> {
  const { file, whole } = command.opts<TextFlags>();
  const typed = command.args.join(" ");
  if (command.args.length > 0 && typed !== STDIN) {
    if (file !== undefined) throw new UsageError("Give a text or --file, not both.");
    // Checking a file's name in place of its lines would pass, and turn CI green.
    if (looksLikeFile(typed)) throw new UsageError(`"${typed}" looks like a file. To read it, use --file.`);
    yield [{ id: "text", source: "text", line: 1, text: typed }];
    return;
  }
  if (file === undefined && typed === "" && io.stdin.isTTY) {
    throw new UsageError("Give a text, name a file with --file, or pipe lines to standard input.");
  }
  const source = file ?? STDIN;
  let isEmpty = true;
  for await (const batch of whole ? wholeOf(source, io) : linesOf(source, io)) {
    isEmpty &&= batch.length === 0;
    yield batch;
  }
  if (isEmpty) throw new UsageError(`${nameOf(source)}: holds no text, so nothing was checked.`);
}

function looksLikeFile(typed: string): boolean {
  if (/^\S+\.(?:txt|md|jsonl?|gz)$/i.test(typed)) return true;
  try {
    return /[./\\]/.test(typed) && statSync(typed).isFile();
  } catch {
    return false;
  }
}

async function* wholeOf(source: string, io: Io): AsyncGenerator<Entry[]> {
  const text = await readText(source, io);
  yield text.trim() === "" ? [] : [{ id: nameOf(source), source: nameOf(source), line: 1, text }];
}

async function* linesOf(source: string, io: Io): AsyncGenerator<Entry[]> {
  let number = 0;
  for await (const chunk of textChunks(source, io)) {
    yield chunk
      .replace(/\n$/, "")
      .split("\n")
      .flatMap((text): Entry[] => {
        const id = `${nameOf(source)}:${++number}`;
        if (text.includes(BAD_BYTE)) return [{ id, error: "is not UTF-8 text. Save the file as UTF-8." }];
        return text.trim() === "" ? [] : [{ id, source: nameOf(source), line: number, text }];
      });
  }
}
