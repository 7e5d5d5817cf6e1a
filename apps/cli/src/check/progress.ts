import type { Output } from "../command";
import { counted } from "../terminal";

interface Progress {
  read(bytes: number): void;
  /** Draws the bar, unless it was drawn a moment ago. */
  show(records: number): void;
  /** Wipes it, so that something else can be printed. */
  hide(): void;
  close(): void;
}

const [FIRST_DRAW_MS, REDRAW_MS, BAR_WIDTH] = [400, 100, 24];
const CLEAR_LINE = "\r\u001b[K";

/** A bar on a terminal's last line. A short run ends before it is first drawn. */
export function createProgress(terminal: Output, total: number | undefined, now = () => performance.now()): Progress {
  const started = now();
  let [bytes, nextDraw, isShown] = [0, started + FIRST_DRAW_MS, false];
  const hide = () => {
    if (isShown) terminal.write(CLEAR_LINE);
    isShown = false;
  };
  const interrupt = () => {
    hide();
    // Dying of the signal, and not merely exiting, is what stops a shell's loop as well.
    process.kill(process.pid, "SIGINT");
  };
  process.once("SIGINT", interrupt);
  return {
    hide,
    read(count) {
      bytes += count;
    },
    show(records) {
      if (now() < nextDraw) return;
      nextDraw = now() + REDRAW_MS;
      isShown = true;
      const counts = `${Math.round(bytes / 1e6)} MB, ${counted(records, "record")}`;
      const line = total ? barOf(Math.min(1, bytes / total), counts, now() - started) : `Checking: ${counts}`;
      terminal.write(CLEAR_LINE + line.slice(0, (terminal.columns || 80) - 1));
    },
    close() {
      hide();
      process.off("SIGINT", interrupt);
    },
  };
}

function barOf(share: number, counts: string, elapsedMs: number): string {
  const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  const secondsLeft = Math.ceil((elapsedMs / 1000) * (1 / share - 1));
  return `${bar} ${Math.floor(share * 100)}%  ${counts}, ${secondsLeft} s left`;
}
