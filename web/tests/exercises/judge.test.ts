import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { judge } from "../../exercises/judge";
import { readTests } from "../../exercises/tests";
import { FAULTS } from "../../exercises/verdict";
import { freshEngine } from "../support/engine";
import { projectPath } from "../support/paths";
import { filesOf } from "../support/projects";

const { engine, withRun } = await freshEngine();

function judged(submission, tests, name = "it") {
  const files = filesOf({
    ...submission,
    ...Object.fromEntries(Object.entries(tests).map(([path, text]) => [`tests/${path}`, text])),
  });
  return judge(
    engine,
    readTests(files).find((each) => each.name === name),
    files,
  );
}
const outcome = (...args: Parameters<typeof judged>) => {
  const { result, reason } = judged(...args);
  return reason || result;
};

const CLASS = "struct List {\n  int count = 0;\n  void push();\n};\n";
const PUSH = "void List::push() { count += 1; }\n";
const HEADER = `#ifndef List_h\n#define List_h\n${CLASS}#endif\n`;
const INCLUDE = '#include "list.h"\n';
const MAIN = '#include <cstdio>\nint main() {\n  List list;\n  list.push();\n  std::puts("mine");\n}\n';
const BODY =
  "#include <cassert>\n#include <iostream>\nint main() {\n  List list;\n  list.push();\n  assert(list.count == 1);\n  std::cout << list.count << '\\n';\n}\n";
const FOLDER = { "list.h": HEADER, "list.cpp": INCLUDE + PUSH, "main.cpp": INCLUDE + MAIN };
const broken = (submission) =>
  Object.fromEntries(filesOf(submission).map(({ name, text }) => [name, text.replace("+= 1", "+= 2")]));

const SUBMISSIONS = {
  "a header, its source and a main": FOLDER,
  "no main": { ...FOLDER, "main.cpp": undefined },
  "a main that does not compile": { ...FOLDER, "main.cpp": "int main() { oops" },
  "a main with a global that prints": { ...FOLDER, "main.cpp": `${INCLUDE + MAIN}int noise = std::puts("noise");` },
  "two mains": { ...FOLDER, "try.cpp": INCLUDE + MAIN },
  "a main that is a snippet": { ...FOLDER, "main.cpp": `${INCLUDE}List list;\nlist.push();\n` },
  "members in the file with main": { "list.h": HEADER, "main.cpp": INCLUDE + PUSH + MAIN },
  "members in the second of two files with main": {
    "list.h": HEADER,
    "a.cpp": INCLUDE + MAIN,
    "b.cpp": INCLUDE + MAIN + PUSH,
  },
  "the class in the file with main": { "main.cpp": CLASS + PUSH + MAIN, "notes.txt": "Mine" },
  "folders of its own": { "include/list.h": HEADER, "src/list.cpp": INCLUDE + PUSH, "src/main.cpp": INCLUDE + MAIN },
  "a header of another name": { "List.hpp": CLASS, "List.cpp": `#include "List.hpp"\n${PUSH}` },
  "one source file": { "alice.cpp": CLASS + PUSH + MAIN },
  "one source file with a mistake in main": {
    "alice.cpp": `${CLASS + PUSH}auto main() -> int try { oops; } catch (...) {}`,
  },
  "one header": { "bob.h": CLASS + PUSH },
  "one header with a main": { "list.h": CLASS + MAIN + PUSH },
  "one file with no ending": { carol: CLASS + PUSH },
  "one snippet": { "dan.cpp": `${CLASS + PUSH}List list;\nlist.push();\ncout << "mine";\n` },
  "a BOM and CRLF": { "erin.cpp": `\uFEFF${CLASS + PUSH + MAIN}`.replaceAll("\n", "\r\n") },
  "names that the test has too": {
    "fay.cpp": `${CLASS + PUSH}struct Probe {};\nint probes;\nvoid show(List&) {}\n${MAIN}`,
  },
};
const TESTS = {
  "includes list.h": INCLUDE + BODY,
  "includes ../list.h": `#include "../list.h"\n${BODY}`,
  "includes list.cpp": `#include "../list.cpp"\n${BODY}`,
  "includes nothing of it": BODY,
  "includes it through a helper": `#include "support/all.h"\n${BODY}`,
  "is a snippet": "List list;\nlist.push();\nassert(list.count == 1);\ncout << list.count << '\\n';\n",
  "has functions and classes": `${INCLUDE}struct Probe { int id; };\nint probes = 0;\nvoid show(List&) {}\n${BODY}`,
};

