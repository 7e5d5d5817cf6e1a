import { createRecordChecker } from "claimgate";

const checker = createRecordChecker();

export default (body: string) => checker.check(JSON.parse(body));
