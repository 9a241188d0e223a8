import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, run } from "../../cli/index";
import { projectPath } from "../support/paths";
import { lessons } from "../support/programs";

const named = (name: string) => lessons.find((lesson) => lesson.name === name);

test.each(lessons)("$name is a complete lesson that fits beside the picture", (lesson) => {
  for (const field of ["position", "watch", "about", "tryThis", "expect"]) expect(lesson[field], field).toBeTruthy();
  expect(lesson.title).not.toBe(lesson.name);
  expect(lesson.code.split("\n").filter((line) => line.length > 60)).toEqual([]);
  if (lesson.expect !== "ok") expect(named(lesson.repaired)?.expect, "its repaired twin").toBe("ok");
});

test.each(lessons.filter((lesson) => lesson.expect === "ok"))("$name draws no warning", async ({ code }) => {
  expect((await run(code)).diagnostics).toEqual([]);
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
