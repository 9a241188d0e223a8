import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { firstError, verdictOf } from "../support/programs";
import { makeBatch } from "./generator/batch";
import { judge, RESULTS } from "./oracle";

const BATCH_SIZE = 100;

const lines = (text: string, pattern: RegExp) => text.split("\n").filter((line) => pattern.test(line)).length;

function disagreement(report, expected) {
  const verdict = verdictOf(report);
  if (verdict !== expected.verdict) return `${verdict} for ${expected.verdict}. ${firstError(report)?.message ?? ""}`;
  if (report.stdout !== expected.stdout) {
    const [have, want] = [report.stdout.split("\n"), expected.stdout.split("\n")];
    const line = have.findIndex((text, index) => text !== want[index]);
    return `output line ${line + 1} is "${have[line]}" for "${want[line]}"`;
  }
  // Every Node and Leaf says when it is made and when it ends.
  const leaked = report.leaks.filter(({ type }) => type === "Node" || type === "Leaf").length;
  const undestroyed = lines(expected.stdout, /^Node /) - lines(expected.stdout, /^~Node /);
  return verdict === "leak" && leaked !== undestroyed ? `${leaked} leaked nodes for ${undestroyed}` : undefined;
}

/** Runs a batch with `run`, which gives a report. Each program on which clang++ disagrees is saved in RESULTS. */
export async function compareBatch(seed: number, run: (source: string) => unknown) {
  const batch = makeBatch(seed, BATCH_SIZE);
  const expected = await judge(batch);
  const disagreements = [];
  for (const [index, { name, source }] of batch.programs.entries()) {
    const why = disagreement(await run(source), expected[index]);
    if (!why) continue;
    const file = join(RESULTS, `${name}.cpp`);
    writeFileSync(file, source);
    disagreements.push(`${file}: ${why}`);
  }
  return { disagreements, verdicts: expected.map(({ verdict }) => verdict) };
}
