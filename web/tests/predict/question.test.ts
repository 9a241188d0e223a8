import { describe, expect, test } from "vitest";
import { blanksOf } from "../../predict/attempt";
import { hasQuestions } from "../../queries/has-questions";
import { freshEngine } from "../support/engine";
import { lessons } from "../support/programs";
import { questionsOf } from "./questions";

const { withRun } = await freshEngine();
const NODE = "struct Node { int value; Ptr<Node> next; };\n";
const RAW = "struct Node { Node* next; };\n";
const listOf = (length: number) =>
  `${NODE}Ptr<Node> head; for (int i = 0; i < ${length}; i++) head = new Node{i, head};\n`;
const lesson = (wanted: string) => lessons.find(({ name }) => name === wanted).code;
const ask = (source: string) => withRun(source, questionsOf);

/** "3: Node#1=2 a→Node#1 -Node#2" is a count, a link and a deletion on line 3. */
const briefly = (source: string) =>
  ask(source).map(({ kind, place, counters, links, objects }) =>
    [
      kind === "line" ? `${place.line}:` : `${kind} ${place.line}:`,
      ...counters.map(({ object, usedBy, answer }) => `${usedBy ?? object}=${answer}`),
      ...links.map(({ pointer, writtenAs, answer }) => `${writtenAs ?? pointer}→${answer}`),
      ...objects.filter(({ isDeleted }) => isDeleted).map(({ name }) => `-${name}`),
    ]
      .join(" ")
      .replaceAll("`", ""),
  );

