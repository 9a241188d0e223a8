// A snippet runs from top to bottom, and its export does the same with a real compiler. SNIPPETS=200 tries more.

import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { run } from "../../cli/index";
import { loadEngine } from "../../engine/load";
import { projectOf } from "../../engine/project";
import { realCompiler } from "../support/compiler";
import { projectPath } from "../support/paths";
import { scratchFolder } from "../support/process";
import { firstError } from "../support/programs";
import { makeSnippet } from "./generator";

const engine = await loadEngine(readFileSync(projectPath("build/engine/engine.wasm")));
const folder = scratchFolder();
let compileAndRun: Awaited<ReturnType<typeof realCompiler>>;
beforeAll(async () => {
  compileAndRun = await realCompiler(folder);
});

async function expectOfBoth(snippet: string, stdout: string) {
  const report = await run(snippet);
  expect(firstError(report)?.message, snippet).toBeUndefined();
  expect(report.stdout, snippet).toBe(stdout);
  const exported = engine.standalone(projectOf(snippet)).at(0)?.text ?? snippet;
  const real = await compileAndRun(exported);
  expect([real.verdict, real.stdout], `${exported}\n${real.details}`).toEqual(["ok", stdout]);
}

const seeds = Array.from({ length: Number(process.env.SNIPPETS ?? 12) }, (_, index) => index + 1);

test.each(seeds)("generated snippet %i does what its statements do in main", async (seed) => {
  const { snippet, program } = makeSnippet(seed);
  const whole = await run(program);
  expect(whole.status, firstError(whole)?.message).toBe("ok");
  await expectOfBoth(snippet, whole.stdout);
});

const TAG = `struct Tag { const char* text; Tag(const char* t) : text(t) { printf("+%s ", t); } ~Tag() { printf("-%s ", text); } };`;

test.each([
  ["a value that was changed", "int n = 2; n = 5; int size = n * 2; int get() { return size; } cout << get();", "10"],
  [
    "lambdas that capture",
    `int n = 1; int get() { return n; }
     auto a = [n] { return n; }; auto b = [=] { return n; }; auto c = [&n] { return n; };
     n = 2; int all() { return a() + b(); } cout << all() << c();`,
    "22",
  ],
  [
    "static members",
    `${TAG} class C { static int limit; static Tag tag; public: static int get() { return limit; } };
     int n = 1; n = 4; printf("x "); int C::limit = n * 2; Tag C::tag("t"); printf("%d ", C::get());`,
    "x +t 8 -t ",
  ],
  ["a namespace's variable", `${TAG} printf("a "); namespace q { Tag w("w"); } printf("b ");`, "a +w b -w "],
  [
    "a counter that a static outlives",
    `int alive = 0; struct T { T() { ++alive; } ~T() { printf("%d ", --alive); } };
     void keep() { static T t; } keep(); T t;`,
    "1 0 ",
  ],
  ["exit", `${TAG} Tag a("a"); void stop() { printf("%s", a.text); exit(0); } stop();`, "+a a"],
  [
    "a class that is defined with its variables",
    "int k = 1; k++; struct P { int x; } p{k}, q{3}; int f() { return p.x; } cout << f() << q.x;",
    "23",
  ],
  [
    "names of the library, and a specialisation of its template",
    `using namespace std; int count = 0; double y1 = sqrt(4.0); int random() { return count + y1; }
     struct K { bool operator==(const K&) const = default; };
     template <> struct std::hash<K> { size_t operator()(K) const { return 0; } };
     unordered_set<K> keys{K()}; count = keys.size(); cout << random();`,
    "3",
  ],
  ["a macro that takes a variable's name", "int W = 1; cout << W;\n#define W 9\ncout << W;", "19"],
])("with %s", (_, snippet, stdout) => expectOfBoth(snippet, stdout));

test.each([
  ["show();\nint n = 5;\nvoid show() { cout << n; }", "uninitialized-read", 3],
  ["cout << n;\nint n = 5;\nint get() { return n; }", "unknown-name", 1],
  ["struct L { L* next; };\nL* head;\nvoid push() { head = new L{head}; }\npush();", "leak", 3],
])("a variable is there from its line to the end of main: %s", async (snippet, kind, line) => {
  const report = await run(snippet);
  const error = firstError(report);
  expect(report.status === "leak" ? ["leak", report.leaks[0].line] : [error.kind, error.line]).toEqual([kind, line]);
});

test.each([
  ["int helper() { return 1; }\nint mian() { return helper(); }", ["mian"]],
  ["void demo() { cout << 1; }", ["demo"]],
  ["int unused() { return 1; }\nint make() { return 2; }\nint n = make();", []],
  ["int unused() { return 1; }\ncout << 1;", []],
])("a snippet that only defines functions is told so: %s", async (snippet, names) => {
  const { diagnostics } = await run(snippet);
  expect(diagnostics.map(({ message }) => /^Nothing calls `(\w+)`/.exec(message)?.[1])).toEqual(names);
});
