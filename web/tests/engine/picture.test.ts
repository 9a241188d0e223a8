// What the engine tells the page about a step.
import { expect, test } from "vitest";
import { stepsToVisit } from "../diagram/checks";
import { freshEngine } from "../support/engine";
import { readCases } from "../support/programs";

const { withRun } = await freshEngine();

/** Each box as "title: row, row", with an arrow as its kind and target. */
function boxesAfter(line: number | "end", source: string) {
  const { frames, heap } = withRun(source, (run) => run.snapshot(run.stepAt(line === "end" ? line : { line }), {}));
  const boxes = [...frames, ...heap];
  const target = ({ box, row }) => {
    const { title, rows } = boxes.find(({ id }) => id === box);
    return rows.find(({ key }) => key === row)?.name ?? title;
  };
  const cellText = ({ text, arrow }) => (arrow ? `${arrow.kind}>${target(arrow)}` : text);
  const rowText = ({ name, cells, folded }) =>
    folded ? `${folded} more` : [name, ...cells.slice(0, 1).map(cellText)].join("=");
  return boxes
    .filter(({ kind }) => kind !== "counter")
    .map(({ title, rows }) => `${title}: ${rows.map(rowText).join(", ")}`);
}

const sentencesOf = (source: string) => withRun(source, (run) => run.summaries(1, 100).map(({ sentence }) => sentence));

test("a snippet's first and last lines are moments of their own", () => {
  const source = "Ptr<int> p = new int(1);\nPtr<int> q = p;";
  expect(boxesAfter(1, source)).toEqual(["main: p=owning>int#1", "int#1: =1"]);
  expect(boxesAfter(2, source)[0]).toBe("main: p=owning>int#1, q=owning>int#1");
});

test("an arrow leads to the variable, field or element that it points to", () => {
  const source = `struct P { int x, y; };
    P* p = new P{1, 2}; vector<int> v(2); int n;
    int *a = &p->y, *b = &v[1], &c = n;`;
  expect(boxesAfter(3, source)[0]).toBe("main: p=raw>P#1, v=size 2, [0]=0, [1]=0, n=?, a=raw>y, b=raw>[1], c=raw>n");
});

test("a parameter of class type is drawn once, in the function that it was passed to", () => {
  const source = "void f(Ptr<int> given) {\n*given = 2;\n}\nPtr<int> p = new int(1);\nf(p);";
  expect(boxesAfter(2, source).slice(0, 2)).toEqual(["main: p=owning>int#1", "f: given=owning>int#1"]);
});

test("containers show their elements, and a long one the element that changed", () => {
  expect(boxesAfter(2, 'map<string, int> m; optional<int> o;\nm["a"] = 1;')).toEqual([
    'main: m=size 1, ["a"]=1, o=empty',
  ]);
  expect(boxesAfter(2, "int a[50] = {};\na[20] = 7;")).toEqual([
    "main: a, [0]=0, [1]=0, [2]=0, 17 more, [20]=7, 29 more",
  ]);
});

test("a pointer into storage that a vector has left says so", () => {
  expect(boxesAfter(3, "vector<int> v(1);\nint* p = &v[0];\nv.push_back(2);")[0]).toContain("p=dangling");
});

test("a range-for tells of its elements, not of its hidden iterators", () => {
  const told = sentencesOf("vector<int> v(2);\nfor (int x : v) {}");
  expect(told.slice(2, -2)).toEqual(["`x` starts as 0.", "`x` starts as 0."]);
});

test("deleting null, and a library function's changes, are told as what they are", () => {
  const told = sentencesOf('int *a = 0, *b = new int;\ndelete a;\nswap(a, b);\nchar c[9];\nstrcpy(c, "text");');
  expect(told).toContain("The pointer is null, so `delete` does nothing.");
  expect(told).toContain("`swap` changes `a` and `b`.");
  expect(told).toContain("`strcpy` changes `c`.");
});

test("a string in a container is drawn as its text", () => {
  expect(boxesAfter(2, 'vector<string> v{"a"};\nv.push_back("b");')[0]).toContain('v=size 2, [0]="a", [1]="b"');
});

test("a shared_ptr's deleter is called by that word", () => {
  const told = sentencesOf("struct D { int n = 0; void operator()(int*) { n++; } };\nshared_ptr<int> p(new int, D{});");
  expect(told.join("\n")).toContain("`deleter.n` of the control block");
});

test.each(readCases())("$name is told in whole sentences, and its arrows lead to what is drawn", ({ project }) => {
  withRun(project, (run) => {
    const { steps } = run.report();
    const garbled = run.summaries(1, 1500).filter(({ sentence }) => /``|\{\}[^`]*$|^$|[^.`"]$/.test(sentence));
    expect(garbled).toEqual([]);
    for (const step of stepsToVisit(steps, 30)) {
      const { frames, heap } = run.snapshot(step, {});
      const boxes = [...frames, ...heap];
      const arrows = boxes.flatMap(({ rows }) =>
        rows.flatMap(({ cells }) => cells.flatMap((cell) => cell.arrow ?? [])),
      );
      const drawn = new Set(boxes.map(({ id }) => id));
      expect(arrows.filter(({ box }) => !drawn.has(box))).toEqual([]);
      expect(boxes.filter(({ rows, extent }) => rows.length > extent.rows)).toEqual([]);
    }
  });
});

function markedAfter(statements: string) {
  const source = `struct Base { int x = 1; }; struct Derived : Base { int y = 2; }; int main() { ${statements} }`;
  const [box] = withRun(source, (run) => run.snapshot(run.report().steps, {})).heap;
  return {
    atFault: box.atFault,
    note: box.note,
    leftOut: box.rows.filter((row) => row.isLeftOut).map((row) => row.name),
  };
}

test("an object deleted through its base shows the part that is left out", () => {
  const marks = markedAfter("Base* one = new Derived; delete one;");
  expect(marks).toEqual({ atFault: true, note: "wrong size: 4, not 8", leftOut: ["y"] });
});

test("an array deleted through its base is not drawn as if only its start were freed", () => {
  const marks = markedAfter("Base* all = new Derived[3]; delete[] all;");
  expect(marks).toEqual({ atFault: true, leftOut: [] });
});
