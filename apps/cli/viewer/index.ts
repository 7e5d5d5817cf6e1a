// Shared with the sample service's playground, and free of Node's built-ins. It may change in any release.
export { CARD_STYLE } from "../src/view/assets.generated";
export type { ShownRecord, ShownVerdict } from "../src/view/model";
export { checkPasted, type Pasted } from "../src/view/pasted";
export { cardOf, legendOf } from "./card";
