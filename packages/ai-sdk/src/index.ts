export { RejectedDraft } from "@claimgate/verdict";
export { claimgate, type Middleware, type MiddlewareOptions } from "./middleware";
