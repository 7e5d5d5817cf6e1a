import { library } from "../../tsup.base";

// The second entry puts the classes in a chunk of their own, so that a bundle which needs only them drops the classifiers.
export default library({ index: "src/index.ts", classes: "src/question-classes.ts" });
