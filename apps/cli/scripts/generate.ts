import { writeFileSync } from "node:fs";
import { generatedFiles } from "./generated";

for (const [file, content] of await generatedFiles()) writeFileSync(file, content);
