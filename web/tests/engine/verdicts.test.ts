// What the report and the command line say of a run as a whole.
import { describe, expect, test } from "vitest";
import { command } from "../support/command";
import { freshEngine } from "../support/engine";
import { firstError, lessons, readCases } from "../support/programs";

const { report, withRun } = await freshEngine();

const RECURSION = "int depth(int n) { return n ? depth(n - 1) + 1 : 0; }\ncout << depth(10001);";
const INSERTIONS = "vector<int> v;\nfor (int i = 0; i < 20000; i++) v.insert(v.begin(), i);";
const REFUSED_LATE = 'cout << "hi";\ncout << typeid(vector<int>).name();';

test.each([
  [RECURSION, "stack-overflow", "10,000 nested calls"],
  [INSERTIONS, "limit", "128 MB of recorded history"],
  ["vector<int> v(1000);\nfor (;;) count(v.begin(), v.end(), 1);", "limit", "16,000,000 operations inside the library"],
  ["for (;;) {}", "limit", "1,000,000 steps"],
])("a limit is told as the playground's own: %s", (source, kind, limit) => {
  const result = report(source);
  expect(result.limit).toBe(limit);
  expect(firstError(result).kind).toBe(kind);
  expect(firstError(result).message).toMatch(new RegExp(`its own limit of ${limit}.*may be right`));
});

test.each(["int* p = new int;", "struct N { Ptr<N> next; }; Ptr<N> a = new N; a->next = a;"])(
  "a snippet's last line is not blamed for what its end did: %s",
  (first) => {
    const { line, notes } = firstError(report(`${first}\n{ cout << 1; }`));
    expect([line, ...notes.map((note) => note.line)]).not.toContain(2);
    expect(notes.filter(({ message }) => message.includes("at the end of the program"))).toHaveLength(1);
  },
);

test("a stack that really overflows is the program's fault", () => {
  const result = report("int cells[3000000];");
  expect([firstError(result).kind, result.limit]).toEqual(["stack-overflow", undefined]);
});

test("what is refused in mid-run keeps the output, and says how far the program got", () => {
  const result = report(REFUSED_LATE);
  expect(result.stdout).toBe("hi");
  expect(firstError(result)).toMatchObject({
    kind: "unsupported",
    line: 2,
    advice: expect.stringContaining("ran as far"),
  });
});

test.each([
  ["vector<int> v{1};", 0, 0],
  ["int* kept;\nint main() { kept = new int; }", 1, 1],
  ["vector<int> v{1};\nexit(0);", 0, 1],
])("what is left without leaking is counted: %s", (source, reachableObjects, unfreedBlocks) => {
  expect(report(source)).toMatchObject({ status: "ok", reachableObjects, unfreedBlocks });
});

test("a lost buffer is listed under its owner's type", () => {
  const { leaks } = report("auto* p = (string*)malloc(sizeof(string));\nnew (p) string(20, 'a');\nfree(p);");
  expect(leaks).toMatchObject([{ type: "string", line: 2, cause: "lost" }]);
});

test("a pointer to a removed element is drawn as such", () => {
  withRun("vector<int> v{1, 2};\nint* p = &v[1];\nv.pop_back();\n*p = 3;", (run) => {
    const rows = run.snapshot(run.report().steps, {}).frames.flatMap((frame) => frame.rows);
    expect(rows.find(({ name }) => name === "p").cells[0].text).toBe("removed");
  });
});

const leaking = [
  ...lessons.filter((lesson) => lesson.expect?.startsWith("leak")).map(({ name, code }) => ({ name, source: code })),
  ...readCases().filter(({ verdict }) => verdict === "leak"),
];

test.each(leaking)("the verdict on $name counts the objects that the picture marks", ({ source, project }) => {
  withRun(project ?? source, (run) => {
    const { steps, leaks, leakedFunctions } = run.report();
    const counted = [...leaks, ...leakedFunctions].map(({ id }) => id);
    const marked = run.snapshot(steps, { showRuntime: true }).heap.filter(({ state }) => state === "leaked");
    expect(marked.map(({ id }) => id)).toEqual(expect.arrayContaining(counted));
    expect(counted).toEqual(expect.arrayContaining(marked.filter(({ kind }) => kind === "object").map(({ id }) => id)));
  });
});

describe("the command line's last line", () => {
  test.each([
    ["int* p = new int;\ndelete p;", /with no leak and no fault\.$/],
    ["int* kept;\nint main() { kept = new int; }", /left 1 object reachable and never freed/],
    ["double d = 1e10;\nint n = d;", /with 1 warning\.$/],
    [RECURSION, /playground's limit of 10,000 nested calls\. The program may be right/],
    [REFUSED_LATE, /^Stopped after \d+ steps, at something that the playground does not support/],
  ])("on %s", async (source, pattern) => {
    const { stderr } = await command(["run", "-"], source);
    expect(stderr.trim().split("\n").at(-1)).toMatch(pattern);
  });
});

test.each([
  ["auto it = v.begin(); v.erase(it); ++it;", "`v` has lost an element"],
  ["auto it = v[1].begin(); v.erase(v.begin()); ++it;", "`v` has lost an element"],
  ['auto it = v.begin(); v.insert(it, "new"); ++it;', "`v` has gained an element"],
  ["cout << *v.end();", "past the end of `v`, which has 3 elements"],
  ["cout << v.data()[4];", "past the end of `v`, which has 3 elements"],
  ["cout << v[1].data()[5];", "past the end of `v[1]`, which has 2 characters"],
])("a vector is told apart from the strings in it: %s", (statements, words) => {
  const source = `vector<string> v{"ab", "cd", "ef"}; v.reserve(8); ${statements}`;
  expect(report(source).diagnostics[0].message).toContain(words);
});
