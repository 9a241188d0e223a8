// A lesson's task, and whether a run meets it. It goes by what the run did, so there may be many solutions.
import { lineIn, textOf } from "../engine/project";
import type { Project, Report, Run, StepSummary } from "../engine/types";
import { canBeExpected, meets, verdictOf } from "../exercises/verdict";
import { formatNumber } from "../text/numbers";
import { splitLines } from "./remarks";

export const TASK_FIELDS = ["Task", "Ends", "Makes", "Uses", "Prints", "Alive", "Count"] as const;
/** The fields as they were written. docs/lessons.md says what each asks for. */
export type Task = Partial<Record<(typeof TASK_FIELDS)[number], string>>;

const MOST_STEPS = 10_000;
const AMOUNT = /^(exactly )?(\d+) `?([^`]+)/;
/** A comma in a template's arguments starts no amount. */
const BETWEEN_AMOUNTS = /, (?=(?:exactly )?\d+ )/;
/** What each field must look like, and an example. */
const FORMS: [keyof Task, Pick<RegExp, "test">, string][] = [
  ["Ends", { test: canBeExpected }, "leak"],
  ["Makes", AMOUNT, "2 Node"],
  ["Uses", /^(`[^`]+`,? ?)+$/, "`a = b`"],
  ["Alive", AMOUNT, "2 Node"],
  ["Count", /^\d+$/, "3"],
];

export const miswrittenFields = (task: Task) =>
  FORMS.filter(([field, form]) => task[field] !== undefined && !form.test(task[field])).map(([field, , example]) => [
    field,
    example,
  ]);

function wrongEnding(report: Report, wanted = "ok"): string | undefined {
  const { status, reachableObjects } = report;
  if (meets(report, wanted)) return wanted === "ok" && reachableObjects > 0 ? "An object is never deleted." : undefined;
  if (wanted !== "ok") return `The run should end in \`${wanted}\`.`;
  if (status === "fault") return `The run stops at a fault: ${verdictOf(report).replaceAll("-", " ")}.`;
  if (status === "ok") return "`main` should reach its end, and return 0.";
  return status === "leak" ? "The program leaks." : "The run does not reach its end.";
}

/** `titles` are those of boxes: "Note#2". */
function wrongAmount(amounts: string | undefined, titles: string[], when: string): string | undefined {
  for (const amount of amounts?.split(BETWEEN_AMOUNTS) ?? []) {
    const [, exactly = "", wanted, type] = AMOUNT.exec(amount) ?? [];
    const found = titles.filter((title) => title.startsWith(`${type}#`)).length;
    if (found < Number(wanted) || (exactly && found > Number(wanted)))
      return `The number of \`${type}\` objects ${when} is ${found}. It should be ${exactly}${wanted}.`;
  }
}

const spaced = (code: string) => ` ${code.match(/\w+|\S/g)?.join(" ")} `;

function unusedCode(uses: string | undefined, project: Project, run: Run): string | undefined {
  const isRun = (code: string) =>
    project.files.some(({ name, text }) =>
      splitLines(text).some(
        (line, index) => spaced(line.code).includes(spaced(code)) && run.stepAt(lineIn(name, index + 1)) !== null,
      ),
    );
  const unused = uses?.match(/`[^`]+`/g)?.find((quoted) => !isRun(quoted.slice(1, -1)));
  return unused && `No line that runs has ${unused}.`;
}

function wrongOutput(wanted: string | undefined, printed: string): string | undefined {
  if (wanted === undefined || wanted.replace(/\s/g, "") === printed.replace(/\s/g, "")) return undefined;
  const shown = printed.replace(/[\s`]+/g, " ").trim();
  const what = shown ? `\`${shown.slice(0, 40)}${shown.length > 40 ? "…" : ""}\`` : "nothing";
  return `The program prints ${what}. It should print \`${wanted}\`.`;
}

/** A wanted number that a printing statement spells out shows nothing about the objects. */
function typedAnswer(wanted: string | undefined, project: Project, prints: StepSummary[]): string | undefined {
  const numbers: string[] = wanted?.match(/\d+/g) ?? [];
  for (const { place } of prints) {
    const code = textOf(project, place.file)?.slice(place.from, place.to).replace(/\\./g, " ");
    const literals = code?.match(/"[^"]*"|'.'|<<\s*\d+\s*(?=<<|;|$)/g)?.join(" ");
    const typed = literals?.match(/\d+/g)?.find((digits) => numbers.includes(digits) || digits === numbers.join(""));
    if (typed) return `Line ${place.line} spells out the ${typed}. Let the program work it out.`;
  }
}

/** The first thing that is still missing, in words for the student. Null if the task is done. */
export function missingFrom(task: Task, project: Project, run: Run): string | null {
  const [miswritten] = miswrittenFields(task);
  if (miswritten) return `This task cannot be checked: its author has miswritten \`${miswritten[0]}\`.`;
  const report = run.report();
  const ending = wrongEnding(report, task.Ends);
  if (ending) return ending;
  if (report.steps > MOST_STEPS) return `Only a run of up to ${formatNumber(MOST_STEPS)} steps can be checked.`;

  const steps = run.summaries(0, report.steps + 1);
  const prints = steps.filter(({ kind }) => kind === "output");
  const objects = run.outline({}).heap.filter(({ kind }) => kind === "object");
  const made = objects.map(({ title }) => title);
  // Null has a count too.
  const boxes = new Set(objects.map(({ id }) => id));
  const alive = run
    .snapshot(prints.at(-1)?.step ?? report.steps, {})
    .heap.flatMap(({ state, title }) => (state === "live" ? title : []));
  const highest = Math.max(0, ...steps.map(({ count }) => (count && boxes.has(count.objectBox) ? count.to : 0)));
  return (
    wrongAmount(task.Makes, made, "made") ??
    unusedCode(task.Uses, project, run) ??
    wrongOutput(task.Prints, report.stdout) ??
    typedAnswer(task.Prints, project, prints) ??
    wrongAmount(task.Alive, alive, "alive at the last print") ??
    (highest < Number(task.Count ?? 0) ? `The highest count is ${highest}. It should reach ${task.Count}.` : null)
  );
}
