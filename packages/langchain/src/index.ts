export { RejectedDraft } from "@claimgate/verdict";
export { claimgate, type MiddlewareOptions } from "./middleware";
