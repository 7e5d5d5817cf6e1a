import { pino } from "pino";

/** The tests' clock. The demo history before it takes in the end of summer time, on 26 October. */
export const NOW = new Date("2025-11-20T10:30:00Z");

export const silent = pino({ level: "silent" });
