// The audit of a student's own pointer, and Check my pointer.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadEngine } from "../../engine/load";
import { freshEngine } from "../support/engine";
import { projectPath } from "../support/paths";
import { readCases } from "../support/programs";

const { report } = await freshEngine();
const own = readCases().filter(({ name }) => name.startsWith("own/"));
const sourceOf = (name: string) => own.find((one) => one.name === `own/${name}.cpp`).source;
const warningsIn = (source: string) => report(source).diagnostics.filter(({ severity }) => severity === "warning");

const RESERVED = new Set(
  `auto bool char class const cout delete else endl explicit false for friend if int long main new nullptr operator printf private
  public return size_t static std string struct template this true typename unsigned using virtual void while`.split(
    /\s+/,
  ),
);

/** Gives every name of the program's own a meaningless one, and leaves the lines where they are. */
function renamed(source: string) {
  const names = new Map();
  return source.replace(/\/\/.*|#.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\b[A-Za-z_]\w*/g, (word) => {
    if (!/^\w/.test(word) || RESERVED.has(word)) return word;
    if (!names.has(word)) names.set(word, `q${names.size}`);
    return names.get(word);
  });
}

describe.each([
  ["compiler-generated-copy", "taste(cake);", "the compiler wrote this copy constructor"],
  ["template-constructor-is-not-a-copy-constructor", "copied = fern;", "a constructor template is never a copy"],
  ["assignment-forgets-to-release", "worn = fresh;", "without lowering the count"],
  ["assignment-releases-before-reading", "p = p->next;", "before it reads its right side"],
])("in %s", (name, guilty, reason) => {
  const source = sourceOf(name);
  const line = source.split("\n").findIndex((text) => text.includes(guilty)) + 1;

  test.each([
    ["as written", source],
    ["with every name changed", renamed(source)],
  ])("the guilty operation is named %s, and the error refers back to it", (_, text) => {
    expect(warningsIn(text)).toMatchObject([{ line, message: expect.stringContaining(reason) }]);
    const error = report(text).diagnostics.find(({ severity }) => severity === "error");
    expect(error.notes).toContainEqual(expect.objectContaining({ line }));
  });
});

test.each(own.filter(({ verdict }) => verdict === "ok"))("$name draws no warning", ({ source }) => {
  expect(warningsIn(source)).toEqual([]);
});

const pointer = (assignment: string) => `template <class T> struct Ref {
  T* to; int* count;
  Ref(T* to = nullptr) : to(to), count(new int(1)) {}
  Ref(const Ref& other) : to(other.to), count(other.count) { ++*count; }
  ~Ref() { drop(to, count); }
  static void drop(T* to, int* count) { if (--*count == 0) { delete to; delete count; } }
  Ref& operator=(const Ref& other) { ${assignment} return *this; }
  T* operator->() const { return to; }
};`;
const RELEASE_LAST = "T* old = to; int* was = count; to = other.to; count = other.count; ++*count; drop(old, was);";
const RELEASE_FIRST = "drop(to, count); to = other.to; count = other.count; ++*count;";

test.each([RELEASE_LAST, RELEASE_FIRST])("assigning to a null pointer is no mistake: %s", (assignment) => {
  expect(report(`${pointer(assignment)} Ref<int> a, b = new int; a = b;`).diagnostics).toEqual([]);
});

describe("Check my pointer", async () => {
  const engine = await loadEngine(readFileSync(projectPath("build/engine/engine.wasm")));
  const namesWith = (check, wanted) =>
    check.scenarios.filter(({ result }) => result === wanted).map(({ name }) => name);

  test("tells what a pointer cannot do from what it does wrong", () => {
    const check = engine.checkPointer(pointer(RELEASE_LAST));
    expect([namesWith(check, "failed"), namesWith(check, "not-applicable")]).toEqual([[], ["upcast"]]);
  });

  test("gives a failing scenario's program, and the step at which it goes wrong", () => {
    const check = engine.checkPointer(pointer(RELEASE_FIRST));
    expect(namesWith(check, "failed")).toEqual(["self-assign", "p = p->next"]);
    for (const { source, step } of check.scenarios.filter(({ result }) => result === "failed")) {
      expect(report(source).diagnostics[0].step).toBe(step);
    }
  });
});
