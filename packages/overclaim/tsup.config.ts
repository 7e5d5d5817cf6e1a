import { library } from "../../tsup.base";

export default library({
  index: "src/index.ts",
  builders: "src/builders/index.ts",
  check: "src/check/index.ts",
  readers: "src/readers/index.ts",
});
