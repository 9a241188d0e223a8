// How time and memory grow with a run.
import { Random } from "../differential/generator/random";
import { freshEngine } from "../support/engine";
import { churn, longList, loopWithCall, manyFunctions } from "./programs";
import { figure, showResult, timeInTurns } from "./timing";

const MEGABYTE = 1e6;

const GROWING = [
  { what: "steps", program: loopWithCall, size: 15_000 },
  { what: "objects", program: longList, size: 2_000 },
  { what: "source", program: manyFunctions, size: 150 },
];

async function peakBytes(source: string) {
  const { withRun, bytes } = await freshEngine();
  withRun(source, showResult);
  return bytes();
}

export async function measureScaling() {
  const rows = [];
  for (const { what, program, size } of GROWING) {
    const sources = [program(size), program(10 * size)];
    const { withRun } = await freshEngine();
    const [small, large] = timeInTurns(
      9,
      sources.map((source) => () => withRun(source, showResult)),
    );
    const [less, more] = [await peakBytes(sources[0]), await peakBytes(sources[1])];
    rows.push({
      what: `Ten times the ${what}`,
      measured:
        `${figure(small)} to ${figure(large)} ms: ${figure(large / small)} times; ` +
        `${figure(less / MEGABYTE)} to ${figure(more / MEGABYTE)} MB: ${figure(more / less)} times`,
      target: "12 times each",
      holds: large / small <= 12 && more / less <= 12,
    });
  }
  return rows;
}

/** The text of `program` that takes just under that many steps. */
export async function withSteps(program: (turns: number) => string, steps: number) {
  const { report } = await freshEngine();
  const [few, more] = [100, 200].map((turns) => report(program(turns)).steps);
  return program(100 + Math.floor(((steps - few) * 100) / (more - few)));
}

export async function measureJumps() {
  const rows = [];
  for (const [what, program] of Object.entries({
    calls: loopWithCall,
    allocations: churn,
  })) {
    const [short, long] = [await withSteps(program, 10_000), await withSteps(program, 1_000_000)];
    const megabytes = (await peakBytes(long)) / MEGABYTE;
    const { withRun } = await freshEngine();
    const random = new Random(1);
    const jumping = (run) => {
      const { steps } = showResult(run);
      return () => run.snapshot(random.between(0, steps), {});
    };
    const [near, far] = withRun(short, (one) =>
      withRun(long, (other) => timeInTurns(1001, [jumping(one), jumping(other)])),
    );
    rows.push({
      what: `1,000,000 steps of ${what}`,
      measured: `${figure(megabytes)} MB; a jump ${figure(far)} ms, ${figure(near)} ms in 10,000: ${figure(far / near)} times`,
      target: "128 MB; 3 times",
      holds: megabytes <= 128 && far / near <= 3,
    });
  }
  return rows;
}