describe("a question covers exactly its line", () => {
  test("one that does nothing to a count, an object or a link has none", () => {
    const source = `${NODE}auto a = make_shared<Node>();\nauto b = a;\nb->value = 1;\na.reset();\nb.reset();`;
    expect(briefly(source)).toEqual(["3: Node#1=2", "5: Node#1=1", "6: Node#1=0 -Node#1"]);
  });

  test("an assignment that changes nothing is asked about all the same", () => {
    expect(briefly(lesson("assignment")).slice(0, 3)).toEqual([
      "12: a→Note#1",
      "13: Note#2=2 Note#1=0 -Note#1",
      "14: b→Note#2",
    ]);
  });

  test("it ends where the destructor of a home-made pointer does", () => {
    expect(briefly(lesson("release-last")).slice(1)).toEqual([
      "45: Node#3=1",
      "46: Node#3=0 -Node#3",
      "47: Node#2=0 -Node#2",
    ]);
  });

  test("it does not stop inside a destructor, which would give the deletion away", () => {
    const source = "struct N {\n~N() {\ncout << 1;\n}\n};\nPtr<N> p = new N;\np = nullptr;";
    expect(briefly(source)).toEqual(["7: N#1=0 -N#1"]);
  });

  test("what the line itself makes is on offer, whether it goes or stays", () => {
    const source = `${NODE}Ptr<Node> a = new Node{1};\n{ Ptr<Node> t = new Node{2}; t->next = a; }\na = new Node{3};`;
    expect(briefly(source).slice(0, 2)).toEqual(["3: Node#1=1 -Node#2", "4: Node#1=0 -Node#1"]);
    expect(ask(source)[1].objects.at(-1)).toMatchObject({ name: "Node#3", isNew: true, isDeleted: false });
  });

  test("a loop on one line, and a statement on several, are asked about whole", () => {
    const source = `${listOf(2)}head = new Node{5,\nhead};\nwhile (head.raw()) head = head->next;`;
    const [statement, loop] = briefly(source);
    expect(statement).toBe("statement 3: Node#2=1");
    expect(loop).toMatch(/^5: .* -Node#1 -Node#2 -Node#3$/);
  });

  test("a member's default belongs to the line that makes the object", () => {
    const source = "struct N {\nint v = 3;\nint w = 4;\n};\nPtr<N> a = new N;\na = new N;";
    expect(briefly(source)).toEqual(["6: N#1=0 -N#1", "program 0: N#2=0 -N#2"]);
  });

  test.each(["Ptr<Node> b = a;", "{ Ptr<Node> b = a; }"])("a snippet's end is not put down to `%s`", (last) => {
    const [line, end] = briefly(`${NODE}Ptr<Node> a = new Node{1};\n${last}`);
    expect([line, end]).toEqual([expect.stringMatching(/^3: Node#1=[12]$/), "program 0: Node#1=0 -Node#1"]);
  });
});

describe("links", () => {
  test("they are named as the line writes them, and the obvious ones are left out", () => {
    const source = `${RAW}Node* a = new Node{};\nNode* b = new Node{a};\nNode* cur = nullptr;
cur = b;\ncur = cur->next;\ncur->next = b;\nb->next = nullptr;\ncur = b->next;\ndelete a;\ndelete b;`;
    expect(briefly(source)).toEqual([
      "5: cur→Node#2",
      "6: cur→Node#1",
      "7: cur->next→Node#2",
      "9: cur→null",
      "10: -Node#1",
      "11: -Node#2",
    ]);
    expect(blanksOf(ask(source)[2])[0].prompt).toBe("Where will `cur->next` (`Node#1.next`) point?");
  });

  test("a parameter, a move and a pointer to a variable are asked about", () => {
    const call = `${RAW}void f(Node* n) {\nn->next = nullptr;\n}\nNode* a = new Node{};\nf(a);`;
    expect(briefly(call)).toEqual(["call 6: n→Node#1"]);
    expect(briefly("auto a = make_unique<int>();\nauto b = move(a);")[0]).toBe("2: b→int#1 a→null");
    expect(briefly("int x, y;\nint* p = &y;")).toEqual(["2: p→y"]);
  });

  test("a pointer that counts nothing yet still has questions, and arithmetic has none", () => {
    expect(briefly(lesson("exercise"))).toEqual(["30: b→Note#1", "32: c→Note#2"]);
    expect([lesson("exercise"), "int x = 1;\nx++;"].map((source) => withRun(source, hasQuestions))).toEqual([
      true,
      false,
    ]);
  });
});

describe("choices are fair", () => {
  test.each([
    [12, "head = head->next;", 1],
    [10, "head = nullptr;", 10],
  ])("a list of %i offers every node for `%s`", (length, line, deleted) => {
    const [{ objects }] = ask(listOf(length) + line);
    expect(objects.map(({ name }) => name)).toEqual(Array.from({ length }, (_, index) => `Node#${index + 1}`));
    expect(objects.filter(({ isDeleted }) => isDeleted)).toHaveLength(deleted);
  });

  test("with too many to list, the question is how many", () => {
    expect(ask(`${listOf(30)}head = head->next->next;`)[0]).toMatchObject({ objects: [], deletions: 2 });
  });

  test("in a long list, a link's answer may have any place among its neighbours", () => {
    const source = `${RAW}Node* cur = nullptr; for (int i = 0; i < 100; i++) cur = new Node{cur};\nwhile (cur) {\ncur = cur->next;\n}`;
    const places = ask(source).map(({ links: [{ choices, answer }] }) =>
      choices.findIndex(({ name }) => name === answer),
    );
    expect(places).not.toContain(-1);
    expect(new Set(places.slice(20, 80)).size).toBeGreaterThan(15);
  });
});

test("two counters of one object are told apart, and its warning waits for the end", () => {
  expect(briefly(lesson("two-counters"))).toEqual(["11: a=1", "12: b=1", "13: b=0 a=0 -Note#1"]);
  withRun(lesson("two-counters"), (run) => {
    const { step, message } = run.report().diagnostics.find(({ severity }) => severity === "warning");
    const told = (hidesWarnings: boolean) => run.snapshot(step, { hidesWarnings }).sentence.includes(message);
    expect([told(false), told(true)]).toEqual([true, false]);
    expect(run.explanation(questionsOf(run)[1].from).join()).not.toContain(message);
  });
});
