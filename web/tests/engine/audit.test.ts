// The audit of a student's own pointer, and Check my pointer.
import { describe, expect, test } from "vitest";
import { freshEngine } from "../support/engine";
import { readCases } from "../support/programs";

const { checkPointer, report, withRun } = await freshEngine();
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

describe("Check my pointer", () => {
  const namesWith = (check, wanted) =>
    check.scenarios.filter(({ result }) => result === wanted).map(({ name }) => name);

  test("tells what a pointer cannot do from what it does wrong", () => {
    const check = checkPointer(pointer(RELEASE_LAST));
    expect([namesWith(check, "failed"), namesWith(check, "not-applicable")]).toEqual([[], ["upcast"]]);
  });

  test("gives a failing scenario's program, and the step at which it goes wrong", () => {
    const check = checkPointer(pointer(RELEASE_FIRST));
    expect(namesWith(check, "failed")).toEqual(["self-assign", "p = p->next"]);
    for (const { source, step } of check.scenarios.filter(({ result }) => result === "failed")) {
      expect(report(source).diagnostics[0].step).toBe(step);
    }
  });
});

// One statement to a line, so that a test can break one and see which is named.
const SEPARATE = `#include <utility>
template <class T> class Rc {
  T* p = nullptr;
  int* n = nullptr;
  void retain() {
    if (n) ++*n;
  }
  void release() {
    if (n && --*n == 0) {
      delete p;
      delete n;
    }
  }
 public:
  explicit Rc(T* made) {
    p = made;
    n = new int(1);
  }
  Rc(const Rc& copied) : p(copied.p), n(copied.n) {
    retain();
  }
  Rc(Rc&& moved) : p(moved.p), n(moved.n) {
    moved.n = nullptr;
  }
  ~Rc() {
    release();
  }
  Rc& operator=(const Rc& right) {
    if (this == &right) return *this;
    release(); p = right.p;
    n = right.n; retain();
    return *this;
  }
  void swap(Rc& other) {
    std::swap(p, other.p);
    std::swap(n, other.n);
  }
  T* operator->() const { return p; }
};
struct Seat { int row; };
int main() {
  Rc<Seat> a(new Seat{1}), b(new Seat{2}), c(new Seat{3});
  { Rc<Seat> copy = a; copy.swap(c); }
  b = a;
  Rc<Seat> last = std::move(a);
  return b->row + last->row - 2;
}`;

const INTRUSIVE = `struct Counted {
  int refs = 0;
  Counted() {
  }
  Counted(const Counted&) {}
  void operator=(const Counted&) {}
};
template <class T> struct Ref {
  T* p;
  Ref(T* q) : p(q) {
    ++p->refs;
  }
  ~Ref() { if (--p->refs == 0) delete p; }
  T* operator->() const { return p; }
};
struct Inbox : Counted {
  int letters = 3;
  Inbox() { letters = 4; }
};
int main() {
  Ref<Inbox> first(new Inbox);
  Ref<Inbox> clone(new Inbox(*first.p));
  Ref<Inbox> twin(first.p);
  *clone.p = *first.p;
}`;

const WEAK = `struct Block { int* object; int strong; int weak; };
struct Owner {
  Block* block;
  Owner(int* object) : block(new Block{object, 1, 0}) {}
  ~Owner() {
    if (--block->strong > 0) return;
    delete block->object;
    if (block->weak == 0) delete block;
  }
  int& operator*() const { return *block->object; }
};
struct Watcher {
  Block* block;
  Watcher(const Owner& owner) : block(owner.block) {
    ++block->weak;
  }
  ~Watcher() {
    --block->weak;
    if (block->weak == 0 && block->strong == 0) delete block;
  }
};
int main() {
  Owner* owner = new Owner(new int);
  Watcher watcher(*owner);
  delete owner;
}`;

const lineOf = (source: string, text: string) => source.slice(0, source.indexOf(text)).split("\n").length;

