// Every right answer is checked against the pictures before and after its line. Those are drawn from memory, and the
// answers come from the ledger.
import { expect, test } from "vitest";
import { blanksOf } from "../../predict/attempt";
import { makeBatch } from "../differential/generator/batch";
import { Random } from "../differential/generator/random";
import { freshEngine } from "../support/engine";
import { lessons, unusualCases } from "../support/programs";

const { withRun } = await freshEngine();
const MOST_STEPS = 400;

/** Relinks raw nodes at random, one statement a line. It never follows a null, and frees nothing until the end. */
function relinking(random: Random): string {
  const names = ["a", "b", "c", "d"];
  const place = () => random.pick(names) + random.pick(["", "->next", "->next->prev", "->prev"]);
  return `struct Node { Node* next = this; Node* prev = this; };
Node* after(Node* n) {
  return n->next;
}
Node* all[] = {new Node, new Node, new Node, new Node};
${names.map((name, index) => `Node* ${name} = all[${index}];`).join("\n")}
${random.times(15, 25, () => `${place()} = ${random.chance(0.2) ? `after(${place()})` : place()};`).join("\n")}
for (Node* one : all) delete one;
a = nullptr;`;
}

const livingIn = ({ heap }) =>
  heap.filter(({ kind, state, isThrown }) => kind === "object" && state !== "deleted" && !isThrown);

/** The row that a name such as `cur` or `Node#2.next` stands for; undefined for a longer way than that. */
function rowNamed({ frames, heap }, name: string) {
  const [, object, field] = /^`(?:([^`.]+#\d+)\.)?(\w+)`$/.exec(name) ?? [];
  const boxes = object ? heap.filter(({ title }) => title === object) : frames.toReversed();
  return boxes.flatMap(({ rows }) => rows).find((row) => row.depth === 0 && row.name === field && row.cells.length > 0);
}

function targetOf({ frames, heap }, { cells: [{ arrow, isNull }] }) {
  if (!arrow) return isNull ? "null" : undefined;
  const box = [...frames, ...heap].find(({ id }) => id === arrow.box);
  return box.kind === "frame" ? box.rows.find(({ key }) => key === arrow.row).name : box.title;
}

/** Checks each line of a run, and counts what it has checked. */
function judge(run, checked, isOneStatementALine: boolean) {
  const end = Math.min(run.report().steps, MOST_STEPS);
  for (let before = run.snapshot(0, {}); before.step < end; ) {
    const { until, question } = run.nextLine(before.step);
    const after = run.snapshot(until, {});
    const where = `step ${before.step}, line ${question?.place.line}`;
    const remaining = livingIn(after).map(({ id }) => id);
    const gone = livingIn(before).filter(({ id }) => !remaining.includes(id));
    if (gone.length > 0) expect(question, `no question at ${where}`).toBeDefined();

    for (const { box, answer } of question?.counters ?? []) {
      expect(after.heap.find(({ id }) => id === box)?.count ?? 0, where).toBe(answer);
      checked.counts++;
    }
    for (const { pointer, choices, answer } of question?.links ?? []) {
      expect(
        choices.filter(({ name }) => name === answer),
        where,
      ).toHaveLength(1);
      const row = rowNamed(after, pointer);
      if (!row) continue;
      expect(targetOf(after, row), `${pointer} at ${where}`).toBe(answer);
      checked.links++;
    }
    if (question?.objects.length > 0) {
      const offered = question.objects.filter(({ isNew }) => !isNew).map(({ box }) => box);
      expect(offered, where).toEqual(livingIn(before).map(({ id }) => id));
      for (const { box, isDeleted } of question.objects) expect(remaining.includes(box), where).toBe(!isDeleted);
      checked.deletions += gone.length;
    } else {
      expect(question?.deletions ?? 0, where).toBeGreaterThanOrEqual(gone.length);
    }
    if (question) {
      const prompts = blanksOf(question).map(({ prompt }) => prompt);
      expect(new Set(prompts).size, where).toBe(prompts.length);
    }
    if (question?.kind === "line" && !question.isCutShort) {
      // Whatever runs on another line has been called from this one.
      const steps = run.summaries(before.step + 1, until - before.step);
      const isOnLine = ({ place }) => place.line === question.place.line;
      const outermost = Math.min(...steps.map(({ depth }) => depth));
      const strays = steps.filter((step) => step.depth === outermost && !isOnLine(step));
      if (steps.some((step) => step.depth === outermost && isOnLine(step))) expect(strays, where).toEqual([]);
      if (isOneStatementALine) expect(run.summaries(until + 1, 1).filter(isOnLine), where).toEqual([]);
    }
    before = after;
  }
}

function judgeAll(programs: { name: string; source: string }[], isOneStatementALine = false) {
  const checked = { counts: 0, links: 0, deletions: 0 };
  for (const { name, source } of programs) {
    try {
      withRun(source, (run) => judge(run, checked, isOneStatementALine));
    } catch (error) {
      throw new Error(`In ${name}`, { cause: error });
    }
  }
  return checked;
}

test("in the lessons", () => {
  const checked = judgeAll(lessons.map(({ name, code }) => ({ name, source: code })));
  expect(Math.min(checked.counts, checked.deletions)).toBeGreaterThan(50);
});

test("with jumps, statement expressions, arrays of variable length and virtual bases", () => {
  expect(judgeAll(unusualCases()).counts).toBeGreaterThan(10);
});

test("in generated programs with owners", () => {
  const checked = judgeAll(makeBatch(202, 30).programs);
  expect(Math.min(checked.counts, checked.links, checked.deletions)).toBeGreaterThan(30);
});

test("in generated programs with raw links", () => {
  const random = new Random(303);
  const programs = Array.from({ length: 15 }, (_, index) => ({
    name: `relinking ${index}`,
    source: relinking(random),
  }));
  const checked = judgeAll(programs, true);
  expect(checked.links).toBeGreaterThan(200);
});
