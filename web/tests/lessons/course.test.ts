import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, run } from "../../cli/index";
import { projectOfLesson } from "../../lessons/lesson";
import { remarkAt, splitLines } from "../../lessons/remarks";
import { viewOf } from "../../share/program";
import { freshEngine } from "../support/engine";
import { projectPath } from "../support/paths";
import { lessons } from "../support/programs";

const named = (name: string) => lessons.find((lesson) => lesson.name === name);

test.each(lessons)("$name is a complete lesson that fits beside the picture", (lesson) => {
  for (const field of ["position", "about", "expect", ...(lesson.task ? [] : ["watch", "tryThis"])])
    expect(lesson[field], field).toBeTruthy();
  expect(lesson.title).not.toBe(lesson.name);
  expect(lesson.code.split("\n").filter((line) => line.length > 60)).toEqual([]);
  // To repair a lesson with a task is the task.
  if (lesson.expect !== "ok" && !lesson.task) expect(named(lesson.repaired)?.expect, "its repaired twin").toBe("ok");
});

test.each(lessons.filter((lesson) => lesson.expect === "ok"))("$name draws no warning", async ({ code }) => {
  expect((await run(code)).diagnostics).toEqual([]);
});

const { withRun } = await freshEngine();

test.each(lessons.filter((lesson) => lesson.code.includes("//>") && lesson.expect !== "compile-error"))(
  "stepping through $name shows each of its remarks",
  (lesson) => {
    const project = projectOfLesson(lesson);
    const grain = viewOf(lesson).by ?? "operation";
    const shown = withRun(project, (run) => {
      const remarks = [];
      for (let step = 0; step < run.report().steps; ) {
        step = run.neighbour(step, 1, grain);
        remarks.push(remarkAt(project, run.snapshot(step, { grain }).place));
      }
      return remarks.join("\n");
    });
    const written = splitLines(lesson.code).flatMap(({ remark }) => remark?.trim() ?? []);
    expect(written.filter((remark) => !shown.includes(remark))).toEqual([]);
  },
);

test("the lecture's class keeps each member that it has gained, and ends whole", async () => {
  const sound = lessons.filter((lesson) => lesson.name.startsWith("lecture-") && lesson.expect === "ok");
  const members =
    /T\* addr;|size_t\* counter;|= nullptr\)|friend|Ptr\(const \S+|__delete\(addr\)|operator[=>-]+|TRACE/g;
  const membersOf = ({ code }) =>
    new Set(
      code
        .replace(/\/\/.*/g, "")
        .split("\n};")[0]
        .match(members),
    );
  for (let i = 1; i < sound.length; i++)
    expect([...membersOf(sound[i])], sound[i].name).toEqual(expect.arrayContaining([...membersOf(sound[i - 1])]));
  expect(membersOf(sound.at(-1)).size).toBe(11);
  const { scenarios } = await check(sound.at(-1).code);
  expect(new Set(scenarios.map(({ result }) => result))).toEqual(new Set(["passed"]));
});

test("the docs link only to lessons that exist", () => {
  const page = readFileSync(projectPath("docs/lessons.md"), "utf8");
  const linked = Array.from(page.matchAll(/examples\/([\w-]+)\.cpp/g), (match) => match[1]);
  expect(linked.length).toBeGreaterThan(18);
  expect(linked.filter((name) => !named(name))).toEqual([]);
});

describe("the exercise", () => {
  const results = async (name: string) => (await check(named(name).code)).scenarios.map(({ result }) => result);

  test("fails Check my pointer as it is handed out", async () => {
    expect(await results("exercise")).toContain("failed");
  });

  test("passes every scenario once solved", async () => {
    expect(new Set(await results("exercise-solved"))).toEqual(new Set(["passed"]));
  });
});
