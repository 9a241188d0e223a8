export const median = (numbers: number[]) => numbers.toSorted((left, right) => left - right)[numbers.length >> 1];

/** The median milliseconds of each action. They take turns, so that a busy machine slows them alike. */
export function timeInTurns(rounds: number, actions: ((round: number) => void)[]) {
  const times = actions.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, action] of actions.entries()) {
      const start = performance.now();
      action(round);
      times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

export const figure = (number: number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

/** All that the page asks of the engine to show a new text. */
export function showResult(run) {
  const report = run.report();
  if (report.status !== "ok") throw new Error(`A benchmark program failed: ${JSON.stringify(report.diagnostics)}`);
  run.outline({});
  run.marks();
  run.snapshot(report.steps, {});
  return report;
}
