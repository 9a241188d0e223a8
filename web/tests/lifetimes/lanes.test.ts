// Lanes and "Why is it alive?", as the engine gives them. web/tests/agreement holds both to the picture.
import { expect, test } from "vitest";
import { describe, tellTotals } from "../../playground/lifetimes/words";
import { freshEngine } from "../support/engine";
import { lessons } from "../support/programs";

const { withRun } = await freshEngine();

const lesson = (wanted: string) => lessons.find(({ name }) => name === wanted).code;
const boxOf = (run, title: string) => run.outline({}).heap.find((box) => box.title === title).id;

const barsOf = (source: string, title: string) =>
  withRun(source, (run) =>
    run
      .lanes(0, 50, { selected: boxOf(run, title) })
      .lanes.filter(({ box }) => !box)
      .map(({ kind, name, addsToCount, ending }) =>
        [kind, name, addsToCount && "+1", ending].filter(Boolean).join(" "),
      ),
  );

const whyAt = (source: string, title: string, line: number) =>
  withRun(source, (run) => run.details(boxOf(run, title), run.stepAt({ line })).why);

const NODE = "struct N { Ptr<N> next, other; };";

test("a card tells pointers of one name apart by their calls", () => {
  const source = `void show(shared_ptr<int> head, int* raw) {
  cout << *raw;
}
auto head = make_shared<int>(1);
auto other = head;
show(head, head.get());`;
  const { owners } = withRun(source, (run) => run.details(boxOf(run, "int#1"), run.stepAt({ line: 2 })));
  expect(owners.map(({ name }) => name).sort()).toEqual(["head in main", "head in show", "other", "raw"]);
});

test("a +1 with no −1 is the leak", () => {
  expect(barsOf(lesson("shared-cycle"), "Node#1")).toEqual([
    "owner first +1 released",
    "owner Node#2.previous +1 kept",
  ]);
});

test("a bar that outlasts its lane dangles, unless it is weak or is the owner that deletes", () => {
  const source =
    "auto a = make_shared<int>();\nint* raw = a.get();\nweak_ptr<int> w = a;\nauto b = std::move(a);\nb.reset();";
  expect(barsOf(source, "int#1")).toEqual([
    "owner a +1 moved",
    "raw raw dangling",
    "weak w expired",
    "owner b released",
  ]);
  expect(barsOf("unique_ptr<int> sole(new int);", "int#1")).toEqual(["owner sole"]);
});

test("a student's pointer that forgets to count down is blamed, and a global that ends unseen is not", () => {
  const forgetful = `template <class T> struct P { T* p; int* n;
  P(T* p) : p(p), n(new int(1)) {}
  P(const P& o) : p(o.p), n(o.n) { ++*n; }
  P& operator=(const P& o) { p = o.p; n = o.n; ++*n; return *this; }
  ~P() { if (--*n == 0) { delete p; delete n; } }
  T* operator->() { return p; } };
struct N {}; P<N> a(new N), b(new N);\na = b;`;
  expect(barsOf(forgetful, "N#1")).toContain("owner a +1 forgotten");
  const global = "#include <memory>\nstd::shared_ptr<int> g;\nint main() { std::shared_ptr<int> p(new int); g = p; }";
  expect(barsOf(global, "int#1")).toEqual(["owner p +1 released", "owner g +1 released"]);
});

test.each([
  ["a variable", "Ptr<N> a = new N;", "N#1", "`a` owns it."],
  [
    "the shortest chain",
    "Ptr<N> a = new N{new N{new N}}; a->other = a->next->next;",
    "N#3",
    "A chain of owners leads to it: `a` → `N#1.other` → `N#3`.",
  ],
  [
    "a container and a lambda",
    "vector<function<void()>> v; { Ptr<N> a = new N; v.push_back([a] {}); }",
    "N#1",
    "A chain of owners leads to it: `v[0]` → `lambda#1.a` → `N#1`.",
  ],
  [
    "its cycle",
    "N* raw; { Ptr<N> a = new N; a->next = a; raw = a.raw(); }",
    "N#1",
    "No variable owns it. A cycle keeps it alive: `N#1.next` → `N#1`.",
  ],
  [
    "a cycle that it is no part of",
    "{ Ptr<N> a = new N; a->next = a; a->other = new N; }",
    "N#2",
    "`N#1.other` owns it. A cycle keeps `N#1` alive: `N#1.next` → `N#1`. `N#2` has leaked.",
  ],
  [
    "no raw pointer",
    "int* p = new int[2];",
    "int[2]#1",
    "No smart pointer owns it. What `new[]` makes lives until `delete[]`, whatever points to it. It can be reached: `p` → `int[2]#1`.",
  ],
  [
    "a holder that nothing owns",
    "new N{new N};",
    "N#2",
    "`N#1.next` owns it. No smart pointer owns `N#1`. What `new` makes lives until `delete`, whatever points to it. `N#2` has leaked.",
  ],
  [
    "the owner of an alias",
    "auto whole = make_shared<pair<int, int>>(); int x; shared_ptr<int> part(whole, &x); whole.reset();",
    "pair<int, int>#1",
    "`part` owns it.",
  ],
  ["nothing, once it is deleted", "int* p = new int; delete p;", "int#1", "It was deleted on line 2."],
])("what keeps it alive is %s", (_, line, title, why) => {
  expect(whyAt(`${NODE}\n${line}\nint end = 0;`, title, 3)).toBe(why);
});