describe("one broken line", () => {
  test.each([SEPARATE, INTRUSIVE, WEAK, SEPARATE.replace("int(1)", "int(0)").replace("--*n", "(*n)--")])(
    "the whole design %# draws no warning",
    (source) => expect(report(source).diagnostics).toEqual([]),
  );

  // The last column is how many lines below the broken one a note must be.
  test.each([
    ["if (n) ++*n;", "", SEPARATE, /adds an owner without raising/, 1],
    ["if (n) ++*n;", "if (n) --*n;", SEPARATE, /instead of lowering/, 0],
    ["if (n) ++*n;", "if (n) *n++;", SEPARATE, /write `\+\+\*n`/, 0],
    ["--*n == 0", "--*n <= 1", SEPARATE, /1 pointer still has it/, 0],
    ["n(copied.n) {\n    retain();", "n(new int(1)) {\n", SEPARATE, /a counter of its own/, 0],
    ["delete n;", "", SEPARATE, /does not delete the counter/, -1],
    ["new int(1)", "new int(0)", SEPARATE, /Either start the count at 1/, 0],
    ["n = new int(1);", "", SEPARATE, /leaves it with no counter/, 1],
    ["p = made;", "", SEPARATE, /is given `Seat#\d`, but leaves `.` null/, 2],
    ["moved.n = nullptr;", "", SEPARATE, /its source, `a`, keeps it too/, 1],
    ["release(); p = right.p;", "release();", SEPARATE, /still pointing to `Seat#2`/, 1],
    [
      "release(); p = right.p;",
      "p = right.p; release();",
      SEPARATE,
      /save what it held before it overwrites `p`\. As its last act/,
      0,
    ],
    ["std::swap(n, other.n);", "", SEPARATE, /set `n` too/, 1],
    ["int refs = 0;", "int refs = 1;", INTRUSIVE, /came with a count of 1/, 0],
    ["++p->refs;", "", INTRUSIVE, /adds an owner without raising/, 1],
    ["(const Counted&) {}", "(const Counted& o) : refs(o.refs) {}", INTRUSIVE, /copied that one's count/, 0],
    ["letters = 4;", "Ref<Inbox>(this)->letters = 4;", INTRUSIVE, /still being constructed/, 0],
    ["++block->weak;", "", WEAK, /adds 1 weak pointer/, 1],
    ["--block->weak;", "++block->weak;", WEAK, /raises the weak count/, 0],
    ["1, 0}", "1, 1}", WEAK, /start the weak count at 0/, 0],
  ])("`%s` as `%s` is named, with its line", (line, broken, design, words, below) => {
    const [warning] = warningsIn(design.replace(line, broken));
    expect(`${warning.message} ${warning.advice}`).toMatch(words);
    expect([warning, ...warning.notes].map((place) => place.line)).toContain(lineOf(design, line) + below);
  });

  test("assigning one object to another may copy its count", () => {
    expect(warningsIn(INTRUSIVE.replace("void operator=(const Counted&) {}", ""))).toMatchObject([
      { line: lineOf(INTRUSIVE, "*clone.p ="), advice: expect.stringContaining("`operator=`") },
    ]);
  });

  test("a counter that is wrong says how many owners it has, from the guilty step on", () => {
    const source = SEPARATE.replace("if (n) ++*n;", "");
    const [{ step }] = warningsIn(source);
    const wrongAt = (at: number) =>
      withRun(source, (run) => run.snapshot(at, {}).heap.filter((box) => box.trueCount !== undefined));
    expect(wrongAt(step - 1)).toEqual([]);
    expect(wrongAt(step)).toMatchObject([{ count: 1, trueCount: 2 }]);
  });

  test.each([
    ["--*n == 0", "(*n)-- == 0", "one owner", /destructor takes the count to 0/, "~Rc"],
    ["if (this == &right)", "", "assign", /is given `Item#2`, but leaves `a` pointing to `Item#1`/, "operator="],
    ["p(copied.p), n(copied.n)", "p(new T(*copied.p)), n(new int(0))", "copy", /do not share one object/, "Rc"],
  ])("with `%s` as `%s`, the scenario %s opens at the member", (line, broken, name, words, member) => {
    const { source, step, message } = checkPointer(SEPARATE.replace(line, broken)).scenarios.find(
      (scenario) => scenario.name === name,
    );
    expect(message).toMatch(words);
    const frames = withRun(source, (run) => run.snapshot(step - 1, {}).frames.map(({ title }) => title));
    expect(frames).toContain(`Rc<Item>::${member}`);
  });
});

test.each([
  ["delete tree; delete tree->leaf;", true],
  ["delete tree; tree = tree->next;", false],
])("after `%s`, swapping the two is advised: %s", (statements, isAdvised) => {
  const source = `struct Tree { int* leaf; Tree* next; };\nint main() { Tree* tree = new Tree{new int}; ${statements} }`;
  expect(report(source).diagnostics[0].advice.includes("swap the two lines")).toBe(isAdvised);
});
