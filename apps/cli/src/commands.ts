import type { CommandModule } from "./command";

interface CommandEntry {
  name: string;
  summary: string;
  /** Called only when the command is named, so that no command pays for another's imports. */
  load(): Promise<CommandModule>;
}

export const COMMANDS: readonly CommandEntry[] = [
  {
    name: "check",
    summary: "check logs of conversations, answers and catalogs",
    load: () => import("./check/command"),
  },
  {
    name: "serve",
    summary: "check replies in a proxy between any client and its model",
    load: () => import("./serve/command"),
  },
  { name: "eval", summary: "score the gates on labelled cases", load: () => import("./eval/command") },
  { name: "tools", summary: "check a catalog of tool results for overclaims", load: () => import("./tools/command") },
  {
    name: "record",
    summary: "record an MCP server's results as a catalog",
    load: () => import("./tools/record/command"),
  },
  { name: "intent", summary: "say what each prompt asks for", load: () => import("./texts/intent-command") },
  { name: "realizer", summary: "check generated sentences", load: () => import("./texts/realizer-command") },
  { name: "rules", summary: "list the rules, or explain one", load: () => import("./rules/command") },
];
