import { expect, test } from "vitest";
import { projectOf } from "../../engine/project";
import { hasRemarks, remarkAt } from "../../lessons/remarks";

/** Each line's remark, by its number. */
function remarksIn(text: string) {
  const project = projectOf(text);
  const all = text.split("\n").map((_, index) => [index + 1, remarkAt(project, { line: index + 1 })]);
  return Object.fromEntries(all.filter(([, remark]) => remark));
}

test.each([
  ["at the end of a line", "a(); //> One.\nb();", { 1: "One." }],
  ["alone, past blank lines and comments", "//> One.\n\n// no\n/* no */\na();\nb();", { 5: "One." }],
  ["several in a row, and one on the line", "//> One,\n//>\n\t//>two,\na(); //> three.", { 4: "One, two, three." }],
  ["on a closing brace", "{\n  a();\n  //> Ends.\n}\nb();", { 4: "Ends." }],
  ["with CRLF and no-break spaces", "//>\u00a0One.\r\na();\r\nb(); //> Two.\r\n", { 2: "One.", 3: "Two." }],
  ["after quotes that open nothing", `a('"', 1'000, "\\"//"); //> It's "one".`, { 1: `It's "one".` }],
  ["on one line of a long statement", "a(1,\n  2); //> One.\nb();", { 1: "One.", 2: "One." }],
  ["on each line of a long statement", "a(1, //> One.\n  2); //> Two.", { 1: "One.", 2: "Two." }],
  ["on a branch with no braces", "if (a)\n  b(); //> One.\nelse\n  c(); //> Two.", { 2: "One.", 4: "Two." }],
  ["on a function's head", "//> One.\nvoid f(int a = 0) {\n  a(); //> Two.\n  b();\n}", { 2: "One.", 3: "One. Two." }],
  [
    "on a head that has a step",
    "int main() { //> One.\n  if (a) { //> Two.\n    b();\n  }\n}",
    { 1: "One.", 2: "Two." },
  ],
  ["on a class", "struct A { //> One.\n  void f() { g(); }\n};", { 1: "One." }],
])("a remark %s", (_, text, expected) => {
  expect(remarksIn(text)).toEqual(expected);
});

test.each([
  ['a("//> no");'],
  ['a(R"x(\n)"\n//> no\n)x");'],
  ["/*\n//> no\n*/ a();"],
  ["// a //> no\na();"],
  ["// continued \\\n//> no\na();"],
  ["///> no\na();"],
  ["a();\n//> On nothing."],
  ["a(); //>"],
])("%j has none", (text) => {
  expect(hasRemarks(projectOf(text))).toBe(false);
});

test("each file has its own", () => {
  const files = [
    { name: "main.cpp", text: "a(); //> One." },
    { name: "list.h", text: "b(); //> Two." },
  ];
  const at = (file: string, line = 1) => remarkAt({ files, input: "" }, { file, line });
  expect([at("main.cpp"), at("list.h"), at("other.h"), at("list.h", 0)]).toEqual([
    "One.",
    "Two.",
    undefined,
    undefined,
  ]);
});

test("a lesson's remark is not said of a line that the student typed under it", () => {
  const lesson = projectOf("//> Leaks.\np = q;\n//> Ends.\nend();");
  const edited = projectOf("//> Leaks.\ndelete p;\np = q;\n//> Ends.\n  end();\nmine(); //> Mine.");
  const remarks = [2, 3, 5, 6].map((line) => remarkAt(edited, { line }, lesson));
  expect(remarks).toEqual([undefined, undefined, "Ends.", "Mine."]);
});
