// Whatever the editor sends, the engine answers with a report.
import { expect, test } from "vitest";
import { Random } from "../differential/generator/random";
import { freshEngine } from "../support/engine";
import { firstError, lessons } from "../support/programs";

const { report, withRun } = await freshEngine();
const STATUSES = ["ok", "leak", "fault", "compile-error", "limit"];
const FEW_STEPS = 2000;

test.each(lessons)("every prefix of $name gives a report that points into the text", ({ code }) => {
  for (let length = 0; length < code.length; length++) {
    const { status, diagnostics } = withRun(code.slice(0, length), (run) => run.report(), FEW_STEPS);
    if (!STATUSES.includes(status) || diagnostics.some(({ to }) => to > length)) expect.fail(code.slice(0, length));
  }
});

test.each(lessons)("a step of $name looks the same however it was reached", ({ code }) => {
  withRun(code, (run) => {
    const last = Math.min(run.report().steps, 60);
    const inOrder = Array.from({ length: last + 1 }, (_, step) => run.snapshot(step, {}));
    const random = new Random(last);
    for (let jumps = 0; jumps < 20; jumps++) {
      const step = random.between(0, last);
      expect(run.snapshot(step, {})).toEqual(inOrder[step]);
    }
  });
});

test("so does a step of a run that is long enough to have checkpoints", () => {
  const source = `struct Node { int value; Ptr<Node> next; };
    vector<Ptr<Node>> kept(5);
    for (int i = 0; i < 600; i++) kept[i % 5] = new Node{i, i % 3 ? kept[i % 4] : nullptr};`;
  const random = new Random(1);
  const steps = Array.from({ length: 40 }, () => random.between(0, report(source).steps));
  const look = (order: number[]) =>
    withRun(source, (run) => new Map(order.map((step) => [step, run.snapshot(step, {})])));
  expect(look(steps)).toEqual(look(steps.toSorted((a, b) => a - b)));
});

const nested = (open: string, middle: string, close: string, depth: number) =>
  open.repeat(depth) + middle + close.repeat(depth);

const NESTINGS = {
  parentheses: (depth) => `int x = ${nested("(", "1", ")", depth)};`,
  blocks: (depth) => nested("{", "int x = 1;", "}", depth),
  calls: (depth) => `int f(int x) { return x; }\nint x = ${nested("f(", "1", ")", depth)};`,
  ifs: (depth) => `int x = 1;\n${"if (x) ".repeat(depth)}x++;`,
  negations: (depth) => `int x = 1;\nx = ${"- ".repeat(depth)}x;`,
  templates: (depth) => `template <class T> struct B { T t; };\n${nested("B<", "int", ">", depth)} b{};`,
  instances: (depth) =>
    `template <int N> struct S { static const int n = S<N - 1>::n + 1; };
    template <> struct S<0> { static const int n = 0; };\nint x = S<${depth}>::n;`,
  macros: (depth) => `#define M(x) x\nint x = ${nested("M(", "1", ")", depth)};`,
};

test.each(Object.entries(NESTINGS))("%s nest to near the limit, and far past it are refused", (_, write) => {
  expect(firstError(report(write(180)))).toBeUndefined();
  const refused = report(write(20_000));
  expect([refused.status, firstError(refused).message]).toEqual(["limit", expect.stringMatching(/200 levels|4 MiB/)]);
});

test("long chains are not nesting", () => {
  expect(report(`cout ${"<< 1 ".repeat(5000)};`).stdout).toHaveLength(5000);
  const arms = Array.from({ length: 3000 }, (_, i) => `if (x == ${i}) cout << ${i};`);
  expect(report(`int x = 2999;\n${arms.join("\nelse ")}`).stdout).toBe("2999");
});

test.each([
  ["source", `// ${"x".repeat(300_000)}`, "256 KiB"],
  [
    "macros",
    `#define A0 1+\n${Array.from({ length: 30 }, (_, i) => `#define A${i + 1} A${i} A${i}\n`).join("")}A30 1;`,
    "4 MiB",
  ],
  ["steps", "for (int i = 0;; i++) i = -i;", "1,000,000"],
  ["memory", "for (;;) new char[1 << 20];", "64 MiB"],
  ["output", "for (;;) cout << string(1000, 'x');", "1 MiB"],
  ["calls", "void f() { f(); }\nf();", "10,000"],
])("past the limit on %s, the message names it and the run can be seen", (_, source, limit) => {
  withRun(source, (run) => {
    const result = run.report();
    expect(firstError(result).message).toContain(limit);
    expect(run.snapshot(result.steps, {}).step).toBe(result.steps);
  });
});
