// Step over, step out, and the visits of a line.
import { expect, test } from "vitest";
import { freshEngine } from "../support/engine";

const { withRun } = await freshEngine();

const CALLS = `struct Node { int v; ~Node() { v = 0; } };
int twice(int n) {
  int m = n + n;
  return m;
}
void idle() {
  twice(0);
}
int main() {
  int a = twice(1) + twice(2);
  idle();
  { Node* p = new Node; delete p; }
  for (int i = 0; i < 2; i++)
    a = twice(a);
}`;

const lineAt = (run, step: number) => run.snapshot(step, { grain: "over" }).place.line;

function stopsFrom(run, start: number, direction: 1 | -1, grain: string): number[] {
  const next = run.neighbour(start, direction, grain);
  return next === start ? [] : [next, ...stopsFrom(run, next, direction, grain)];
}

test("step over stays in main, and goes back the way it came", () => {
  withRun(CALLS, (run) => {
    const stops = stopsFrom(run, 0, 1, "over");
    expect(stops.slice(0, -1).map((step) => lineAt(run, step))).toEqual([9, 10, 11, 12, 13, 14, 13, 14, 13, 15]);
    expect(stopsFrom(run, stops.at(-1), -1, "over")).toEqual([0, ...stops.slice(0, -1)].reverse());
    expect(run.snapshot(stops[3], { grain: "over" }).sentence).toMatch(/frees `Node#1`/);
  });
});

test("step over finishes a function, and then the line that called it", () => {
  withRun(CALLS, (run) => {
    const stops = stopsFrom(run, run.stepAt({ line: 3 }), 1, "over").slice(0, 3);
    expect(stops.map((step) => lineAt(run, step))).toEqual([10, 10, 11]);
    expect(stops[1]).toBe(run.stepAt({ line: 10 }));
  });
});

test("step out goes to the return, or back to the call, one caller at a time", () => {
  withRun(CALLS, (run) => {
    const inside = run.stepAt({ line: 3, visit: 3 });
    const told = (direction) =>
      stopsFrom(run, inside, direction, "out").map((step) => [run.snapshot(step, {}).kind, lineAt(run, step)]);
    expect(told(1)).toEqual([
      ["return", 7],
      ["return", 11],
      ["end", expect.any(Number)],
    ]);
    expect(told(-1)).toEqual([
      ["call", 7],
      ["call", 11],
      ["start", 0],
    ]);
  });
});

test("step over ends at a fault within the call, and follows an exception to its handler", () => {
  withRun("void f(int* p) {\n*p = 1;\n}\nf(nullptr);", (run) => {
    expect(
      stopsFrom(run, 0, 1, "over")
        .map((step) => lineAt(run, step))
        .at(-1),
    ).toBe(2);
  });
  withRun("void f() {\nthrow 1;\n}\ntry {\nf();\n} catch (int) {\nint x = 1;\n}", (run) => {
    const lines = stopsFrom(run, 0, 1, "over").map((step) => lineAt(run, step));
    expect(lines).toEqual(expect.arrayContaining([5, 7]));
    expect(lines).not.toContain(2);
  });
});

test("the visits of a line are found in the order in which they end, in a recursion too", () => {
  withRun("int sum(int n) {\nif (n == 0) return 0;\nint rest = sum(n - 1);\nreturn rest + n;\n}\nsum(2);", (run) => {
    const [outer, inner] = [1, 2].map((visit) => run.stepAt({ line: 3, visit }));
    expect([0, inner, outer].map((step) => run.nextVisit(step, 1, { line: 3 }))).toEqual([inner, outer, null]);
    expect([outer, inner].map((step) => run.nextVisit(step, -1, { line: 3 }))).toEqual([inner, null]);
  });
});

test("any line of a statement leads to it, but not a line of a lambda that is never called", () => {
  withRun('int x = 1;\ncout\n<< "a"\n<< x;\nx =\n2\n;\n\nauto f = [&] {\nx = 3;\n};', (run) => {
    expect(run.snapshot(run.stepAt({ line: 2 }), {}).kind).toBe("output");
    expect([6, 7].map((line) => run.stepAt({ line }))).toEqual(Array(2).fill(run.stepAt({ line: 5 })));
    expect([8, 10].map((line) => run.stepAt({ line }))).toEqual([null, null]);
  });
});
