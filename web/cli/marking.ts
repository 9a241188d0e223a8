// Marks one submission. Nothing that it holds or does can stop the marking of the next.
import { createContext, Script } from "node:vm";
import type { ProjectFile } from "../engine/project.ts";
import { type Judgement, judge } from "../exercises/judge.ts";
import { definesPointer } from "../exercises/layouts.ts";
import type { Test } from "../exercises/tests.ts";
import { ProjectError } from "../project/limits.ts";
import { baseName, isCode } from "../project/names.ts";
import { withEngine } from "./engine.ts";
import { readSubmission } from "./exercise.ts";
import { UsageError } from "./input.ts";
import { printable } from "./messages.ts";

/** Far beyond the longest run that the step limit allows. */
const PATIENCE_SECONDS = 30;

/** Its byte order mark, once read as UTF-8. */
const UTF_16 = /^\uFFFD{2}.?\0/s;

type Outcome = Pick<Judgement, "result" | "reason"> & { verdict?: string };

export interface TestMark extends Outcome {
  name: string;
  hidden: boolean;
  expect: string;
  score: number;
  maxScore: number;
}

export interface Marks {
  submission: string;
  score: number;
  maxScore: number;
  /** The playground could not judge it in full, so its score may be too low. */
  markByHand: boolean;
  /** Why no test was run. */
  problem?: string;
  tests: TestMark[];
}

const call = new Script("task()");
const context = createContext();

/** A timeout of `vm` ends WebAssembly too. */
function withinPatience<Result>(task: () => Result): Result {
  context.task = task;
  return call.runInContext(context, { timeout: PATIENCE_SECONDS * 1000 });
}

const nameHeldTwice = (files: ProjectFile[]) =>
  files.map(({ name }) => baseName(name)).find((name, index, all) => isCode(name) && all.indexOf(name) < index);

async function outcomeOf(test: Test, files: ProjectFile[]): Promise<Outcome> {
  try {
    const { result, verdict, reason } = await withEngine((engine) => withinPatience(() => judge(engine, test, files)));
    const twice = verdict === "compile-error" && nameHeldTwice(files);
    if (!twice) return { result, verdict, reason };
    return { result: "unmarked", verdict, reason: `It may hold two versions, as it has ${twice} twice. ${reason}` };
  } catch (error) {
    const { code, message, syscall } = error as NodeJS.ErrnoException;
    // The engine's own file is missing, which no submission can help.
    if (syscall) throw error;
    const cause = code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? `no answer in ${PATIENCE_SECONDS} seconds` : message;
    return { result: "unmarked", reason: `The playground itself failed on it: ${cause}.` };
  }
}

/** Tests that use `Ptr` and need nothing else are about the student's `ptr.h`. Without one, ours would pass them. */
export async function areAboutPointer(tests: Test[]): Promise<boolean> {
  for (const test of tests) {
    if (!/\bPtr\b/.test(test.file.text) || test.helpers.some(definesPointer)) return false;
    if ((await outcomeOf(test, [{ name: "nothing.h", text: "" }])).verdict === "compile-error") return false;
  }
  return true;
}

async function filesOrOutcome(path: string, needsPointer: boolean): Promise<ProjectFile[] | Outcome> {
  try {
    const files = await readSubmission(path);
    if (!files.some(({ text }) => text.trim())) return { result: "failed", reason: "The submission holds no C++." };
    const wide = files.find(({ name, text }) => isCode(name) && UTF_16.test(text));
    if (wide) return { result: "unmarked", reason: `${wide.name} is saved as UTF-16. Save it as UTF-8.` };
    if (!needsPointer || files.some(definesPointer)) return files;
    return { result: "failed", reason: "The tests are about a class `Ptr`, and the submission defines none." };
  } catch (error) {
    const isExpected = error instanceof ProjectError || error instanceof UsageError || "syscall" in Object(error);
    if (!isExpected) throw error;
    return { result: "unmarked", reason: (error as Error).message };
  }
}

/** A solution that was left beside the tests would otherwise give everyone full marks, in silence. */
function warnOfReplaced(submission: string, files: ProjectFile[], tests: Test[]): void {
  const helpers = tests.flatMap((test) => test.helpers).filter(({ name }) => /^tests\/(hidden\/)?[^/]+$/.test(name));
  for (const { name, text } of files) {
    const helper = helpers.find((each) => baseName(each.name) === baseName(name));
    if (!isCode(name) || !helper || helper.text === text) continue;
    console.error(printable(`warning: ${submission} has its own ${name}, but the one beside the tests is used`));
  }
}

/** Rounded, so that ten tests of 0.1 points make 1. */
const sum = (points: number[]) => Number(points.reduce((total, each) => total + each, 0).toFixed(9));

export async function mark(submission: string, tests: Test[], needsPointer: boolean): Promise<Marks> {
  const read = await filesOrOutcome(submission, needsPointer);
  if (Array.isArray(read)) warnOfReplaced(submission, read, tests);
  const marks: TestMark[] = [];
  for (const test of tests) {
    const outcome = Array.isArray(read) ? await outcomeOf(test, read) : read;
    const { name, isHidden: hidden, expect, points: maxScore } = test;
    marks.push({ name, hidden, expect, ...outcome, score: outcome.result === "passed" ? maxScore : 0, maxScore });
  }
  return {
    submission,
    score: sum(marks.map(({ score }) => score)),
    maxScore: sum(marks.map(({ maxScore }) => maxScore)),
    markByHand: marks.some(({ result }) => result === "unmarked"),
    problem: Array.isArray(read) ? undefined : read.reason,
    tests: marks,
  };
}
