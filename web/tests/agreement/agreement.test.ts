// Sentences, cards and the picture are views of one run, so they must agree at every step.
import { expect, test } from "vitest";
import { makeBatch } from "../differential/generator/batch";
import { freshEngine } from "../support/engine";
import { lessons, unusualCases } from "../support/programs";
import { Judge } from "./judge";

const SEED = Number(process.env.SEED ?? 301);
const BATCHES = Number(process.env.BATCHES ?? 1);
const PROGRAMS_IN_A_BATCH = 4;
/** Only those about long lists have more. */
const MOST_STEPS_OF_A_LESSON = 300;

const { withRun } = await freshEngine();

function expectAgreement(judge: Judge) {
  expect(judge.faults.slice(0, 20)).toEqual([]);
  expect(judge.shareChecked).toBeGreaterThan(0.95);
}

test("in every lesson, each sentence and card is true of memory", () => {
  const judge = new Judge();
  for (const { name, code } of lessons) {
    const hear = (run) => judge.hear(name, code, run, run.report().status === "ok" || !/class Ptr\b/.test(code));
    withRun(code, hear, MOST_STEPS_OF_A_LESSON);
  }
  expectAgreement(judge);
});

test("and with jumps, statement expressions, arrays of variable length and virtual bases", () => {
  const judge = new Judge();
  for (const { name, source } of unusualCases())
    withRun(source, (run) => judge.hear(name, source, run), MOST_STEPS_OF_A_LESSON);
  expectAgreement(judge);
});

test.each(Array.from({ length: BATCHES }, (_, batch) => SEED + batch))("and in the programs of seed %i", (seed) => {
  const judge = new Judge();
  for (const { name, source } of makeBatch(seed, PROGRAMS_IN_A_BATCH).programs)
    withRun(source, (run) => judge.hear(name, source, run));
  expectAgreement(judge);
});

test.each([
  ["a wrong count", "from 1 to 2", "from 1 to 3", /false: .*from 1 to 3/],
  ["a wrong pointer", "`second` is a copy", "`other` is a copy", /false: .*`other` is a copy/],
  ["a deletion that never was", "`int#1`, so the object", "`int#2`, so the object", /false: .*`int#2`, so the object/],
  ["a form that it does not know", "is a copy of", "takes after", /unknown: .*takes after/],
])("the judge catches %s", (_, truth, lie, fault) => {
  const source = "Ptr<int> first = new int;\nstatic Ptr<int> other = new int;\nPtr<int> second = first;";
  const judge = new Judge((sentence) => sentence.replace(truth, lie));
  withRun(source, (run) => judge.hear("lie", source, run));
  expect(judge.faults[0]).toMatch(fault);
});
