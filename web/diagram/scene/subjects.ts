import type { Box, Snapshot } from "../../engine/types";

const cellsOf = (box: Box) => box.rows.flatMap((row) => row.cells);

export const hasChanged = (box: Box) => box.changed || box.rows.some((row) => row.cells.some((cell) => cell.changed));

export const targetsOf = (box: Box) => cellsOf(box).flatMap((cell) => cell.arrow?.box ?? []);

/** The ids of the boxes that a step is about, most important first. */
export function subjectsOf({ frames, heap, count, deleted }: Snapshot): string[] {
  const boxes = [...heap, ...frames.toReversed()];
  const changed = boxes.filter(hasChanged);
  const newTargets = changed.flatMap(cellsOf).flatMap((cell) => (cell.changed && cell.arrow?.box) || []);
  return [
    ...boxes.filter((box) => box.atFault).map((box) => box.id),
    ...[deleted?.box, count?.box].filter((id) => id !== undefined),
    ...changed.map((box) => box.id),
    ...newTargets,
  ];
}
