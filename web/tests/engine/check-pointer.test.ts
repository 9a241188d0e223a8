// Check my pointer passes every correct class, fails every broken one, and says when it could not tell.
//
// The correct ones are the case files in `pointers/`. There, `// without: SCENARIO` marks a line that the class needs,
// and names a scenario that must fail once the line is gone.
import { describe, expect, test } from "vitest";
import { freshEngine } from "../support/engine";
import { brokenPointers, readCases } from "../support/programs";

const { report, checkPointer } = await freshEngine();
const cases = readCases();
const sourceOf = (name: string) => cases.find((one) => one.name === `${name}.cpp`).source;
const namesWith = (check, wanted) => check.scenarios.filter(({ result }) => result === wanted).map(({ name }) => name);

describe.each(cases.filter(({ name }) => name.startsWith("pointers/")))("$name", ({ source }) => {
  test("passes, and the audit warns of nothing", () => {
    const check = checkPointer(source);
    expect([check.problem, namesWith(check, "failed")]).toEqual([undefined, []]);
    const programs = check.scenarios.filter(({ result }) => result === "passed").map((scenario) => scenario.source);
    expect([source, ...programs].flatMap((program) => report(program).diagnostics)).toEqual([]);
  });

  test.each(brokenPointers(source))("fails $scenario without one line", ({ scenario, broken }) => {
    expect(namesWith(checkPointer(broken), "failed")).toContain(scenario);
  });
});

test("a converting assignment that keeps the old object fails, and nothing else does", () => {
  expect(namesWith(checkPointer(sourceOf("verdicts/converting-assignment-leaks")), "failed")).toEqual([
    "upcast-assign",
  ]);
});

const COPY = "Ref(const Ref& other) : to(other.to), count(other.count) { ++*count; }";
const ASSIGNMENT = "Ref& operator=(Ref other) { swap(to, other.to); swap(count, other.count); return *this; }";
const pointerWith = (members: string) => `template <class T> struct Ref {
  T* to; int* count;
  Ref(T* to = nullptr) : to(to), count(new int(1)) {}
  ~Ref() { if (--*count == 0) { delete to; delete count; } }
  T* operator->() const { return to; }
  ${members}
};`;
const completeWith = (member: string) => pointerWith(COPY + ASSIGNMENT + member);

test.each([
  ["has deleted copies", pointerWith("Ref(const Ref&) = delete; void operator=(Ref&) = delete;"), "cannot be copied"],
  ["has no assignment", pointerWith(`${COPY} void operator=(const Ref&) = delete;`), "cannot be assigned"],
  ["has assignments that clash", completeWith("void operator=(Ref&&) {}"), "“move-assign” does not compile"],
  ["uses what is refused", completeWith("void reset() { (T*)(long)*count; *this = Ref(); }"), "cannot finish"],
  ["has a wrong member that only `main` uses", `${completeWith("void f() { to->g(); }")} Ref<int>().f();`, "`int`"],
])("a class that %s neither passes nor fails", (_, source, reason) => {
  const check = checkPointer(source);
  expect(check.problem.message).toContain(reason);
  expect(namesWith(check, "passed")).toContain("one owner");
  expect(namesWith(check, "failed")).toEqual([]);
});

test("a withheld pass is told at the class, in a snippet too", () => {
  expect(checkPointer(`int before = 0;\n${pointerWith("Ref(const Ref&) = delete;")}`).problem.line).toBe(2);
});

test.each([
  ["reset()", "void reset();"],
  ["reset(p)", "void reset(T* fresh) { *this = Ref(fresh->get()); }"],
  ["reading", "T& operator*() const { return to; }"],
])("%s fails if its member does not compile", (name, member) => {
  expect(checkPointer(completeWith(member)).scenarios.filter(({ result }) => result === "failed")).toMatchObject([
    { name, message: expect.stringContaining("does not compile") },
  ]);
});

test("a constructor that no scenario can call is named", () => {
  expect(checkPointer(completeWith("Ref(const T& model, int) : Ref(new T(model)) {}")).scenarios.at(-1)).toMatchObject({
    result: "not-applicable",
    message: expect.stringContaining("`Ref(const T& model, int)`"),
  });
});

describe("objects that start at 1, with a constructor that adds to that", () => {
  const withMain = (body: string) =>
    sourceOf("pointers/objects-start-at-one").replace(/int main[\s\S]*/, `int main() { ${body} }`);

  test("fail if the program never gives up the first count", () => {
    expect(namesWith(checkPointer(withMain("Ref<Object> a = new Object;")), "failed")).toContain("one owner");
  });

  test("do not pass if the program does not show who would", () => {
    const check = checkPointer(withMain(""));
    expect([check.problem.message, namesWith(check, "failed")]).toEqual([expect.stringContaining("count of 1"), []]);
  });
});

test.each([
  ["everything-a-shared-pointer-has", "if (--strong > 0) return;", /copy constructor/],
  ["counting-left-to-a-member", "if (state) ++state->count;", /compiler wrote/],
  ["weak-twin-by-hand", "watch(nullptr, nullptr);", /does not delete/],
  ["null-without-a-counter", "count_ = count;", /lets go of its old object/],
])("in %s without `%s`, a sound member is not blamed", (name, line, blame) => {
  const failures = checkPointer(sourceOf(`pointers/${name}`).replace(line, "")).scenarios.filter(
    ({ result }) => result === "failed",
  );
  expect(failures).not.toEqual([]);
  expect(failures.map(({ message }) => message).join("\n")).not.toMatch(blame);
});
