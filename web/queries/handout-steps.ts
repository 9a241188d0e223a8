// Chooses the steps that are worth a picture. This runs beside the engine, so it draws nothing.

import type { Box, Run, Snapshot, ViewOptions } from "../engine/types";

const MOST_PICTURES = 60;
/** A long loop that changes nothing is not followed to its end. */
const MOST_LINES = 600;

function contentOf({ frames, heap }: Snapshot): string {
  const values = ({ id, state, count, weakCount, rows }: Box) => [
    [id, state, count, weakCount],
    rows.map(({ key, cells }) => [key, cells.map(({ text, arrow }) => [text, arrow?.kind, arrow?.box, arrow?.row])]),
  ];
  return JSON.stringify([...frames.filter((frame) => frame.rows.length > 0), ...heap].map(values));
}

/** One snapshot after each line that changed something. A run that is cut short still ends with its last step. */
export function handoutSteps(run: Run, options: ViewOptions): { snapshots: Snapshot[]; isCut: boolean } {
  const { steps, status } = run.report();
  const look = (step: number) => run.snapshot(step, { ...options, grain: "line" });
  const snapshots: Snapshot[] = [];
  let [step, shown] = [0, contentOf(look(0))];
  for (let lines = 0; step < steps && lines < MOST_LINES && snapshots.length < MOST_PICTURES; lines++) {
    step = run.neighbour(step, 1, "line");
    const snapshot = look(step);
    const content = contentOf(snapshot);
    if (content !== shown || (step === steps && status !== "ok")) snapshots.push(snapshot);
    shown = content;
  }
  const isCut = step < steps;
  return { snapshots: isCut ? [...snapshots, look(steps)] : snapshots, isCut };
}
