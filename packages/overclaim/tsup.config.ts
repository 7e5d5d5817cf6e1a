import { library } from "../../tsup.base";

export default library({ index: "src/index.ts", builders: "src/builders/index.ts", readers: "src/readers/index.ts" });