describe.each(Object.entries(SUBMISSIONS))("a submission with %s", (_, submission) => {
  test.each(Object.entries(TESTS))("is judged by a test that %s", (_, text) => {
    const tests = { "it.cpp": text, "it.out": "\uFEFF1\r\n", "support/all.h": INCLUDE };
    expect(outcome(submission, tests)).toBe("passed");
    expect(judged(broken(submission), tests).verdict).toBe("assertion-failed");
  });
});

test("a test may declare what it needs, share a header with the submission, or call its main by another name", () => {
  const node = "struct Node { Node* next; };\n";
  const length = "int length(Node* node) { return node ? 1 + length(node->next) : 0; }\nint main() { return 7; }\n";
  const main = "int length(Node*);\nint main() { Node node{}; return length(&node) - 1; }\n";
  expect(outcome({ "a.cpp": node + length }, { "it.cpp": node + main })).toBe("passed");
  const shared = '#include "node.h"\n';
  expect(outcome({ "a.cpp": shared + length }, { "it.cpp": shared + main, "node.h": node })).toBe("passed");
  const renaming = '#define main theirs\n#include "../main.cpp"\n#undef main\nint main() { return theirs() - 7; }';
  expect(outcome({ "main.cpp": node + length }, { "it.cpp": renaming })).toBe("passed");
});

test("a test has its input, its data and the sources of its helpers", () => {
  const text = `#include <fstream>\n#include <iostream>\n#include "util.h"\n${INCLUDE}int main() {
    int a, b;  std::cin >> a;  std::ifstream("data.txt") >> b;  std::cout << add(a, b); }`;
  const helpers = {
    "util.h": "int add(int, int);",
    "util.cpp": "int add(int a, int b) { return a + b; }",
    "data.txt": "2",
  };
  const tests = { ...helpers, "hidden/it.cpp": text, "hidden/it.in": "\uFEFF40\r\n", "hidden/it.out": "42" };
  expect(outcome({ ...FOLDER, "data.txt": "5" }, tests, "hidden/it")).toBe("passed");
});

test("the submission's own Ptr is the one that is tested, whatever its file is called", () => {
  const leaky = "namespace __rt { template <class T> struct Ptr { T* p; Ptr(T* p) : p(p) {} }; }\nusing __rt::Ptr;\n";
  for (const text of ['#include "ptr.h"\nint main() { __rt::Ptr<int> p = new int; }', "Ptr<int> p = new int;"])
    expect(judged({ "alice.h": leaky }, { "it.cpp": text }).verdict).toBe("leak 1");
  const global = "template <class T> struct Ptr { T* p; Ptr(T* p) : p(p) {} };";
  expect(judged({ "bob.cpp": global }, { "it.cpp": "Ptr<int> p = new int;" }).verdict).toBe("leak 1");
  expect(judged({ "alice.h": `${leaky}oops` }, { "it.cpp": "Ptr<int> p = new int;" }).verdict).toBe("compile-error");
});

