// Whoever breaks one line of a correct program knows which function is guilty, and the verdict must lead there.
import { beforeAll, describe, expect, test } from "vitest";
import { hasBadFix, type Judged, judgeProgram, totalsOf } from "./judge";
import { readSet, SETS } from "./mutants";

describe.each(SETS)("the %s set", (set) => {
  let judged: Judged[];
  beforeAll(() => {
    judged = readSet(set).flatMap((program) => judgeProgram(program));
  });

  test("has 300 mistakes that fault or leak off the broken line", () => {
    expect(totalsOf(judged).offBrokenLine).toBeGreaterThanOrEqual(300);
  });

  test("85% of the verdicts name a line in the broken function", () => {
    expect(totalsOf(judged).rate).toBeGreaterThanOrEqual(0.85);
  });

  test("every fix that is offered brings back the correct output", () => {
    expect(judged.filter(hasBadFix).map(({ mutant }) => mutant.id)).toEqual([]);
  });
});
