import { describe, expect, test } from "vitest";
import { version } from "../../../package.json";
import { run } from "../../cli/index";
import { command } from "../support/command";

const DANGLING = `struct Node { int value; };
int main() {
  Node* head = new Node{7};
\tdelete head;
  return head->value;
}`;

describe("run", () => {
  test.each([
    ["ok", 0, "int x = 1;"],
    ["leak", 1, "new int(1);"],
    ["fault", 1, DANGLING],
    ["compile-error", 2, "int x = ;"],
    ["limit", 3, "for (;;) {}"],
  ])("the status %s exits with %i, and --json prints the library's report", async (status, exit, source) => {
    const json = await command(["run", "-", "--json", "--max-steps", "500"], source);
    expect(JSON.parse(json.stdout)).toEqual({ ...(await run(source, { maxSteps: 500 })), format: 1, status });
    expect(json.status).toBe(exit);
    expect((await command(["run", "-", "--max-steps", "500"], source)).status).toBe(exit);
  });

  test("standard output is the program's alone", async () => {
    const { stdout, stderr } = await command(["run", "examples/last-owner.cpp"]);
    expect(stdout).toBe("2 owners\n1 owner\n");
    expect(stderr).toContain("no leak and no fault");
  });

  test("a fault is told with excerpts, in the order in which it happened", async () => {
    const { stderr } = await command(["run", "-"], DANGLING);
    expect(stderr).toMatch(/^<stdin>:5: error: .*\[use-after-free\]/);
    expect(stderr.match(/^ +\d+(?= \| )/gm).map(Number)).toEqual([3, 4, 5]);
    expect(stderr).toContain("   4 | \tdelete head;\n     | \t^^^^^^^^^^^\n");
  });

  test("a byte order mark and CRLF change nothing", async () => {
    const saved = `\uFEFF${DANGLING.replaceAll("\n", "\r\n")}`;
    expect(await command(["run", "-"], saved)).toEqual(await command(["run", "-"], DANGLING));
  });

  test("an excerpt is cut to the place, and holds no control character", async () => {
    const { stderr } = await command(["run", "-"], `${"int{}; ".repeat(500)} oops; // \x1b[2J`);
    expect(stderr).toContain("oops; // \uFFFD[2J");
    expect(stderr.length).toBeLessThan(1000);
  });

  test("--trace gives each step a line, as text and as JSON", async () => {
    const source = "for (int i = 0; i < 600; i++) { Ptr<int> p = new int(i); }";
    const { steps, trace } = JSON.parse((await command(["run", "-", "--trace", "--json"], source)).stdout);
    expect(trace.map(({ step }) => step)).toEqual(Array.from({ length: steps }, (_, i) => i + 1));
    const lines = (await command(["run", "-", "--trace"], source)).stdout.trimEnd().split("\n");
    expect(lines.map((line) => line.replace(/^ *\d+ +line \d+ +/, ""))).toEqual(trace.map(({ sentence }) => sentence));
  });
});

describe("fixes", () => {
  const SLIP = `#include <iostream>
int main() {
\tstd::cout << "привет 🙂\\n"; return 0
}
`;

  /** By lines and columns alone, as an editor would. */
  function edited(source: string, edits) {
    const starts = Array.from(source.matchAll(/^\uFEFF?|\n/g), (found) => found.index + found[0].length);
    const offset = (line: number, column: number) => starts[line - 1] + column - 1;
    return edits.reduceRight(
      (rest, { line, column, endLine, endColumn, text }) =>
        rest.slice(0, offset(line, column)) + text + rest.slice(offset(endLine, endColumn)),
      source,
    );
  }

  test.each([
    ["LF", SLIP],
    ["a byte order mark and CRLF", `\uFEFF${SLIP.replaceAll("\n", "\r\n")}`],
    ["a byte order mark on its line", "\uFEFFint main() { return 0 }"],
  ])("the edits mend a text with %s, and only the fix is added to the report", async (_, source) => {
    const report = await run(source, { fixes: true });
    const [{ fix, ...diagnostic }] = report.diagnostics;
    expect(edited(source, fix.edits)).toBe(source.replace("return 0", "return 0;"));
    expect({ ...report, diagnostics: [diagnostic] }).toEqual(await run(source));
  });

  test("--json prints the library's report, and the exit status is that of the unmended program", async () => {
    const { stdout, status } = await command(["run", "-", "--json", "--fixes"], SLIP);
    expect(JSON.parse(stdout)).toEqual(await run(SLIP, { fixes: true }));
    expect(status).toBe(2);
  });

  test("as text it is a diff, the trial's outcome and the new output; without the flag, a hint", async () => {
    const { stdout, stderr } = await command(["run", "-", "--fixes"], SLIP.replaceAll("\n", "\r\n"));
    const [first, second, slip, last] = SLIP.split("\n");
    const hunk = [
      "@@ -1,4 +1,4 @@",
      ` ${first}`,
      ` ${second}`,
      `-${slip}`,
      `+${slip.replace("return 0", "return 0;")}`,
      ` ${last}`,
    ];
    expect(stderr).toContain(hunk.join("\n"));
    expect(stderr).toMatch(/runs to its end.*It then prints:\n {2}\+ привет 🙂\n/s);
    expect(stdout).toBe("");
    expect((await command(["run", "-"], SLIP)).stderr).toMatch(/^[^@]*--fixes/);
    expect((await command(["run", "-"], "int x = 1;")).stderr).not.toContain("--fixes");
  });
});

describe("check", () => {
  test.each([
    ["exercise-solved", 0, / 0 failed/],
    ["exercise", 1, /^FAILED/m],
    ["cascade", 2, /cascade\.cpp:\d+: error/],
  ])("%s exits with %i", async (name, exit, said) => {
    const { stdout, stderr, status } = await command(["check", `examples/${name}.cpp`]);
    expect(stdout + stderr).toMatch(said);
    expect(status).toBe(exit);
  });
});

test.each([
  [[], "Usage"],
  [["rnu"], "Did you mean run?"],
  [["run"], "missing required argument"],
  [["run", "absent.cpp"], "absent.cpp: there is no such file"],
  [["run", "-", "--input", "examples"], "it is a folder"],
  [["run", "-", "--input", "-"], "cannot both"],
  [["run", "-", "examples/cycle.cpp"], "one of several"],
  [["run", "examples/exercise-list", "--main", "absent.cpp"], "no file absent.cpp"],
  [["run", ".github"], "no C++ file"],
  [["run", "-", "--max-steps", "1e3"], "whole number"],
  [["run", "-", "--max-steps", "99999999999"], "whole number"],
  [["link", "-", "--at", "soon"], "line number"],
  [["link", "-", "--base", "javascript:alert(1)"], "https://"],
  [["embed", "-", "--panels", "code,heap"], "The panels are"],
  [["svg", "examples/cycle.cpp", "--at", "999"], "never ran"],
  [["serve", "absent"], "no folder absent"],
])("the wrong call %j exits with 2 and says why", async (args, reason) => {
  expect(await command(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
});

test("--help lists every command, and --version gives the package's", async () => {
  const help = await command(["--help"]);
  for (const name of ["run", "check", "link", "embed", "svg", "handout", "site", "serve"]) {
    expect(help.stdout).toContain(`\n  ${name} `);
  }
  expect(help.status).toBe(0);
  expect(await command(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test("the library refuses what is not text or not a step limit", async () => {
  await expect(run(Buffer.from("int x;"))).rejects.toThrow(TypeError);
  await expect(run("int x;", { maxSteps: -1 })).rejects.toThrow(RangeError);
});
