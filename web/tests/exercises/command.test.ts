// `check --tests`, as an instructor calls it.
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { mark } from "../../cli/marking";
import { readTests } from "../../exercises/tests";
import { CLI } from "../support/command";
import { projectPath } from "../support/paths";
import { execute, scratchFolder } from "../support/process";
import { filesOf, writeFolder } from "../support/projects";

vi.mock("../../exercises/judge", async (original) => {
  const { judge } = await original();
  const trap = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  return { judge: (...args) => (args[2][0].text.includes("TRAP") ? trap() : judge(...args)) };
});

const twice = (body: string) => `#include <iostream>\nint twice(int n) { ${body} }\n`;
const RIGHT = twice("return 2 * n;");
const TEST =
  '#include <iostream>\n#include "twice.h"\nint main() { int n; std::cin >> n; std::cout << twice(n) << "\\n"; }';
const TESTS = {
  "tests/small.cpp": `// points: 2\n${TEST}`,
  "tests/small.in": "2",
  "tests/small.out": "\uFEFF4\r\n",
  "tests/hidden/large.cpp": `// points: 0.5\n${TEST}`,
  "tests/hidden/large.in": "31337",
  "tests/hidden/large.out": "62674\n",
  "tests/hidden/solution/twice.h": RIGHT,
};
const SCORES = {
  "hangs.cpp": [twice("for (;;) {}"), 0, false],
  "broken.cpp": [twice("return 2 *;"), 0, false],
  "empty.cpp": ["", 0, false],
  "essay.py": ["def twice(n):\n  return 2 * n\n", 0, false],
  "binary.cpp": ["\0\x01\x02", 0, false],
  "huge.cpp": [RIGHT + "//".repeat(1024 * 1024), 0, true],
  "wide.cpp": [Buffer.from(`\uFEFF${RIGHT}`, "utf16le"), 0, true],
  "packed.tar.gz": ["\x1f", 0, true],
  "upload/hw.zip": [zipSync({ "twice.h": strToU8(RIGHT) }), 2.5, false],
  "astray/Release/twice.h": [RIGHT, 0, true],
  "damaged.zip": ["PK", 0, true],
  "threads.cpp": [`#include <thread>\n${twice("std::thread t; return 2 * n;")}`, 0, true],
  "square.h": [twice("return n == 2 ? 4 : 0;"), 2, false],
  "=1+1.cpp": [twice('std::cout << "\\033[2J,\\"\\n"; return 0;'), 0, false],
  "007": [RIGHT, 2.5, false],
  "zoë.cpp": [RIGHT, 2.5, false],
};
const FOLDER = {
  "hw/twice.h": RIGHT,
  "hw/main.cpp": "int main() {}",
  "hw/tests/small.cpp": "oops",
  "README.txt": "Mine",
};

const root = writeFolder(scratchFolder(), {
  ...TESTS,
  ...Object.fromEntries(Object.entries(SCORES).map(([name, [text]]) => [name, text])),
  "nothing/README.txt": "Sorry",
});
writeFolder(join(root, "folder"), FOLDER);
writeFileSync(
  join(root, "zipped.zip"),
  zipSync(Object.fromEntries(filesOf(FOLDER).map(({ name, text }) => [name, strToU8(text)]))),
);
const submissionOf = (path: string) => path.split("/")[0];
const check = (...args: string[]) => execute(process.execPath, [CLI, "check", ...args], { cwd: root });

test("no submission stops the others, and one that is beyond the playground is told from one that is wrong", async () => {
  const { stdout, status } = await check(
    ...Object.keys(SCORES).map(submissionOf),
    "nothing",
    "folder/",
    "zipped.zip",
    "--tests",
    "tests",
    "--json",
  );
  const { submissions } = JSON.parse(stdout);
  expect(submissions.map(({ submission, score, markByHand }) => [submission, score, markByHand])).toEqual([
    ...Object.entries(SCORES).map(([name, [, ...marks]]) => [submissionOf(name), ...marks]),
    ["nothing", 0, false],
    ["folder", 2.5, false],
    ["zipped.zip", 2.5, false],
  ]);
  expect(status).toBe(1);
});

test("a trap of the engine costs only that submission", async () => {
  const folder = writeFolder(join(root, "trapping"), { "a.h": `${RIGHT}// TRAP`, "b.h": RIGHT });
  const marksOf = (name: string) => mark(join(folder, name), readTests(filesOf(TESTS)), false);
  expect(await marksOf("a.h")).toMatchObject({ score: 0, markByHand: true });
  expect(await marksOf("b.h")).toMatchObject({ score: 2.5, markByHand: false });
});

