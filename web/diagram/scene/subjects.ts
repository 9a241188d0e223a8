import type { Box, Snapshot } from "../../engine/types";
import { type Rect, union } from "../geometry";
import { LINE } from "../layout/metrics";
import type { Placement } from "./model";

/** Of a taller box, only the rows that changed need to be in view. */
const TALLEST_IN_FOCUS = 6 * LINE;

const cellsOf = (box: Box) => box.rows.flatMap((row) => row.cells);

export const hasChanged = (box: Box) => box.changed || box.rows.some((row) => row.cells.some((cell) => cell.changed));

export const targetsOf = (box: Box) => cellsOf(box).flatMap((cell) => cell.arrow?.box ?? []);

/** The ids of the boxes that a step is about, most important first. */
export function subjectsOf({ frames, heap, count, deleted }: Snapshot): string[] {
  const changed = [...heap, ...frames.toReversed()].filter(hasChanged);
  const isFrame = (box: Box) => box.kind === "frame";
  const newTargets = changed.flatMap(cellsOf).flatMap((cell) => (cell.changed && cell.arrow?.box) || []);
  return [
    ...heap.filter((box) => box.atFault).map((box) => box.id),
    ...[deleted?.box, count?.box, count?.objectBox].filter((id) => id !== undefined),
    ...changed.filter((box) => !isFrame(box)).map((box) => box.id),
    ...newTargets,
    ...changed.filter(isFrame).map((box) => box.id),
  ];
}

/**
 * Where the subjects are. A step that changes nothing is about what has leaked, or where the cursors stand. The running
 * call comes along if it fits.
 */
export function focusOf({ shown, foldOf, boxes, cursors }: Placement, subjects: string[]): Rect[] {
  const leaked = boxes.filter(({ box }) => box.state === "leaked" && boxes[0].box.kind !== "frame");
  const running = boxes.findLast(({ box }) => box.kind === "frame");
  const ids = [...subjects, ...leaked.map(({ box }) => box.id), ...cursors.map(({ arrow }) => arrow.box)];
  if (running && ids.length > 0) ids.push(running.box.id);
  return ids.flatMap((id) => {
    const placed = shown.get(id);
    if (!placed || placed.rect.height <= TALLEST_IN_FOCUS) return (placed ?? foldOf.get(id))?.rect ?? [];
    const changed = placed.rows.filter(({ row }) => row.cells.some((cell) => cell.changed)).map(({ rect }) => rect);
    return changed.length > 0 && !placed.box.changed
      ? changed.reduce(union)
      : { ...placed.rect, height: TALLEST_IN_FOCUS };
  });
}
