// What a step, a line and a selected object's card say. web/tests/agreement holds all of them to memory.
import { expect, test } from "vitest";
import { freshEngine } from "../support/engine";
import { lessons } from "../support/programs";

const { withRun } = await freshEngine();

const NODE = "struct Node { int value; Ptr<Node> next; };\n";

const sentencesOf = (source: string): string[] =>
  withRun(source, (run) => run.summaries(1, run.report().steps).map(({ sentence }) => sentence));

const printsOf = (source: string) => sentencesOf(source).flatMap((one) => /prints `"(.*)"`/.exec(one)?.[1] ?? []);

/** Of the line before the last, since a snippet's variables end on that. */
const lineSentence = (lines: string) => {
  const source = `${NODE}${lines}\nint last = 0;`;
  const line = source.split("\n").length - 1;
  return withRun(source, (run) => run.snapshot(run.stepAt({ line }), { grain: "line" }).sentence);
};

const cardsOf = (source: string, title: string) =>
  withRun(source, (run) => {
    const { id } = run.outline({}).heap.find((box) => box.title === title);
    return Array.from({ length: run.report().steps + 1 }, (_, step) => run.details(id, step));
  });

test("an output statement is one step, with its manipulators and the strings made for it", () => {
  const source = `string s = "b";\ncout << s + "c" + "d" << setw(3) << 1 << to_string(2) << endl; cout << "e" << 'f';`;
  expect(sentencesOf(`#include <iomanip>\n${source}`).slice(2, -2)).toEqual([
    'The program prints `"bcd  12\\n"`.',
    'The program prints `"ef"`.',
  ]);
});

test("each turn of a loop prints in a step of its own", () => {
  expect(printsOf('for (int i = 0; i < 2; cout << "," << i++) cout << i << "x";')).toEqual([
    "0x",
    ",",
    "0",
    "1x",
    ",",
    "1",
  ]);
});

test("the student's own function or operator within an output statement keeps its steps", () => {
  const source = `struct P { int x = 1; };
ostream& operator<<(ostream& out, const P& p) { return out << "(" << p.x << ")"; }
int two() { return 2; }
P p;
cout << "a" << "b" << p << "c" << two() << "d";`;
  expect(printsOf(source)).toEqual(["ab", "(1)", "c", "2d"]);
});

test("a warning within an output statement is told at its step", () => {
  const sentences = sentencesOf('int big = 2147483647;\ncout << "a" << "b" << big + 1 << "c";');
  expect(sentences.filter((one) => one.includes("Warning"))).toEqual([
    expect.stringMatching(/^The program prints `"ab/),
  ]);
});

test("a link to an operation that its line no longer has opens at the end of that line", () => {
  withRun('cout << "a" << "b" << "c";\nint x = 0;', (run) => {
    expect(run.stepAt({ line: 1, visit: 1, operation: 3 })).toBe(run.stepAt({ line: 1 }));
  });
});

test.each([
  ["Ptr<Node> a = new Node{1}, b = new Node{2};\na->next = b;", /^`Node#1.next` .* goes from 1 to 2\.$/],
  ["Ptr<Node> a = new Node{1};\na->next = new Node{2};", /^`Node#1.next` now owns `Node#2`, with a count of 1\.$/],
  ["Ptr<Node> a = new Node{1}, b = a;\na = nullptr;", /^`a` lets go of `Node#1`, so its count goes from 2 to 1\.$/],
  [
    "Ptr<Node> a = new Node{1, new Node{2}};\na = a->next;",
    /^`a` was the last owner of `Node#1`, so the object is deleted\. `a` now owns `Node#2`, with a count of 1\.$/,
  ],
  ["Ptr<Node> a = new Node{1, new Node{2}};\na = nullptr;", /`Node#1`, .* deleted\. `Node#2` is deleted too\.$/],
  ["{ Ptr<Node> none;\n}", /^`none` goes out of scope\. It was null\.$/],
  ["Ptr<Node> a = new Node{1};\nPtr<Node>{a};", /^The count of `Node#1` changes on the way, and ends at 1 again\.$/],
  ["int* p = new int;\np = nullptr; cout << 1;", /^`p` is set to null\. It prints `"1"`\. Nothing can reach `int#1`/],
])("by line, the last line of %j is told by what mattered", (lines, sentence) => {
  expect(lineSentence(lines)).toMatch(sentence);
});

test("an element of a map is named by its key, wherever it lies in the tree", () => {
  const source = `map<string, shared_ptr<int>> members;
auto p = make_shared<int>();
for (string name : {"bob", "ann", "zed", "cat"}) members[name] = p;`;
  const owners = cardsOf(source, "int#1").flatMap((card) => card.owners.map(({ name }) => name));
  const elements = ["bob", "ann", "zed", "cat"].map((key) => `members["${key}"]`);
  expect(new Set(owners)).toEqual(new Set(["make_shared", "p", ...elements]));
});

test("while a vector grows, a card tells an element from its copy", () => {
  const cards = cardsOf("vector<Ptr<int>> v;\nv.push_back(new int);\nv.push_back(nullptr);", "int#1");
  const owners = cards.map((card) => card.owners.map(({ name }) => name));
  expect(owners).toContainEqual(["v[0]", "v[0] in the new storage"]);
});

test("a deleter without fields is named by its pointer", () => {
  const source = "struct Closer { void operator()(int* p) { delete p; } };\nunique_ptr<int, Closer> file(new int);";
  expect(sentencesOf(source)).toContain(
    "`Closer::operator()` is called on the deleter of `file`: `p` points to `int#1`.",
  );
});

test("a pointer that is giving up its count is neither an owner nor left dangling", () => {
  const cards = cardsOf(lessons.find(({ name }) => name === "last-owner").code, "Note#1");
  const told = cards.map(({ owners }) => owners.map(({ name, kind }) => `${name} ${kind}`).join(", "));
  expect(told.filter((one, step) => one !== told[step - 1])).toEqual([
    "",
    "first owning",
    "first owning, second owning",
    "first owning, second letting-go",
    "first owning",
    "first letting-go",
    "",
  ]);
});
