// A figure for an exam. What is asked for is taken out of the snapshot itself, so that nothing which is drawn or
// described from it can give the answer away.

import type { Box, Cell, Snapshot } from "../engine/types";

export const BLANKS = ["counts", "arrows"] as const;
export type Blank = (typeof BLANKS)[number];

export const BLANK_COUNT = "_";
/** An arrow is drawn from it, or null written beside it. */
export const BLANK_POINTER = "○";

const NO_COUNTS = { count: undefined, weakCount: undefined, previousCount: undefined, trueCount: undefined };

export function blanked(snapshot: Snapshot, blank: readonly Blank[]): Snapshot {
  const [counts, arrows] = BLANKS.map((part) => blank.includes(part));
  function blankCell(cell: Cell): Cell {
    const { label, isCounter, isCount, arrow, isNull, isDangling } = cell;
    if (counts && isCount) return { text: BLANK_COUNT };
    return arrows && (arrow || isNull || isDangling) ? { label, isCounter, text: BLANK_POINTER } : cell;
  }
  const blankBox = (box: Box): Box => ({
    ...box,
    ...(counts && NO_COUNTS),
    inCycle: box.inCycle && !arrows,
    rows: box.rows.map((row) => ({ ...row, cells: row.cells.map(blankCell), ...(arrows && { foldedArrows: [] }) })),
  });
  return { ...snapshot, frames: snapshot.frames.map(blankBox), heap: snapshot.heap.map(blankBox) };
}
