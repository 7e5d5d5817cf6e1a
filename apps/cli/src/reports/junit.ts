import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type Mark, type PlacedVerdict, placeOf, titleOf } from "../check/results";
import { toMarkup } from "./escape";
import type { Reporter } from "./reporter";

/** A file's test cases. Its counts must be printed first, so the cases wait, compressed to keep a big log small. */
interface Suite {
  tests: number;
  failures: number;
  errors: number;
  packed: Buffer[];
  xml: string;
}

const PACK_LENGTH = 2 ** 18;

/** A suite for each file, and a test case for each verdict. */
export function junitReporter(): Reporter {
  const suites = new Map<string, Suite>();
  function add(file: string, xml: string, outcome?: "failures" | "errors"): void {
    const suite = suites.get(file) ?? { tests: 0, failures: 0, errors: 0, packed: [], xml: "" };
    suites.set(file, suite);
    suite.tests++;
    if (outcome) suite[outcome]++;
    suite.xml += xml;
    if (suite.xml.length < PACK_LENGTH) return;
    suite.packed.push(deflateRawSync(suite.xml));
    suite.xml = "";
  }
  return {
    record({ file, verdicts }) {
      for (const verdict of verdicts) add(file, caseOf(verdict, file), verdict.line.ok ? undefined : "failures");
      return "";
    },
    problem({ id, file, at, error }) {
      const body = `<error message="${toMarkup(error)}">${toMarkup(placeOf(file, at))}</error>`;
      add(file, testCase(String(id), "unreadable", body), "errors");
      return "";
    },
    *close({ verdicts, blocked, unreadable }) {
      yield '<?xml version="1.0" encoding="UTF-8"?>\n';
      yield `<testsuites name="claimgate" tests="${verdicts + unreadable}" failures="${blocked}" errors="${unreadable}">\n`;
      for (const [file, { tests, failures, errors, packed, xml }] of suites) {
        yield `  <testsuite name="${toMarkup(file)}" tests="${tests}" failures="${failures}" errors="${errors}">\n`;
        for (const block of packed) yield inflateRawSync(block).toString();
        yield `${xml}  </testsuite>\n`;
      }
      yield "</testsuites>\n";
    },
  };
}

function caseOf({ line, marks }: PlacedVerdict, file: string): string {
  const describe = ({ finding, region }: Mark) =>
    `${placeOf(file, region.start)}: ${finding.severity} ${finding.rule}: ${finding.message}`;
  const details = toMarkup(marks.map(describe).join("\n"));
  const error = line.findings.find(({ severity }) => severity === "error");
  const failure = error && `<failure type="${error.rule}" message="${toMarkup(error.message)}">${details}</failure>`;
  return testCase(titleOf(line), line.gate, failure ?? (details && `<system-out>${details}</system-out>`));
}

function testCase(name: string, group: string, body: string): string {
  return `    <testcase name="${toMarkup(name)}" classname="claimgate.${group}"${body ? `>${body}</testcase>` : "/>"}\n`;
}
