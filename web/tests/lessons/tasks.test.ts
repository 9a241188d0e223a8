import { describe, expect, test } from "vitest";
import { interactive } from "../../engine/project";
import { lessonOf, notesOf } from "../../lessons/lesson";
import { missingFrom, type Task } from "../../lessons/task";
import { isEditOf } from "../../playground/program-text";
import { freshEngine } from "../support/engine";
import { lessons } from "../support/programs";
import { ATTEMPTS, edited, lessonNamed } from "./attempts";

const { withRun } = await freshEngine();
const missing = (task: Task, code: string) =>
  withRun(interactive(code), (run) => missingFrom(task, interactive(code), run));

test("the first chapter is the lessons with tasks, and each has attempts here", () => {
  const path = lessons.filter(({ position }) => position[0] === 1);
  expect(lessons.filter(({ task }) => task)).toEqual(path);
  expect(Object.keys(ATTEMPTS)).toEqual(path.map(({ name }) => name));
});

describe.each(Object.keys(ATTEMPTS))("the task of %s", (name) => {
  const lesson = lessonNamed(name);
  const { code, task } = lesson;

  test("is not met by the lesson itself, nor by an empty main", () => {
    expect(missing(task, code)).toBeTruthy();
    expect(missing(task, code.replace(/(?<=int main\(\) \{)[\s\S]*/, "}"))).toMatch(/made is 0/);
  });

  test("is met by each solution, which is still that lesson without its remarks", () => {
    for (const edits of ATTEMPTS[name].right) {
      const solution = edited(name, edits);
      expect(missing(task, solution), solution).toBeNull();
      expect(isEditOf(solution.replace(/\/\/.*/g, ""), code)).toBe(true);
    }
  });

  test("tells each wrong attempt what is missing", () => {
    for (const [words, ...edits] of ATTEMPTS[name].wrong) expect(missing(task, edited(name, edits))).toMatch(words);
  });

  test("travels with the notes", () => {
    expect(lessonOf("", code, notesOf(lesson)).task).toEqual(task);
  });
});

test.each<[Task, string, RegExp | null]>([
  [{ Ends: "leak" }, "new int;", null],
  [{ Ends: "double-delete" }, "int* p = new int; delete p; delete p;", null],
  [{ Ends: "leak" }, "int x;", /should end in `leak`/],
  [{ Ends: "leak 2" }, "new int;", /should end in `leak 2`/],
  [{ Ends: "leek" }, "new int;", /miswritten `Ends`/],
  [{}, "int main() { return 0; }", null],
  [{}, "int main() { return 1; }", /return 0/],
  [{}, "int x; cin >> x;", /does not reach its end/],
  [{}, "for (int i = 0; i < 20000; i++) {}", /up to 10,000 steps/],
  [
    { Makes: "1 int, exactly 1 A<int, int>" },
    "template <class, class> struct A {};\ndelete new int; delete new A<int, int>;",
    null,
  ],
  [{ Prints: "3" }, "int x = 1; cout << x + 2;", null],
  [{ Prints: "3" }, "int x = 1;", /prints nothing/],
  [{ Prints: "2" }, "cout << max(1, 2);", null],
  [{ Uses: "`a = b`" }, "int data, big = 1; data = big;", /has `a = b`/],
  [{ Makes: "two Notes" }, "int x;", /miswritten `Makes`/],
  [{ Uses: "delete" }, "int x;", /miswritten `Uses`/],
  [{ Count: "" }, "int x;", /miswritten `Count`/],
])("an instructor's task %j of %j", (task, code, words) => {
  expect(missing(task, code)).toEqual(words && expect.stringMatching(words));
});
