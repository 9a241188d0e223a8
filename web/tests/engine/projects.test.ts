// Several files, as far as case files cannot show it.
import { describe, expect, test } from "vitest";
import { freshEngine } from "../support/engine";
import { firstError, readCases, verdictOf } from "../support/programs";

const { engine, checkPointer, report, withRun } = await freshEngine();

const projectWith = (files: Record<string, string>, more = {}) => ({
  files: Object.entries(files).map(([name, text]) => ({ name, text })),
  input: "",
  ...more,
});
const printing = (text: string) => `#include <cstdio>\nint main() { std::puts("${text}"); }\n`;

// The first unit's copy of whatever two units share is the one that runs, so a wrong key would show.
describe("a program is the same when it is linked with a file that uses the library too", () => {
  const OTHER = `#include <iostream>
#include <memory>
#include <string>
#include <vector>
void neverCalled() { std::vector<std::string> v{"a"}; std::cout << v[0] << *std::make_shared<int>(1) << std::endl; }`;
  const programs = readCases().filter(
    ({ name, source, verdict }) =>
      /^(language|library|lecture|std)\/.*\.cpp$/.test(name) &&
      verdict === "ok" &&
      !/operator (new|delete)|__FILE__/.test(source),
  );
  test.each(programs.filter((_, index) => index % Number(process.env.ONE_IN ?? 4) === 0))(
    "$name",
    ({ project, source, stdout }) => {
      const linked = report(projectWith({ "library.cpp": OTHER, "main.cpp": source }, { input: project.input }));
      expect([verdictOf(linked), linked.stdout], firstError(linked)?.message).toEqual(["ok", stdout]);
    },
  );
});

test("of several mains, the chosen one runs and the others need not compile", () => {
  const files = { "a.cpp": printing("a"), "b.cpp": printing("b"), "c.cpp": '#include "gone.h"\nint main() {}' };
  expect(report(projectWith(files, { main: "b.cpp" }))).toMatchObject({
    stdout: "b\n",
    mains: ["a.cpp", "b.cpp", "c.cpp"],
  });
  expect(firstError(report(projectWith(files))).kind).toBe("several-mains");
});

test.each([
  ["only headers", { "a.h": "", "b.h": "" }, /no file to build/],
  ["C", { "a.c": "int main() {}", "b.h": "" }, /does not support C\./],
  ["no main", { "a.cpp": "", "b.cpp": "" }, /No file has a function `main`/],
  ["a header in two folders", { "main.cpp": '#include "n.h"', "a/n.h": "", "b/n.h": "" }, /`a\/n.h` or `b\/n.h`/],
  ["a backslash", { "main.cpp": '#include "a\\n.h"', "a/n.h": "" }, /its slashes/],
  ["its own Ptr.h", { "main.cpp": '#include "ptr.h"', "Ptr.h": "" }, /letter case/],
  ["101 files", Object.fromEntries(Array.from({ length: 101 }, (_, i) => [`${i}.cpp`, ""])), /limit of 100/],
  ["over 1 MiB", { "main.cpp": "", "a.txt": " ".repeat(2 ** 20 + 1) }, /limit of 1 MiB/],
  [
    "headers that double at each level",
    {
      "main.cpp": '#include "0.h"',
      ...Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`${i}.h`, `#include "${i + 1}.h"\n`.repeat(2)])),
      "60.h": "",
    },
    /limit of 4 MiB/,
  ],
])("a project with %s is told why it cannot run", (_, files, words) => {
  expect(firstError(report(projectWith(files))).message).toMatch(words);
});

test("a header may be read twice on purpose", () => {
  const main = `#include <cstdio>
#define ITEM(name) int name = 1;
#include "items.def"
int two = 2;
#undef ITEM
#define ITEM(name) std::printf("%d", name + two);
int main() {
#include "items.def"
}`;
  expect(report(projectWith({ "main.cpp": main, "items.def": "ITEM(a) ITEM(b)" })).stdout).toBe("33");
});

test("globals of one name are told apart, and a header's constant is drawn once", () => {
  const project = projectWith({
    "a.h": "const int kMost = 3;\nstatic int count = 0;\nvoid add();",
    "a.cpp": '#include "a.h"\nvoid add() { count += kMost; }',
    "main.cpp": '#include "a.h"\nint main() { add(); const int* most = &kMost; count = *most - 1; }',
  });
  const [globals] = withRun(project, (run) => run.snapshot(run.report().steps - 1, {}).frames);
  expect(globals.rows.map(({ name, cells }) => `${name} ${cells[0].text}`)).toEqual([
    "kMost 3",
    "a.cpp::count 3",
    "main.cpp::count 2",
  ]);
});

test("Check my pointer finds the class in a header, and each scenario runs in place of the file with main", () => {
  const { project } = readCases().find(({ name }) => name === "projects/snippet-with-its-own-pointer");
  const { pointer, file, scenarios } = checkPointer(project);
  expect([pointer, file]).toEqual(["__rt::Ptr", "main.cpp"]);
  const failed = scenarios.find(({ result }) => result === "failed");
  const files = project.files.map(({ name, text }) => ({ name, text: name === file ? failed.source : text }));
  expect(withRun({ files, input: "" }, (run) => run.snapshot(failed.step, {}).sentence)).toMatch(/count/);
});

test.each(["snippet-with-a-header", "snippet-with-its-own-pointer"])("the export of %s is a whole program", (stem) => {
  const { project, stdout, verdict } = readCases().find(({ name }) => name === `projects/${stem}`);
  const [whole, ...others] = engine.standalone(project);
  expect([whole.name, others]).toEqual(["main.cpp", []]);
  expect(whole.text).toContain("int main()");
  const files = project.files.map((file) => (file.name === whole.name ? whole : file));
  expect(report({ files, input: "" })).toMatchObject({ status: verdict, stdout });
});
