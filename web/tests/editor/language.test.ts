import { readdirSync, readFileSync } from "node:fs";
import { ensureSyntaxTree, getIndentation } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { highlightLines } from "../../editor/highlight";
import { cppLanguage } from "../../editor/language";
import { projectPath } from "../support/paths";

const coloured = (source: string, kind: string) =>
  highlightLines(source).flatMap((line) =>
    line.flatMap((token) => (token.class === `token-${kind}` ? token.text : [])),
  );

test.each([
  ["type", "struct Node { Node *next; vector<Item> all; };", ["Node", "Node", "vector"]],
  ["type", "std::string name = make_shared<int>(a * b).size; Tree* root;", ["std", "string", "Tree"]],
  ["type", "for (int i = 0; i < n && n > 0; i++) p->string = x;", []],
  ["keyword", "#include <new>\nint iffy = sizeof(int);", ["#include", "int", "sizeof", "int"]],
  [
    "string",
    `#include <new>\nf("a\\"//", '"', R"x(a)"\nb)x", 1 < 2);`,
    ["<new>", '"a\\"//"', `'"'`, 'R"x(a)"', 'b)x"'],
  ],
  ["number", "x1 = 1'000 + 1e-3f + 0xFFu + nullptr;", ["1'000", "1e-3f", "0xFFu", "nullptr"]],
  ["comment", 'a; /* "b\n\nc */ d; // e', ['/* "b', "c */", "// e"]],
])("each %s of %j is coloured", (kind, source, expected) => {
  expect(coloured(source, kind)).toEqual(expected);
});

/** The lines that the editor would indent otherwise than they are, if each were typed after those above it. */
function misplacedLines(doc: string): string[] {
  const state = EditorState.create({ doc, extensions: cppLanguage });
  ensureSyntaxTree(state, doc.length, 10_000);
  return doc.split("\n").filter((text, index) => {
    const wanted = getIndentation(state, state.doc.line(index + 1).from);
    return text.trim() !== "" && wanted !== null && wanted !== text.search(/\S/);
  });
}

test("a new line is indented by what is open above it", () => {
  const program = `#define OPEN {
template <typename T>
class List {
public:
  List(int a,
       int b)
    : size(a) {
    if (a)
      for (;;)
        f("{", '(');  // {
    else
    {
      cout << a
        << b;
    }
    switch (a) {
      case 1:
        break;
      default:
        g([] {
          return 1;
        });
    }
  }
private:
  int size;
};`;
  expect(misplacedLines(program)).toEqual([]);
});

test("a block keeps the width of indentation that its first line has", () => {
  expect(misplacedLines("int main() {\n    int a;\n    int b;\n}")).toEqual(["    int a;"]);
});

test("colouring keeps each lesson's text", () => {
  for (const name of readdirSync(projectPath("examples")).filter((name) => name.endsWith(".cpp"))) {
    const source = readFileSync(projectPath(`examples/${name}`), "utf8");
    const lines = highlightLines(source).map((line) => line.map(({ text }) => text).join(""));
    expect(lines.join("\n")).toBe(source);
  }
});
