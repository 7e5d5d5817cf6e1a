export { type Config, defineConfig, type GateOptions } from "./config/options";
export { checkRecord, createRecordChecker, type RecordChecker } from "./records/checker";
export type { ErrorLine, RecordLine, VerdictLine } from "./records/lines";
