// The judge itself: a wrong range or a generous score would flatter the verdicts.
import { describe, expect, test } from "vitest";
import { scoreVerdict } from "./judge";
import { mutantsOf } from "./mutants";

const source = `struct Node {
  Node* prev = nullptr;
  Node* next = nullptr;
  ~Node() { delete next; }
};

void link(Node*& last, Node* node) {
  node->prev = last;
  if (last != nullptr) {
    last->next = node;
  }
  last = node;
}

int main() {
  Node* last = nullptr;
  link(last, new Node);
  delete last;
}
`;
const mutants = mutantsOf({ name: "list", source });
const mutantCalled = (id: string) => mutants.find((mutant) => mutant.id === `list:${id}`);

describe("a mutant", () => {
  test.each([
    ["2:drop-initialiser", "  Node* prev;", 2, 2],
    ["4:drop-statement", "  ~Node() {}", 4, 4],
    ["7:drop-reference", "void link(Node* last, Node* node) {", 7, 13],
    ["10:sibling-field", "    last->prev = node;", 7, 13],
  ])("%s knows its guilty lines", (id, text, first, last) => {
    const { source, broken, guilty } = mutantCalled(id);
    expect(source.split("\n")[broken.first - 1]).toBe(text);
    expect(guilty).toEqual({ first, last });
  });

  test("leaves main as it was, on the same lines", () => {
    const main = (text: string) => text.split("\n").slice(14);
    for (const mutant of mutants) expect(main(mutant.source)).toEqual(main(source));
  });
});

describe("with line 10 broken", () => {
  const diagnostic = (severity: string, [line, ...notes]: number[]) => ({
    severity,
    line,
    notes: notes.map((line) => ({ line })),
  });
  const score = (status: string, diagnostics: object[], isCreation = () => false) =>
    scoreVerdict(mutantCalled("10:drop-statement"), { status, diagnostics }, isCreation);

  test.each([
    ["fault", [10, 8], "apart"],
    ["fault", [18, 7], "named"],
    ["fault", [18, 17], "missed"],
    ["fault", [12, 12], "missed"],
    ["leak", [10], "named"],
    ["leak", [12, 12], "missed"],
  ])("a %s that names the lines %j is %s", (status, lines, outcome) => {
    expect(score(status, [diagnostic("error", lines)]).outcome).toBe(outcome);
  });

  test("a warning counts, and a second error does not", () => {
    const error = diagnostic("error", [18]);
    expect(score("leak", [diagnostic("warning", [17, 8]), error])).toMatchObject({ outcome: "named", lineCount: 3 });
    expect(score("leak", [error, diagnostic("error", [17, 8])])).toMatchObject({ outcome: "missed", lineCount: 1 });
  });

  test("a note on a creation counts in one rate only", () => {
    const scored = score("leak", [diagnostic("error", [18, 8])], () => true);
    expect(scored).toMatchObject({ outcome: "named", isNamedWithoutCreation: false });
  });
});