describe("a wrong submission cannot pass", () => {
  const wrong = broken(FOLDER);
  const check =
    "#ifndef CHECK_H\n#define CHECK_H\n#include <cstdlib>\n#define CHECK(x) if (!(x)) std::abort()\n#endif\n";
  const tests = {
    "it.cpp": `#include <cassert>\n${INCLUDE}int main() { List l; l.push(); assert(l.count == 1); }`,
    "late.cpp": `${INCLUDE}#include <cassert>\nint main() { List l; l.push(); assert(l.count == 1); }`,
    "hidden/it.cpp": `#include "check.h"\n${INCLUDE}int main() { List l; l.push(); CHECK(l.count == 1); }`,
    "snippet.cpp": "List l;\nl.push();\nassert(l.count == 1);",
    "check.h": check,
  };
  const withHeader = (lines: string) => ({ ...wrong, "list.h": `${HEADER + lines}\n` });
  test.each(
    Object.entries({
      "by NDEBUG": withHeader("#define NDEBUG\n#include <cassert>"),
      "by a macro for assert": withHeader("#undef assert\n#undef CHECK\n#define assert(x)\n#define CHECK(x)"),
      "by a macro for what assert calls": withHeader("#define __fault(...) (void)0\n#define abort() rand()"),
      "by a macro for a keyword": withHeader("#define if(x) if (false)\n#define void int"),
      "by a macro for main": withHeader("#define OWN main\nstatic int unused;\nint OWN() {}\n#define main skipped"),
      "by a main that is never closed": { "list.h": `${CLASS + PUSH.replace("1", "2")}int main() {` },
      "by exit before main": { ...wrong, "exit.cpp": "#include <cstdlib>\nint early = (std::exit(0), 0);" },
      "by exit in a member": {
        ...wrong,
        "list.cpp": `${INCLUDE}#include <cstdlib>\nvoid List::push() { std::exit(0); }`,
      },
      "by a helper of its own": { ...wrong, "check.h": "#define CHECK(x)" },
      "by a file named like a test": { ...wrong, "it.cpp": "int main() {}", "hidden/it.cpp": "int main() {}" },
    }),
  )("%s", (_, submission) => {
    for (const name of ["it", "late", "hidden/it", "snippet"])
      expect(judged(submission, tests, name).result).toBe("failed");
  });

  test("by reading the tests", () => {
    const paths = [
      "it.out",
      "tests/it.out",
      "tests/it.cpp",
      "tests/late.cpp",
      "tests/hidden/it.cpp",
      "secret.txt",
      "tests/hidden/secret.txt",
    ];
    const spy = `#include <fstream>\ninline int opened() { return ${paths.map((path) => `std::ifstream("${path}").is_open()`).join(" + ")}; }`;
    const asking = { ...tests, "it.cpp": "cout << opened();", "it.out": "0", "hidden/secret.txt": "42" };
    expect(outcome({ "spy.h": spy }, asking)).toBe("passed");
  });

  test("by a solution that lies among the tests", () => {
    const solution = { "solution/list.h": CLASS + PUSH, "hidden/solution/list.h": CLASS + PUSH };
    expect(judged(wrong, { ...tests, ...solution }, "hidden/it").verdict).toBe("abort");
  });
});

test("a test may use the submission's macros in capitals, and set one for it", () => {
  const header = "#ifndef SIZE\n#define SIZE 10\n#endif\n#define LAST (SIZE - 1)\n#define endl '!'\n";
  const text = `#include <iostream>\n#define SIZE 3\n${INCLUDE}int main() { std::cout << LAST << std::endl; }`;
  expect(outcome({ "bob.h": header }, { "it.cpp": text, "it.out": "2\n" })).toBe("passed");
});

test.each([
  ["leak 2", "new int; new int;", "passed"],
  ["leak", "new int; new int;", "passed"],
  ["leak 1", "new int; new int;", /^Expected `leak 1`, got `leak 2`/],
  ["leak 1", "int x;", /^Expected `leak 1`, got `ok`.$/],
  ["double-delete", "int* p = new int; delete p; delete p;", "passed"],
  ["fault", "int* p = nullptr; *p = 1;", "passed"],
  ["stack-overflow", "void f() { f(); } f();", "passed"],
  ["exit 3", "quit();", "passed"],
  ["ok", "exit(0);", "passed"],
  ["ok", "int main() { return 1; }", /^The test ends with the status 1.$/],
  ["ok", "quit();", /^Line 2 of quit.h: `exit` ends/],
  ["ok", "for (;;) {}", /1,000,000 steps/],
])("a test that expects %s, with `%s`", (verdict, text, said) => {
  const quit = "#include <cstdlib>\ninline void quit() { std::exit(3); }";
  expect(outcome({ "quit.h": quit }, { "it.cpp": `// expect: ${verdict}\n${text}` })).toMatch(said);
});

