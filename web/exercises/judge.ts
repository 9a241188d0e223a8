// Whether a submission passes a test; and if not, why, and at which step it goes wrong.
import { lineTitle, type ProjectFile } from "../engine/project";
import type { Engine, Project, Report, Run } from "../engine/types";
import { isInTests } from "../project/names";
import { cleanText } from "../text/encoding";
import { build } from "./build";
import type { Test } from "./tests";
import { firstError, meets, verdictOf, wasNotRun } from "./verdict";

const SHOWN_BEFORE = 30;
const SHOWN_IN_ALL = 70;

export interface Judgement {
  /** With `unmarked` the playground cannot tell, and the submission may be right. */
  result: "passed" | "failed" | "unmarked";
  verdict: string;
  /** Empty for a pass. */
  reason: string;
  step?: number;
  /** As it was built. */
  project: Project;
}

/** The line in which `at` lies, quoted so that its spaces and its end can be seen. */
function lineAt(text: string, at: number): string {
  const start = text.slice(0, at).lastIndexOf("\n") + 1;
  const from = Math.max(start, at - SHOWN_BEFORE);
  const [line] = /^[^\n]*\n?/.exec(text.slice(from)) ?? [""];
  const shown = `${from > start ? "…" : ""}${line.slice(0, SHOWN_IN_ALL)}${line.length > SHOWN_IN_ALL ? "…" : ""}`;
  return shown ? `\`${JSON.stringify(shown).replaceAll("`", "\\x60")}\`` : "nothing";
}

/** The one that prints that character, or else the last. */
function stepThatPrints(run: Run, steps: number, at: number): number {
  let [low, high] = [0, steps];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (run.snapshot(middle, {}).stdoutLength > at) high = middle;
    else low = middle + 1;
  }
  return low;
}

function wrongOutput(run: Run, { stdout, steps }: Report, expected?: string) {
  const actual = cleanText(stdout);
  if (expected === undefined || actual === expected) return undefined;
  let at = 0;
  while (actual[at] === expected[at]) at++;
  const line = actual.slice(0, at).split("\n").length;
  return {
    reason: `Line ${line} of the output: expected ${lineAt(expected, at)}, got ${lineAt(actual, at)}.`,
    step: stepThatPrints(run, steps, at),
  };
}

function wrongVerdict(report: Report, verdict: string, expected: string) {
  const { exit, steps, status } = report;
  const error = firstError(report);
  const lead =
    status === "compile-error"
      ? verdict === "unsupported"
        ? "The playground cannot run it."
        : "It does not compile."
      : expected !== "ok" && `Expected \`${expected}\`, got \`${verdict}\`.`;
  const told = (place: { file?: string; line?: number } | undefined, message: string | undefined) =>
    [lead, place?.line && `${lineTitle({ ...place, line: place.line })}:`, message].filter(Boolean).join(" ");
  // The engine's own words allow that the program is right, but a test is meant to fit within the limits.
  if (verdict === "limit" && !wasNotRun(report)) {
    return { reason: told(error, `It does not end within the limit of ${report.limit}.`), step: steps };
  }
  if (!exit || !verdict.startsWith("exit")) return { reason: told(error, error?.message), step: error?.step ?? steps };
  const isTheTests = exit.line === undefined || isInTests(exit.file ?? "");
  const message = isTheTests
    ? `The test ends with the status ${exit.status}.`
    : "`exit` ends the program, and cuts the test short.";
  return { reason: told(exit, message), step: exit.step };
}

/** Any `tests/` among `files` is no part of the submission. */
export function judge(engine: Engine, test: Test, files: ProjectFile[]): Judgement {
  const submission = files.filter(({ name }) => !isInTests(name));
  const { project, report, run } = build(engine, test, submission);
  const verdict = verdictOf(report);
  const wrong =
    run && meets(report, test.expect)
      ? wrongOutput(run, report, test.output)
      : wrongVerdict(report, verdict, test.expect);
  run?.dispose();
  const isBeyondUs = verdict === "unsupported" || (verdict === "limit" && wasNotRun(report));
  return { result: isBeyondUs ? "unmarked" : wrong ? "failed" : "passed", verdict, reason: "", ...wrong, project };
}
