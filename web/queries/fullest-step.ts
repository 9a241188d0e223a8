// Finds the step with the most to see, since a clean run ends with nothing left to draw. This runs beside the engine.

import type { Row, Run, Snapshot } from "../engine/types";
import { contentOf } from "./changes";

/** Only a run that leaves ghosts at every turn of a long loop needs so many. */
const MOST_LOOKS = 100;
/** After the last object is made, the next few lines usually link it in. */
const LINES_AFTER_PEAK = 8;

/** How far the start of a run is searched. */
const OPENING = { changes: 60, lines: 600 };

const isLasting = ({ isTemporary, isDestroyed }: Row) => !isTemporary && !isDestroyed;
/** `this`, or a lambda's own object: it has no type, as it is no variable. */
const isSelf = ({ type }: Row) => type === "";
const liveObjects = ({ heap }: Snapshot) => heap.filter((box) => box.kind === "object" && box.state === "live").length;
const arrows = ({ frames, heap }: Snapshot) =>
  [...frames, ...heap]
    .flatMap((box) => box.rows)
    .filter((row) => isLasting(row) && !isSelf(row) && row.cells.some((cell) => cell.arrow)).length;
const rows = ({ frames }: Snapshot) =>
  frames.flatMap((box) => box.rows).filter((row) => isLasting(row) && !isSelf(row)).length;

const byFullness = (a: Snapshot, b: Snapshot) =>
  liveObjects(a) - liveObjects(b) || arrows(a) - arrows(b) || rows(a) - rows(b);

/** Each object's birth, and how many objects can be alive then. The outline counts ghosts too, so it may be fewer. */
function birthsIn(run: Run) {
  const objects = run.outline({}).heap.filter(({ kind }) => kind === "object");
  const ascending = (a: number, b: number) => a - b;
  const ends = objects.map(({ last }) => last).sort(ascending);
  const steps = objects.map(({ first }) => first).sort(ascending);
  let ended = 0;
  return steps.map((step, index) => {
    while (ends[ended] < step) ended++;
    return { step, index, atMost: index + 1 - ended };
  });
}

/** A step at which the most objects are alive, found without looking at every step of a long run. */
function peakStep(run: Run): number {
  let open = birthsIn(run);
  let peak = { step: 0, live: 0 };
  let next = open.toSorted((a, b) => b.atMost - a.atMost).at(0);
  for (let looks = 0; next && looks < MOST_LOOKS; looks++) {
    const { step, index } = next;
    const live = liveObjects(run.snapshot(step, {}));
    if (live > peak.live) peak = { step, live };
    // Each later birth adds one at most.
    open = open.filter(
      (birth) => birth.atMost > peak.live && (birth.index < index || live + birth.index - index > peak.live),
    );
    next = open.at(open.length / 2);
  }
  return peak.step;
}

/** The first lines that change something. */
function openingChanges(run: Run): Snapshot[] {
  const changes: Snapshot[] = [];
  let before = run.snapshot(0, {});
  for (let lines = 0; lines < OPENING.lines && changes.length < OPENING.changes; lines++) {
    const step = run.neighbour(before.step, 1, "line");
    if (step === before.step) break;
    const snapshot = run.snapshot(step, {});
    if (contentOf(snapshot) !== contentOf(before)) changes.push(snapshot);
    before = snapshot;
  }
  return changes;
}

/** It is the end of a line, so that no operation is caught half done. */
export function fullestStep(run: Run): number {
  const candidates: Snapshot[] = [];
  let step = Math.max(peakStep(run) - 1, 0);
  for (let lines = 0; lines < LINES_AFTER_PEAK; lines++) {
    step = run.neighbour(step, 1, "line");
    candidates.push(run.snapshot(step, {}));
  }
  // Of equals the last wins, so a line that changed something is preferred to one that merely follows the peak.
  return [...candidates.reverse(), ...openingChanges(run)].sort(byFullness).at(-1)?.step ?? 0;
}
