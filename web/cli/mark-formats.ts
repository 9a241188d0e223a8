// Marks as text for a terminal, as a spreadsheet, and as Gradescope's results.json.
import { stringify } from "csv-stringify/sync";
import type { Marks, TestMark } from "./marking.ts";
import { printable, wrap } from "./messages.ts";

const LABELS = { passed: "passed", failed: "FAILED", unmarked: "BY HAND" };
const LABEL_WIDTH = 9;
const BY_HAND = "The playground could not judge this submission in full. It needs to be marked by hand.";

const oneLine = (text: string) => printable(text).replace(/\s/g, " ");
const hasFailed = ({ result }: TestMark) => result !== "passed";

export function asText({ submission, score, maxScore, markByHand, problem, tests }: Marks): string {
  const heading = `${oneLine(submission)}: ${score}/${maxScore}${markByHand ? ", to be marked by hand" : ""}`;
  const lines = tests.flatMap((test, index) => [
    `  ${LABELS[test.result].padEnd(LABEL_WIDTH)}${oneLine(test.name)}`,
    // One mistake often fails every test.
    ...(test.reason && test.reason !== tests[index - 1]?.reason
      ? [wrap(test.reason, " ".repeat(LABEL_WIDTH + 4))]
      : []),
  ]);
  return printable([heading, ...(problem ? [wrap(problem, "  ")] : lines)].join("\n"));
}

/** A spreadsheet would drop the zeros of `007`, and make a date of `1-2`. The library sees to formulas. */
const asCell = (text: string) => oneLine(text).replace(/^(?=[\d .,:/%-]*\d(e\d+)?%?$)|^(?= +[=+@-])/i, "'");

export function asCsv(all: Marks[]): string {
  const header = [
    "submission",
    "score",
    "max_score",
    "mark_by_hand",
    ...all[0].tests.map(({ name }) => name),
    "reason",
  ];
  const rows = all.map(({ submission, score, maxScore, markByHand, problem, tests }) => {
    const first = tests.find(({ result }) => result === "unmarked") ?? tests.find(hasFailed);
    const reason = problem ?? (first ? `${first.name}: ${first.reason}` : "");
    return [submission, score, maxScore, markByHand ? "yes" : "no", ...tests.map((test) => test.score), reason];
  });
  const text = stringify([header, ...rows], { cast: { string: asCell }, escape_formulas: true });
  // Excel takes a file for UTF-8 only if it says so.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

/** Gradescope would read the top `output` as HTML. */
const results = (score: number, output: string, rest: object) =>
  JSON.stringify(
    { score, output: printable(output), output_format: "text", stdout_visibility: "hidden", ...rest },
    null,
    2,
  );

/** A hidden test has no `output`, which would quote it to whoever later publishes the results. */
export function asGradescope({ score, markByHand, problem, tests }: Marks): string {
  const entries = tests.map((test) => ({
    name: oneLine(test.name),
    score: test.score,
    max_score: test.maxScore,
    status: hasFailed(test) ? "failed" : "passed",
    ...(!test.hidden && { output: printable(test.reason), output_format: "text" }),
    ...(test.result === "unmarked" && { tags: ["mark by hand"] }),
    visibility: test.hidden ? "hidden" : "visible",
  }));
  const isToldSo = tests.some(({ result, hidden }) => result === "unmarked" && !hidden);
  const output = [problem, isToldSo && BY_HAND].filter(Boolean).join("\n");
  return results(score, output, { tests: entries, extra_data: { mark_by_hand: markByHand } });
}

/** Students read it, so the mistake itself goes to the terminal only. */
export const gradescopeFailure = () =>
  results(0, "The autograder is set up wrongly, so nothing was marked. This is not your score: tell your instructor.", {
    tests: [],
    extra_data: { mark_by_hand: true },
  });
