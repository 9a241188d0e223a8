// Lanes, "Why is it alive?" and the picture are views of one run, so they must agree at every step.
import { expect, test } from "vitest";
import { freshEngine } from "../support/engine";
import { lessons, readCases } from "../support/programs";
import { faultsOfLifetimes } from "./lanes";

const ONE_CASE_IN = 16;
const MOST_STEPS = 150;

const { withRun } = await freshEngine();

/** A student's own pointer may count wrongly, or in a way of its own. */
function faultsOf(name: string, program, reword = undefined): string[] {
  const source = program.files?.map(({ text }) => text).join("") ?? program;
  const judge = (run) => {
    const { status, diagnostics } = run.report();
    const isSound = status === "ok" && (diagnostics.length === 0 || !name.endsWith(".cpp"));
    // Until `main` gives up a count that it holds by hand, that count has no owner.
    const countsByHand = /int main[\s\S]*->release\(\)/.test(source);
    const countsTruly = !countsByHand && (isSound || !/operator(->|\*|=)|class Ptr\b/.test(source));
    return Array.from(faultsOfLifetimes(run, countsTruly, reword), (fault) => `${name}: ${fault}`);
  };
  return withRun(program, judge, MOST_STEPS);
}

test("in every lesson, each lane and each answer is true of the picture", () => {
  expect(lessons.flatMap(({ name, code }) => faultsOf(name, code).slice(0, 2))).toEqual([]);
});

test("and in a sample of the case files", () => {
  const sample = readCases()
    .filter(({ source }) => /\bnew\b|make_|malloc/.test(source))
    .filter((_, index) => index % ONE_CASE_IN === 0);
  expect(sample.flatMap(({ name, project }) => faultsOf(name, project).slice(0, 2))).toEqual([]);
});

test.each([
  ["a raw pointer as an owner", "`head` → ", "`raw` → ", /`raw` does not lead to/],
  ["a link that leads elsewhere", "`head` → ", "`other` → ", /`other` does not lead to/],
  [
    "a chain that is not the shortest",
    "`last` owns it.",
    "A chain of owners leads to it: `head` → `N#1.next` → `N#2`.",
    /has a chain of 1/,
  ],
  ["an owner that is denied", "`head` owns it.", "No smart pointer owns it.", /is owned from a variable/],
])("the judge catches %s", (_, truth, lie, fault) => {
  const source = `struct N { shared_ptr<N> next; };
auto head = make_shared<N>();
shared_ptr<N> other;
N* raw = head.get();
head->next = make_shared<N>();
auto last = head->next;
int end = 0;`;
  expect(faultsOf("lie", source, (why) => why.replace(truth, lie)).join("\n")).toMatch(fault);
});
