import { library } from "../../tsup.base";

export default library({ index: "src/index.ts", lexicon: "src/lexicon/index.ts", internal: "src/internal/index.ts" });
