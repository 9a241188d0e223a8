// Generated ownership programs give the output and verdict that clang++ gives. BATCHES=50 makes it 5,000 programs.
import { expect, test } from "vitest";
import { freshEngine } from "../support/engine";
import { compareBatch } from "./compare";

const firstSeed = Number(process.env.SEED ?? 1);
const seeds = Array.from({ length: Number(process.env.BATCHES ?? 1) }, (_, index) => firstSeed + index);

test.each(seeds)("batch %i agrees with clang++", async (seed) => {
  const { report } = await freshEngine();
  const { disagreements, verdicts } = await compareBatch(seed, report);
  expect(disagreements).toEqual([]);
  expect(new Set(verdicts).size).toBeGreaterThan(5);
});
