import { readMessages } from "@claimgate/reply";
import type { Path, Span } from "@claimgate/verdict";
import { showPath, tryParse, valueAt } from "../json";
import type { Judged } from "../records/judge";
import { Finder } from "./finder";
import { indented } from "./json-text";
import type { Exhibit } from "./model";

/** The JSON of the value at a path of the record, as the log has it. */
export type RawText = (inRecord: Path) => string;

/** A record's texts, in characters, past which the longest are cut so that a page still opens. */
export const MAX_RECORD_LENGTH = 4_000_000;

/** The exhibits of one record. Every path starts at the subject's `input`. */
export class Exhibits {
  readonly list: Exhibit[] = [];
  /** The calls and results of a conversation. */
  readonly tools: { exhibit: number; id: string; name: string; messageIndex: number }[] = [];
  readonly #finders: Finder[] = [];
  readonly #byPath = new Map<string, number>();
  readonly #subject: Judged["subject"];
  readonly #rawText: RawText;

  constructor({ gate, subject }: Judged, rawText: RawText) {
    this.#subject = subject;
    this.#rawText = rawText;
    const messages = valueAt(subject.input, ["messages"]);
    if (Array.isArray(messages)) this.#addMessages(messages);
    else if (subject.gate === "tools") this.#add(["catalog"], { role: "evidence", label: "Catalog" });
    else for (const { path, label } of gate.evidence?.(subject) ?? []) this.#add(path, { role: "evidence", label });
  }

  /** The exhibit that holds a path, and the rest of the path. */
  holding(path: Path): { exhibit: number; rest: Path } | undefined {
    for (let length = path.length; length >= 0; length--) {
      const exhibit = this.#byPath.get(JSON.stringify(path.slice(0, length)));
      if (exhibit !== undefined) return { exhibit, rest: path.slice(length) };
    }
    return undefined;
  }

  finderOf(exhibit: number): Finder {
    this.#finders[exhibit] ??= new Finder(this.list[exhibit]?.text ?? "");
    return this.#finders[exhibit];
  }

  /** Where a judged field, or a span of it, is shown. A field that is no exhibit yet becomes one. */
  judged(path: Path, role: "reply" | "field", span?: Span): { exhibit: number; span?: Span } {
    const { exhibit = -1, rest = [] } = this.holding(path) ?? {};
    const holder = this.list[exhibit]?.role;
    if (holder === "reply" && rest.length === 0) return { exhibit, span };
    // Arguments are laid out anew, so a span of the log's text would miss.
    if (holder === "call") return { exhibit, span: this.finderOf(exhibit).at(rest)?.span };
    const key = `judged ${JSON.stringify(path)}`;
    return { exhibit: this.#byPath.get(key) ?? this.#add(path, { role, label: "Text" }, key), span };
  }

  /** The JSON of a value: the log's own where it has that very value, since that keeps every digit. */
  jsonAt(path: Path): string | undefined {
    try {
      const json = JSON.stringify(valueAt(this.#subject.input, path));
      const raw = this.#rawText(this.#subject.inRecord(path));
      return json !== undefined && raw !== json && JSON.stringify(tryParse(raw)) === json ? raw : json;
    } catch (error) {
      // It is nested too deeply.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  /** The list, with each text cut to a fair share if together they are too long. */
  fitted(): Exhibit[] {
    let room = MAX_RECORD_LENGTH;
    let share = room;
    const lengths = this.list.map(({ text }) => text.length).sort((a, b) => a - b);
    for (const [index, length] of lengths.entries()) {
      share = Math.floor(room / (lengths.length - index));
      if (length > share) break;
      room -= length;
    }
    return this.list.map((exhibit) => {
      const omitted = exhibit.text.length - share;
      return omitted > 0 ? { ...exhibit, text: exhibit.text.slice(0, share), omitted } : exhibit;
    });
  }

  #addMessages(messages: unknown[]): void {
    const calls = new Map<string, { exhibit: number; name: string }>();
    for (const entry of readMessages(messages).entries) {
      const paths = entry.parts.map(({ path }) => ["messages", ...path]);
      if (entry.kind !== "call" && entry.kind !== "result") {
        const label = { system: "System", user: "User", reply: "Assistant" }[entry.kind];
        for (const path of paths) this.#add(path, { role: entry.kind, label });
        continue;
      }
      const { id, kind: role } = entry;
      const call = role === "result" ? calls.get(id) : undefined;
      const name = entry.name || call?.name || "a tool";
      const label = role === "call" ? `Call to ${name}` : `${entry.failed ? "Failure" : "Result"} of ${name}`;
      const tool = role === "call" ? name : undefined;
      const exhibits = paths.map((path) => this.#add(path, { role, label, tool, call: call?.exhibit }));
      if (paths.length === 0) {
        const field = showPath(this.#subject.inRecord(["messages", entry.messageIndex]));
        exhibits.push(this.list.push({ role, label: `${label}, not logged as text`, field, text: "" }) - 1);
      }
      for (const exhibit of exhibits) this.tools.push({ exhibit, id, name, messageIndex: entry.messageIndex });
      if (role === "call") calls.set(id, { exhibit: this.list.length - 1, name });
    }
  }

  #add(path: Path, about: Pick<Exhibit, "role" | "label" | "tool" | "call">, key = JSON.stringify(path)): number {
    this.#byPath.set(key, this.list.length);
    const field = showPath(this.#subject.inRecord(path));
    return this.list.push({ ...about, field, text: this.#textAt(path, about.role) }) - 1;
  }

  #textAt(path: Path, role: Exhibit["role"]): string {
    const value = valueAt(this.#subject.input, path);
    if (value === undefined) return "";
    if (typeof value !== "string") {
      const json = this.jsonAt(path);
      return json === undefined ? "(nested too deeply to show)" : indented(json);
    }
    const isData = role !== "reply" && role !== "field" && /^\s*[[{]/.test(value) && tryParse(value) !== undefined;
    return isData ? indented(value) : value;
  }
}
