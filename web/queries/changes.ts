// What a snapshot shows, as texts to compare. Where two steps give different texts, that has changed between them.

import type { Box, Row, Snapshot } from "../engine/types";

/** Every value. */
export function contentOf({ frames, heap }: Snapshot): string {
  const values = ({ id, state, count, weakCount, rows }: Box) => [
    [id, state, count, weakCount],
    rows.map(({ key, cells }) => [key, cells.map(({ text, arrow }) => [text, arrow?.kind, arrow?.box, arrow?.row])]),
  ];
  return JSON.stringify([...frames.filter((frame) => frame.rows.length > 0), ...heap].map(values));
}

/**
 * Which objects there are, their counts, and what holds them. A raw pointer holds an object if it is a field, as a
 * list's `next` is. One that is a variable of its own mostly just walks along.
 */
export function ownershipOf({ frames, heap }: Snapshot): string {
  const standing = heap.filter(({ kind, counted, state }) => state !== "deleted" && (kind === "object" || counted));
  const ids = new Set(standing.map(({ id }) => id));
  const holdsOf = (holder: Box, { key, depth, cells, foldedArrows = [] }: Row) =>
    [...cells.flatMap(({ arrow }) => arrow ?? []), ...foldedArrows]
      .filter(({ kind, box }) => ids.has(box) && (kind !== "raw" || holder.kind !== "frame" || depth > 0))
      .map(({ box }) => [key, box]);
  return JSON.stringify([
    standing.map(({ id, state, count, weakCount }) => [id, state, count, weakCount]),
    [...frames, ...standing].flatMap((box) => box.rows.flatMap((row) => holdsOf(box, row))),
  ]);
}
