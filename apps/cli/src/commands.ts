import type { CommandModule } from "./command";

interface CommandEntry {
  name: string;
  summary: string;
  /** Called only when the command is named, so that no command pays for another's imports. */
  load(): Promise<CommandModule>;
}

export const COMMANDS: readonly CommandEntry[] = [
  { name: "rules", summary: "list the rules, or explain one", load: () => import("./rules/command") },
];
