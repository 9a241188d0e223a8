// Check my class passes every correct class, and fails a broken one in the scenario of the guilty member alone.
//
// The correct ones are the case files in `classes/`. There, `// without: SCENARIO` marks a line that the class needs.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { projectOf } from "../../engine/project";
import { realCompiler } from "../support/compiler";
import { freshEngine } from "../support/engine";
import { brokenPointers, readCases, verdictOf } from "../support/programs";

const { report, checkPointer: check, withRun } = await freshEngine();
const cases = readCases().filter(({ name }) => name.startsWith("classes/"));
const sourceOf = (name: string) => cases.find((one) => one.name === `classes/${name}.cpp`).source;
const having = ({ scenarios }, wanted: string) => scenarios.filter(({ result }) => result === wanted);
const namesWith = (result, wanted: string) => having(result, wanted).map(({ name }) => name);
const offersCheck = (source: string) => withRun(source, (run) => run.outline({}).hasClassToCheck);

describe.each(cases)("$name", ({ source }) => {
  test("passes", () => {
    const result = check(source);
    expect([result.problem, namesWith(result, "failed"), offersCheck(source)]).toEqual([undefined, [], true]);
    expect(namesWith(result, "passed").length).toBeGreaterThan(3);
  });

  test.each(brokenPointers(source))("fails only $scenario without one line", ({ scenario, broken }) => {
    expect(namesWith(check(broken), "failed")).toEqual([scenario]);
  });
});

const QUEUE = `class Queue {
  struct Node { int value; Node* next; };
  Node* head = nullptr; Node* tail = nullptr; int size = 0;
 public:
  Queue() {}
  Queue(const Queue& other) { for (Node* n = other.head; n; n = n->next) add(n->value); /* copied */ }
  Queue& operator=(Queue other) { swap(head, other.head); swap(tail, other.tail); swap(size, other.size); return *this; }
  ~Queue() { while (head) { Node* old = head; head = old->next; delete old; } }
  void add(int value) { Node* node = new Node{value, nullptr}; (head ? tail->next : head) = node; tail = node; ++size; }
};
`;
const FILL = "Queue q; q.add(1); q.add(2); q.add(3);";
const queueThatThen = (statement: string) => QUEUE.replace("/* copied */", statement);
const LEAKING = QUEUE.replace("swap(head, other.head);", "head = other.head; other.head = nullptr;");

test.each([
  ["tail = other.tail;", /`copy.tail` points to `Node#3`, which `q` owns/],
  ["tail = nullptr;", /`copy.tail` is null/],
  ["size += other.size;", /`copy.size` is 6, but it should be 3/],
  ["if (head) add(4);", /leads to 4 nodes, but it should have 3/],
  ["if (head) head->value = 0;", /lacks the 1/],
  ["if (head) swap(head->value, tail->value);", /another order/],
  ["while (head) {}", /does not come to an end/],
])("a copy constructor that ends in `%s` fails, and the assignment that uses it does not", (statement, told) => {
  expect(having(check(queueThatThen(statement) + FILL), "failed")).toMatchObject([
    { name: "copy", message: expect.stringMatching(told) },
  ]);
});

test.each([
  ["a label", 'string label = "q";', 'label = "copy of " + other.label;', ""],
  ["a cursor", "Node* at = nullptr; void rewind() { at = head; }", "rewind();", "q.at = q.tail;"],
  ["a cached value", "int sum; bool isKnown = false;", "", "q.sum = 6; q.isKnown = true;"],
  ["a statistic", "int reads = 0; void read() { ++reads; }", "", "q.read(); q.read(); q.read();"],
])("a copy may differ in %s", (_, members, copying, use) => {
  const queue = queueThatThen(copying)
    .replace("class Queue {", `struct Queue { struct Node; ${members}`)
    .replace("return *this;", `${copying} return *this;`);
  const result = check(`${queue} ${FILL} ${use} q.head->value = 100000;`);
  expect([namesWith(result, "failed"), namesWith(result, "passed").length]).toEqual([[], 7]);
});

test("a string that appends in place of assigning fails, though its capacity is one short of its storage", () => {
  const text = `struct Text {
    char* chars = nullptr; int length = 0, room = 0;
    Text() {}
    Text(const Text& other) { *this = other; }
    Text& operator=(const Text& other) { for (int i = 0, n = other.length; i < n; ++i) add(other.chars[i]); return *this; }
    ~Text() { delete[] chars; }
    void add(char c) { if (!chars) chars = new char[(room = 15) + 1]; chars[length++] = c; chars[length] = 0; }
  };
  Text text; text.add('o'); text.add('k');`;
  expect(namesWith(check(text), "failed")).toEqual(["assign"]);
});

