// Which pointers on the stack get no arrow. Such a one names its target, and a cursor is also a label on its node.

import type { Arrow, Box, Cell, Row, Snapshot } from "../../engine/types";
import type { Layout } from "../layout/layout";
import type { Cursor, ShownRow } from "./model";
import { namingCell, pathOf } from "./naming";

/** With fewer nodes, an owner's arrow is short, and says more than a label. */
const FEWEST_NODES_FOR_OWNING_CURSORS = 4;
const NAMED_TAIL = /tail|last|rear|back|end/i;

const isThis = (row: Row) => row.name === "this";

/** For each structure, the one variable that is drawn holding it: the outermost, and an owner or a head if there is one. */
function holdersIn(frames: Box[], { standings }: Layout): Set<Row> {
  const rank = (row: Row) => (row.cells[0]?.arrow?.kind === "owning" ? 0 : 2) + Number(NAMED_TAIL.test(row.name));
  const holders = new Map<object, Row>();
  for (const row of frames.flatMap(({ rows }) => rows.toSorted((a, b) => rank(a) - rank(b)))) {
    const arrow = row.cells[0]?.arrow;
    const structure = arrow && !arrow.row && arrow.kind !== "dangling" && standings.get(arrow.box)?.structure;
    if (structure && !isThis(row) && !holders.has(structure)) holders.set(structure, row);
  }
  return new Set(holders.values());
}

/** Every pointer of the selected frame, and to the selected object, keeps its arrow. */
export function quietened(layout: Layout, snapshot: Snapshot, frames: Box[], selected?: string | null) {
  const holders = holdersIn(frames, layout);
  const outermost = snapshot.frames.findIndex(({ title }) => title !== "globals");
  const alwaysHeard = new Set([...snapshot.frames.slice(0, outermost + 1), snapshot.frames.at(-1)]);
  const cursors: Cursor[] = [];

  function isCursor(row: Row, { kind, box, row: field, staticType }: Arrow): boolean {
    const standing = layout.standings.get(box);
    if (!standing || field || holders.has(row)) return false;
    if (isThis(row)) return kind === "raw";
    const showsCounter = layout.isFull && row.cells.length > 1;
    if (!standing.isLinked || staticType || showsCounter) return false;
    if (kind === "owning" || row.isDestroyed)
      return !layout.isFull && standing.structure.size >= FEWEST_NODES_FOR_OWNING_CURSORS;
    return kind !== "weak" && standing.structure.size > 1;
  }

  /** In a recursion, each call has an `n`. As one returns, its line is still lit, but its frame has gone. */
  function whose(frame: Box): string {
    const index = snapshot.frames.indexOf(frame);
    const isRunning = index === snapshot.frames.length - 1 && snapshot.kind !== "return";
    return isRunning || index <= outermost ? "" : "caller's ";
  }

  function shownRow(frame: Box, row: Row, index: number): ShownRow {
    const [cell, ...others] = row.cells as [Cell | undefined, ...Cell[]];
    const arrow = cell?.arrow;
    if (!arrow || frame.id === selected || arrow.box === selected) return row;
    const isLabel = isCursor(row, arrow);
    const isQuiet =
      arrow.kind === "raw" && !holders.has(row) && !cell.label && (isThis(row) || !alwaysHeard.has(frame));
    if (!isLabel && !isQuiet) return row;
    // Every owner shows, so that the owners add up to the count.
    if (isLabel && (frame === snapshot.frames.at(-1) || arrow.kind === "owning"))
      cursors.push({ name: whose(frame) + pathOf(frame.rows, index), arrow, changed: cell.changed });
    return { ...row, cells: [namingCell(cell, arrow, snapshot), ...others] };
  }

  const rowsOf = new Map(frames.map((frame) => [frame, frame.rows.map((row, index) => shownRow(frame, row, index))]));
  return { rowsOf, cursors };
}