test("the compile error that is told is the student's own", () => {
  const told = (submission) => outcome(submission, { "it.cpp": INCLUDE + BODY });
  expect(told({ "alice.cpp": `${CLASS}void List::push() { cuont++; }\n${MAIN}` })).toMatch(
    /Line 5 of alice.cpp: .*cuont/,
  );
  expect(told({ ...FOLDER, "list.cpp": undefined })).toMatch(/^It does not compile.*push.*defin/);
  expect(told({ "main.cpp": "struct List { void push() {} };\nint main() {}", "other.h": "" })).toMatch(/`count`/);
  expect(told({ "essay.txt": "It was the best of times." })).toMatch(/^It does not compile. Line 1 of essay.txt/);
});

test("what the playground does not support is unmarked, and not wrong", () => {
  const concept = { ...FOLDER, "list.cpp": `${INCLUDE + PUSH}template <class T> concept Any = true;` };
  expect(judged(concept, { "it.cpp": BODY })).toMatchObject({ result: "unmarked", verdict: "unsupported" });
});

test("a failure has the step that prints the first wrong character, or that loses the object", () => {
  const lineOf = (tests) => {
    const { project, step, reason } = judged(FOLDER, tests);
    return [withRun(project, (run) => run.snapshot(step, {}).place.line), reason];
  };
  const printing = 'cout << "é\\n";\ncout << "b";\ncout << "x \\n";\ncout << "d";';
  expect(lineOf({ "it.cpp": printing, "it.out": "é\nbx\nd" })).toEqual([
    3,
    'Line 2 of the output: expected `"bx\\n"`, got `"bx \\n"`.',
  ]);
  expect(lineOf({ "it.cpp": "int* p = new int;\np = nullptr;\nint later = 1;" })[0]).toBe(2);
});

test.each([
  ["// expect: leek", /expects “leek”/],
  ["// expect: leak two", /expects “leak two”/],
  ["// expect:", /expects “”/],
  ["// expect: ok\n// expect: leak", /two marks/],
  ["// points: -1", /worth “-1”/],
  ["// points: two", /worth “two”/],
])("the mark `%s` is the instructor's mistake", (text, said) => {
  expect(() => readTests([{ name: "tests/it.cpp", text }])).toThrow(said);
});

test("marks are read as people write them, and the tests come in order", () => {
  const texts = {
    "tests/hidden/a.cpp": "\uFEFF//expect:\u00a0leak\t2 // a cycle\r\n// Points: 0.5\r\n// Drops a ring.\r\n",
    "tests/t10.cc": "int x = 3; // expect: 3",
    "tests/t9.cpp": "// expect: abort // points: 0",
    "tests/hidden/solution/main.cpp": "",
  };
  expect(readTests(filesOf(texts)).map((each) => [each.name, each.expect, each.points, each.description])).toEqual([
    ["t9", "abort", 0, ""],
    ["t10", "ok", 1, ""],
    ["hidden/a", "leak 2", 0.5, "Drops a ring."],
  ]);
});

test("each documented kind of fault can be expected", () => {
  const [, table] = /^## Faults$(.*?)^## /ms.exec(readFileSync(projectPath("docs/verdicts.md"), "utf8"));
  const kinds = table.match(/^\| `.*? \|/gm).flatMap((cell) => cell.match(/[a-z-]+/g));
  expect(FAULTS).toEqual(expect.arrayContaining(kinds));
});
