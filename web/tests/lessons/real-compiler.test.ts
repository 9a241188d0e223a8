import { beforeAll, describe, expect, test } from "vitest";
import { run } from "../../cli/index";
import { realCompiler } from "../support/compiler";
import { projectPath } from "../support/paths";
import { execute, scratchFolder } from "../support/process";
import { firstError, lessons, verdictOf } from "../support/programs";
import { ATTEMPTS, edited } from "./attempts";

const folder = scratchFolder();
let compileAndRun: Awaited<ReturnType<typeof realCompiler>>;
beforeAll(async () => {
  compileAndRun = await realCompiler(folder);
});

/** A real stack is deeper than the playground's, so the compiler gets a list a hundred times as long. */
const atRealScale = (code: string) => code.replace(/(?<=const int length = \d+);/, "00;");

describe.each(lessons)("$name", ({ code, expect: expected }) => {
  test("does what it says, here and under clang++ with sanitizers", async () => {
    const [real, report] = await Promise.all([compileAndRun(atRealScale(code)), run(code)]);
    const verdict = verdictOf(report);
    expect(verdict === "leak" ? `leak ${report.leaks.length}` : verdict, firstError(report)?.message).toBe(expected);
    expect(real.verdict, real.details).toBe(verdict);
    expect(report.stdout).toBe(real.stdout);
  });

  test("is as acceptable to g++, with only its own includes", async () => {
    const args = ["-std=c++20", `-I${projectPath("cpp/runtime")}`, "-fsyntax-only", "-x", "c++", "-"];
    const { status, stderr } = await execute("g++", args, { input: code });
    expect(status === 0, stderr).toBe(expected !== "compile-error");
  });
});

test.each(Object.keys(ATTEMPTS))("the solutions of %s are clean under clang++, and print the same", async (name) => {
  const check = async (code: string) => {
    const [real, report] = await Promise.all([compileAndRun(code), run(code)]);
    expect([real.verdict, real.stdout], real.details).toEqual(["ok", report.stdout]);
  };
  await Promise.all(ATTEMPTS[name].right.map((edits) => check(edited(name, edits))));
});

test("PTR_TRACE prints the same lines as natively, for every member that it traces", async () => {
  const source = `#define PTR_TRACE
#include <iostream>
#include "java_lang.h"
using namespace java::lang;

Object pass(Object given) { return given; }

int main() {
  std::cout << "start\\n";
  String text = __rt::literal("text");
  Object object = text;
  Object none[2];
  none[0] = pass(object);
  none[1] = none[1];
  std::cout << "end\\n";
}`;
  const [real, report] = await Promise.all([compileAndRun(source), run(source)]);
  for (const member of ["constructor", "copy constructor", "converting constructor", "assignment", "destructor"]) {
    expect(real.stdout).toContain(`Ptr: ${member}\n`);
  }
  expect(report.stdout).toBe(real.stdout);
});