test("text tells each test, and cannot command the terminal", async () => {
  expect(await check("007", "--tests", "tests")).toEqual({
    stdout: "007: 2.5/2.5\n  passed   small\n  passed   hidden/large\n",
    stderr: "",
    status: 0,
  });
  const { stdout } = await check("=1+1.cpp", "absent\x1b.cpp", "--tests", "tests");
  expect(stdout).toContain('expected `"4\\n"`');
  expect(stdout).not.toContain("\x1b");
});

test("csv has a row for each submission, whose name stays text", async () => {
  const { stdout } = await check("=1+1.cpp", "007", "zoë.cpp", "--tests", "tests", "--format", "csv");
  expect(stdout.split("\n")).toEqual([
    "submission,score,max_score,mark_by_hand,small,hidden/large,reason",
    expect.stringMatching(/^'=1\+1.cpp,0,2.5,no,0,0,"small: Line 1 of the output[^\p{Cc}]*"$/u),
    "'007,2.5,2.5,no,2,0.5,",
    "zoë.cpp,2.5,2.5,no,2,0.5,",
    "",
  ]);
});

test("gradescope's file tells nothing of a hidden test but its name and score", async () => {
  const { stdout } = await check("square.h", "--tests", "tests", "--format", "gradescope");
  expect(JSON.parse(stdout)).toMatchObject({
    score: 2,
    output_format: "text",
    tests: [
      { name: "small", score: 2, max_score: 2, status: "passed", visibility: "visible" },
      { name: "hidden/large", score: 0, max_score: 0.5, status: "failed", visibility: "hidden" },
    ],
  });
  expect(stdout).not.toMatch(/31337|62674/);
});

test("a mistake in the tests or the call marks nobody, and gradescope's file says so", async () => {
  writeFolder(join(root, "slip"), { "a.cpp": TEST, "hidden/b.cpp": `// expect: leek\n${TEST}` });
  const { stdout, stderr, status } = await check("007", "--tests", "slip", "--format", "csv");
  expect([stdout, status]).toEqual(["", 2]);
  expect(stderr).toMatch(/^error: slip\/hidden\/b.cpp expects “leek”/);
  for (const args of [
    ["007", "--tests", "slip"],
    ["007", "--tests", "absent"],
    ["007", "square.h", "--tests", "tests"],
  ]) {
    const { stdout, status } = await check(...args, "--format", "gradescope");
    expect([JSON.parse(stdout), status]).toMatchObject([
      { score: 0, output: expect.stringMatching(/set up wrongly/) },
      2,
    ]);
    expect(stdout).not.toContain("leek");
  }
});

test("a helper that takes the place of a submission's file is pointed out", async () => {
  writeFolder(join(root, "helped"), { "a.cpp": TEST, "twice.h": twice("return n + n;") });
  expect((await check("folder", "--tests", "helped")).stderr).toMatch(/^warning: folder has its own hw\/twice.h/);
});

test("the built-in ptr.h earns no points for a submission that was to bring its own", async () => {
  writeFolder(join(root, "pointer"), { "a.cpp": '#include "ptr.h"\nint main() { __rt::Ptr<int> p = new int; }' });
  expect((await check("007", "--tests", "pointer")).stdout).toMatch(/^007: 0\/1\n.*defines none/);
});

test("the guide's run_autograder leaves a results.json, with a submission and without", async () => {
  const [, script] = /```sh\n(#![^`]*results\.json[^`]*)```/.exec(
    readFileSync(projectPath("docs/exercises.md"), "utf8"),
  );
  for (const [text, score] of [
    [RIGHT, 2.5],
    [undefined, 0],
  ]) {
    const top = writeFolder(join(root, `autograder${score}`), { "submission/mine.h": text, "results/.keep": "" });
    writeFolder(join(top, "source"), { ...TESTS, run_autograder: script.replaceAll("/autograder", top) });
    writeFolder(join(top, "node/bin"), { ".keep": "" });
    symlinkSync(CLI, join(top, "node/bin/ptr-playground"));
    for (const file of [CLI, join(top, "source/run_autograder")]) chmodSync(file, 0o755);
    expect((await execute(join(top, "source/run_autograder"), [], { cwd: top })).status).toBe(0);
    expect(JSON.parse(readFileSync(join(top, "results/results.json"), "utf8")).score).toBe(score);
  }
});

test("a test that does not compile fails even if it says so, and the others still count", async () => {
  writeFolder(root, { "odd/a.cpp": "// expect: compile-error\nint x = ;", "odd/b.cpp": TEST, "odd/b.in": "1" });
  const { stdout, stderr } = await check("007", "--tests", "odd");
  expect([stdout, stderr]).toEqual([expect.stringContaining("007: 1/2"), expect.stringContaining("nobody can pass a")]);
});
