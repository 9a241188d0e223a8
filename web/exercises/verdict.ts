// How a run ended, in the words of a test's `// expect:`.
import type { Report } from "../engine/types";
import { isInTests } from "../project/names";

export const FAULTS = `use-after-free dangling null-dereference out-of-bounds uninitialized-read double-delete
  invalid-delete mismatched-delete wrong-type-delete uncaught-exception stack-overflow pure-virtual-call missing-return
  wrong-type-access wrong-type-call division-by-zero arithmetic-overflow write-to-constant unrelated-pointers
  overlapping-copy bad-allocation-size bad-format assertion-failed abort empty-optional empty-range deadlock
  mutex-misuse`.split(/\s+/);

/** There is no `compile-error` among them: a test that does not compile fails. */
export const canBeExpected = (verdict: string) =>
  /^(ok|fault|limit|leak( [1-9]\d*)?|exit \d+)$/.test(verdict) || FAULTS.includes(verdict);

export const firstError = ({ diagnostics }: Report) => diagnostics.find(({ severity }) => severity === "error");

export const wasNotRun = ({ status, steps }: Report) => steps === 0 && /^(compile-error|limit)$/.test(status);

/** A test has not passed if it gives a status, or if the submission ends the program before the test is over. */
const isCutShort = ({ exit }: Report) => exit && (exit.status !== 0 || !isInTests(exit.file ?? ""));

export function verdictOf(report: Report): string {
  const { status, leaks, exit } = report;
  const kind = firstError(report)?.kind;
  if (kind && (status === "fault" || kind === "unsupported" || kind === "stack-overflow")) return kind;
  if (status !== "limit" && isCutShort(report)) return `exit ${exit?.status}`;
  return status === "leak" ? `leak ${leaks.length}` : status;
}

export function meets(report: Report, expected: string): boolean {
  const verdict = verdictOf(report);
  const isFault = expected === "fault" && report.status === "fault";
  return !wasNotRun(report) && (verdict === expected || isFault || (expected === "leak" && verdict.startsWith("leak")));
}