test("a silent mistake opens in the member that made it", () => {
  const [{ source, step }] = having(check(queueThatThen("tail = nullptr;") + FILL), "failed");
  const { line } = withRun(source, (run) => run.anchorOf(step));
  expect(source.split("\n")[line - 1]).toContain("Queue(const Queue& other)");
});

test.each([
  ["crashes afterwards", `${FILL} int* none = nullptr; *none = 1;`],
  ["has an object that cannot end", `struct Bomb { ~Bomb() { delete this; } }; Bomb bomb; ${FILL}`],
  ["returns early", `int main() { while (true) { ${FILL} if (true) return 1; } }`],
  ["fills it in a loop", "int main() { Queue q; for (int i = 0; i < 3; ++i) { q.add(i); } }"],
  ["holds it by a `unique_ptr`", "auto q = make_unique<Queue>(); q->add(1);"],
  ["holds it by a `shared_ptr`", "auto q = make_shared<Queue>(); q->add(1);"],
  ["holds it in an array", "Queue all[2]; all[0].add(1);"],
  ["has it as a global", "Queue q; int main() { q.add(1); }"],
  ["gives it a name that a scenario uses", "Queue other; other.add(1);"],
  ["has an iterator with `->`", `template <class T> struct It { It(T*) {} T* operator->(); }; ${FILL}`],
])("a program that %s is checked", (_, rest) => {
  const top = rest.includes("main") ? "#include <utility>\nusing std::swap;\n" : "";
  const [right, wrong] = [QUEUE, LEAKING].map((queue) => check(top + queue + rest));
  expect([right.pointer, right.problem, namesWith(right, "passed").length]).toEqual(["Queue", undefined, 7]);
  expect(namesWith(wrong, "failed")).toEqual(["assign"]);
});

test("a project is checked with its input, whatever its line ends", () => {
  const main = '\uFEFF#include "queue.h"\r\nint main() {\r\n\tQueue q;\r\n\tfor (int n; cin >> n;) q.add(n);\r\n}\r\n';
  const files = [
    { name: "queue.h", text: `#include <iostream>\nusing namespace std;\n${LEAKING}` },
    { name: "main.cpp", text: main },
  ];
  const result = check({ files, input: "1 2" });
  expect([result.file, namesWith(result, "failed")]).toEqual(["main.cpp", ["assign"]]);
  expect(check({ files, input: "" }).problem).toMatchObject({
    file: "queue.h",
    message: expect.stringContaining("builds no `Queue`"),
  });
});

test("a class that leaves all to the library passes, but is not offered the check", () => {
  const source = "class Bag { vector<int> all; public: void add(int n) { all.push_back(n); } }; Bag bag; bag.add(1);";
  expect([namesWith(check(source), "passed").length, offersCheck(source)]).toEqual([7, false]);
});

test("what is deleted is not applicable", () => {
  expect(namesWith(check(sourceOf("lent-objects")), "not-applicable")).toEqual(["copy", "assign", "self-assign"]);
});

test("elements that `main` never filled in are not held against the class", () => {
  const result = check(sourceOf("matrix-in-a-function").replace("[columns]()", "[columns]"));
  expect([result.problem.kind, namesWith(result, "failed")]).toEqual(["not-checked", []]);
});

test("a counted pointer is still checked as one", () => {
  const { source } = readCases().find(({ name }) => name === "own/copy-and-swap.cpp");
  expect([namesWith(check(source), "passed")[0], offersCheck(source)]).toEqual(["one owner", false]);
});

test("a real compiler gives the scenarios the same verdicts", async () => {
  const folder = mkdtempSync(join(tmpdir(), "class-check-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compile = await realCompiler(folder);
  const [matrix, vector] = [sourceOf("matrix-in-a-function"), sourceOf("vector-with-serial")];
  const scenarios = [
    having(check(matrix), "passed")[2],
    having(check(vector), "passed").at(-1),
    ...[brokenPointers(matrix)[2], brokenPointers(vector)[1]].map(({ broken }) => having(check(broken), "failed")[0]),
  ];
  const real = await Promise.all(scenarios.map(async ({ source }) => (await compile(source)).verdict));
  expect(real).toEqual(["ok", "ok", "leak", "leak"]);
  expect(scenarios.map(({ source }) => verdictOf(report(projectOf(source))))).toEqual(real);
}, 60_000);
