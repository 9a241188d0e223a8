import { expect, test } from "vitest";
import { applyEdits, diffOf, type Hunk, outputChange } from "../../text/difference";
import { Random } from "../differential/generator/random";

const shown = (lines) => lines.map(({ sign, number, text }) => `${number}${sign}${text.trimEnd()}`);

/** As `patch` would, and checking each line's number on the way. */
function patched(source: string, hunks: Hunk[]): string {
  const old = source.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const fresh: string[] = [];
  let taken = 0;
  for (const { oldStart, newStart, lines } of hunks) {
    expect(oldStart).toBeGreaterThan(taken);
    while (taken < oldStart - 1) fresh.push(old[taken++]);
    expect(newStart).toBe(fresh.length + 1);
    for (const { sign, number, text } of lines) {
      if (sign !== "+") expect([number, text]).toEqual([taken + 1, old[taken++]]);
      if (sign !== "-") fresh.push(text);
      if (sign === "+") expect(number).toBe(fresh.length);
    }
  }
  return [...fresh, ...old.slice(taken)].join("");
}

test("a diff of any edits, applied as a patch, gives the edited text", () => {
  const random = new Random(12);
  const text = (most: number) => random.times(0, most, () => random.pick(["a", "b ", "\n", "\n", "\t", "ж"])).join("");
  for (let round = 0; round < 500; round++) {
    const source = text(40);
    const cuts = random.times(2, 8, () => random.between(0, source.length)).sort((a, b) => a - b);
    const edits = cuts.flatMap((to, index) => (index % 2 ? { from: cuts[index - 1], to, text: text(4) } : []));
    expect(patched(source, diffOf(source, edits, round % 3))).toBe(applyEdits(source, edits));
  }
});

test("a new line removes none, and a reworded one says which words differ", () => {
  const source = "one\nvoid f(Node* n) {\nthree\n";
  const [inserted] = diffOf(source, [{ from: 3, to: 3, text: "\ntwo" }], 1);
  expect(shown(inserted.lines)).toEqual(["1 one", "2+two", "2 void f(Node* n) {"]);
  const [{ lines }] = diffOf(source, [{ from: 11, to: 18, text: "Node*& n" }], 0);
  expect(lines.map(({ text, changed }) => text.slice(...changed))).toEqual(["", "&"]);
});

test.each([
  ["1\n", "1\n", "The output is the same.", []],
  ["", "1\n", "It then prints:", ["1+1"]],
  ["1\n", "1\n2\n", "The output then goes on:", ["2+2"]],
  ["1\n2\n3\n", "1\n5\n3\n", "The output changes:", ["2-2", "2+5"]],
  ["1\n2\n", "1\n", "The output changes:", ["2-2"]],
])("the output %j becomes %j", (before, after, sentence, lines) => {
  const change = outputChange(before, after);
  expect([change.sentence, shown(change.lines), change.omitted]).toEqual([sentence, lines, 0]);
});

test("a long change of the output is cut, and no output needs no word", () => {
  expect(outputChange("", "x\n".repeat(100))).toMatchObject({ lines: { length: 6 }, omitted: 94 });
  expect(outputChange("", "")).toBeNull();
});
