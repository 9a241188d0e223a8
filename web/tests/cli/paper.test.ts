// Handouts, and figures for print and for exams.
import { describe, expect, test } from "vitest";
import { renderSvg } from "../../diagram/export/svg";
import { handoutSteps } from "../../queries/handout-steps";
import { command } from "../support/command";
import { freshEngine } from "../support/engine";

const { withRun } = await freshEngine();

const CYCLE = `struct Node { Ptr<Node> next; };
Ptr<Node> a = new Node;
int unrelated = 1;
a->next = a;  //> It owns \`itself\`.
cout << "out"; cerr << "<err>";
`;

const listOf = (length: number) => `struct Node { int value; Ptr<Node> next; };
Ptr<Node> head;
for (int i = 0; i < ${length}; i++) {
  Ptr<Node> n = new Node{i};
  n->next = head;
  head = n;
}
while (head) head = head->next;`;

describe("a handout", () => {
  const choose = (source: string, range?) => withRun(source, (run) => handoutSteps(run, {}, range));
  const linesOf = (source: string) => choose(source).parts.map((part) => part.place?.line);
  const deletedIn = ({ parts }) =>
    parts.flatMap(({ heap = [] }) => heap.filter(({ kind, state }) => kind === "object" && state === "deleted"));

  test("has the lines that change ownership, and not those that count, print or walk along", () => {
    const raw = `struct Node { int value; Node* next; };
Node* head = new Node{1};
head->next = new Node{2};
for (Node* p = head; p; p = p->next) cout << p->value++;
Node* second = head->next;
head->next = nullptr;
delete second;
delete head;
delete new int;`;
    expect(linesOf(raw)).toEqual([2, 3, 6, 7, 8, 9]);
    const moved = "auto a = make_unique<int>(1);\nPtr<int> none;\n*a = 2;\nauto b = std::move(a);\nb.reset();";
    expect(linesOf(moved)).toEqual([1, 4, 5]);
  });

  test("has the fault, and with no heap the lines that change a value", () => {
    expect(linesOf("int* p = new int;\nint* q = p;\ndelete p;\n*q = 1;")).toEqual([1, 3, 4]);
    expect(linesOf("int main() {\nint x = 1;\nif (x > 1) x = 5;\nx = 2;\n}")).toEqual([2, 4, 5]);
  });

  test("of a loop that is thinned shows every deletion, and names the steps that it leaves out", () => {
    const handout = choose(listOf(12));
    expect(new Set(deletedIn(handout).map(({ title }) => title)).size).toBe(12);
    expect(handout.isThinned).toBe(true);
    const gap = handout.parts.findIndex((part) => "from" in part);
    const [before, left, after] = handout.parts.slice(gap - 1);
    expect(left).toEqual({ from: before.step + 1, to: after.step - 1 });

    const rest = choose(listOf(12), left);
    expect(rest.isThinned).toBe(false);
    expect([rest.parts[0].from, rest.parts.at(-1).to]).toEqual([1, withRun(listOf(12), (run) => run.report().steps)]);
    for (const { step } of rest.parts.slice(1, -1)) expect(step).toSatisfy((one) => left.from <= one && one <= left.to);
  });

  test("finds a deletion between two long loops", () => {
    const idle = "for (int i = 0; i < 2000; i++) {}";
    const handout = choose(`int* p = new int;\n${idle}\ndelete p;\n${idle}`);
    expect([deletedIn(handout).length, handout.isThinned]).toEqual([1, true]);
  });

  test("has remarks, the Collector's marks and both streams, and ends with the verdict", async () => {
    const { stdout } = await command(["handout", "-", "--collector"], CYCLE);
    expect(stdout).toMatch(/remark">It owns <code>itself.*>reached<.*At the end of the program.*>garbage</s);
    expect(stdout).toMatch(/<pre>out<.*Standard error.*&lt;err>.*Verdict: 1 object leaked.*What to do/s);
    expect(stdout).not.toMatch(/Line [03]<|Line 0|left out/);
  });

  test("takes a range of lines, and refuses one that is backwards", async () => {
    const { stdout } = await command(["handout", "-", "--from", "4", "--to", "4"], CYCLE);
    expect(stdout.match(/<h2>(Line \d|Verdict)|are left out/g).join()).toBe(
      "are left out,<h2>Line 4,are left out,<h2>Verdict",
    );
    const backwards = await command(["handout", "-", "--from", "4", "--to", "2"], CYCLE);
    expect(backwards).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--from") });
  });
});

describe("a figure", () => {
  /** Of the step after the first line that is marked `// here`. */
  const figure = (source: string, options) =>
    withRun(source, (run) => {
      const step = run.stepAt({ line: source.split("// here")[0].split("\n").length });
      return renderSvg(run.outline({}), run.snapshot(step, {}), { caption: true, ...options });
    });
  const wordsOf = (svg: string) => svg.match(/(?<=>)[^<]+|data-(count|arrow|cursor)="[^"]*"/g);

  test("in print is black on white, and its boxes differ by their borders", async () => {
    const source = `${CYCLE}a = new Node;\nint* gone = new int;\ndelete gone;\nint x;`;
    const { stdout } = await command(["svg", "-", "--theme", "print", "--at", "8"], source);
    expect(new Set(stdout.match(/(?<=(fill|stroke)=")[^"]*/g))).toEqual(new Set(["#000", "#fff", "none"]));
    const borders = ["live", "deleted", "leaked"].map(
      (state) => new RegExp(`"object"[^>]*data-state="${state}".*?<rect [^>]*fill="none"([^>]*)`).exec(stdout)[1],
    );
    expect(new Set(borders).size).toBe(3);
  });

  const HOME_MADE = `struct Node { int uses = 0; };
template <class T> struct P {
  T* p;
  P(T* p) : p(p) { ++p->uses; }
  P(const P& other) : p(other.p) { ++p->uses; }
  ~P() { if (--p->uses == 0) delete p; }
  T* operator->() { return p; }
};`;

  test.each([
    ["Ptr", (target) => `Ptr<int> a = new int(0), b = new int(0);\nPtr<int> c = ${target}; // here`],
    [
      "weak_ptr",
      (target) => `auto a = make_shared<int>(), b = make_shared<int>();\nweak_ptr<int> c = ${target}; // here`,
    ],
    [
      "a count in the object",
      (target) => `${HOME_MADE}\nP<Node> a = new Node, b = new Node;\nP<Node> c = ${target}; // here`,
    ],
  ])("with %s, a blank one is the same whichever the answer", (_, programWith) => {
    const both = (blank) => ["a", "b"].map((target) => wordsOf(figure(programWith(target), { blank })));
    const [one, other] = both(["counts", "arrows"]);
    expect(one).toEqual(other);
    for (const part of ["counts", "arrows"]) {
      const [first, second] = both([part]);
      expect(first).not.toEqual(second);
    }
    expect(both(["counts"])[0].join()).not.toMatch(/data-count|(count|uses is) \d/);
  });

  test("with blank arrows has no cursor, no null and no word of what dangles", () => {
    const source = `struct Node { Node* next; };
Node* head = new Node{new Node{new Node{}}};
Node* cursor = head->next;
Node* gone = new Node{};
delete gone; // here`;
    const tellTale = /data-arrow|data-cursor|→|points|null|dangl/g;
    expect(new Set(figure(source, {}).match(tellTale)).size).toBe(6);
    expect(figure(source, { blank: ["arrows"] }).match(tellTale)).toBeNull();
  });

  test("takes both blanks in either form, and names them for a wrong one", async () => {
    const draw = (...blanks: string[]) => command(["svg", "-", ...blanks.flatMap((part) => ["--blank", part])], CYCLE);
    const { stdout } = await draw("arrows", "counts");
    expect(stdout).toContain("fill in the counts and the arrows");
    expect((await draw("counts,arrows")).stdout).toBe(stdout);
    expect(await draw("count")).toMatchObject({ status: 2, stderr: expect.stringContaining("counts, arrows") });
  });
});