test("the answer is true while an object is being built and destroyed", () => {
  withRun("struct N { N() {} ~N() {} };\nmake_unique<N>();", (run) => {
    const answers = Array.from({ length: run.report().steps }, (_, step) => run.details(boxOf(run, "N#1"), step).why);
    expect([...new Set(answers)]).toEqual([
      "It has not been made yet.",
      "`make_unique` is still building it.",
      "A temporary `unique_ptr<N>` owns it.",
      "It is being destroyed.",
      "It was deleted on line 2.",
    ]);
  });
});

test("the changes of an object's owners lead from its making to its deletion, and back", () => {
  withRun("Ptr<int> a = new int;\nint* raw = a.raw();\n{ Ptr<int> b = a; }\na = nullptr;", (run) => {
    const walk = (step: number, way: string) => {
      const next = run.details(boxOf(run, "int#1"), step)[way];
      return next === undefined ? [] : [next, ...walk(next, way)];
    };
    const steps = walk(0, "nextChange");
    const told = steps.map((step) => run.snapshot(step, {})).map(({ kind, count }) => count?.to ?? kind);
    expect(told).toEqual(["allocate", 1, 2, 1, 0, "delete"]);
    expect(walk(run.report().steps, "previousChange")).toEqual(steps.toReversed());
  });
});

test.each(["cycle", "dangling-raw-pointer", "weak-ptr", "counter-on-heap"])(
  "up to a step of %s, all is as if the run had been cut off there",
  (name) => {
    const told = (run, until: number) => {
      const selected = run.lanes(0, 1, { until }).lanes[0]?.box;
      const { lanes, totals } = run.lanes(0, 50, { until, selected });
      // A leak is known to be one only from the rest of the run, and the picture shows it at once too.
      if (totals.leaked > 0) return undefined;
      const card = selected && run.details(selected, until, { until });
      return [lanes.map(describe), tellTotals(totals), card?.why, card?.nextChange];
    };
    withRun(lesson(name), (whole) => {
      for (let step = 0; step < whole.report().steps - 2; step = whole.neighbour(step, 1, "line")) {
        const expected = told(whole, step);
        if (expected) expect(withRun(lesson(name), (cut) => told(cut, step), step + 1)).toEqual(expected);
      }
    });
  },
);

test("of 10,000 objects, a fold leaves out the leak and the selected one, and can be opened", () => {
  const source = "for (int i = 1; i <= 10000; i++) { int* p = new int; if (i != 7000) delete p; }";
  withRun(source, (run) => {
    const namesOf = ({ lanes }) => lanes.map(({ name, fold }) => fold?.members ?? name);
    const chart = run.lanes(0, 50, {});
    expect(namesOf(chart)).toEqual(["int#1", "int#2", "int#3", 9995, "int#7000", "int#10000"]);
    expect(tellTotals(chart.totals)).toBe("10,000 objects · 9,999 deleted · 1 leaked");
    expect(chart.lanes[3].segments.length).toBeLessThanOrEqual(101);

    const opened = run.lanes(5000, 2, { unfolded: [chart.lanes[3].fold.key] });
    expect([opened.rows, ...namesOf(opened)]).toEqual([10001, "int#5000", "int#5001"]);
    expect(namesOf(run.lanes(3, 3, { selected: opened.lanes[0].box }))).toEqual([9994, "int#5000", "p"]);
  });
});

test("a long history is a bounded lane, with its bars folded, and a long chain is told by its ends", () => {
  withRun("void use(Ptr<int> p) {}\nPtr<int> a = new int;\nfor (int i = 0; i < 500; i++) use(a);", (run) => {
    const { rows, lanes } = run.lanes(0, 50, { selected: boxOf(run, "int#1") });
    expect(rows).toBe(7);
    expect(lanes[0].segments.length).toBeLessThanOrEqual(101);
    expect(lanes[0].segments[1]).toMatchObject({ least: 1, most: 2 });
  });
  const list = `${NODE}\nPtr<N> a; for (int i = 0; i < 50; i++) a = new N{a};\nint end = 0;`;
  expect(whyAt(list, "N#1", 3)).toContain("`a` → `N#50.next` → `N#49.next` → 44 more links → `N#4.next`");
});
