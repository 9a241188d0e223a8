// A pointer whose arrow is left out, or is hard to follow, names its target in its cell.

import type { Arrow, Cell, Row, Snapshot } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import type { RoutedConnector } from "../routing/connector";
import type { PlacedBox, ShownCell } from "./model";

/** As the program would write it: `list.head`, `nodes[2]`. */
export function pathOf(rows: Row[], index: number): string {
  let { name: path, depth } = rows[index];
  for (let outer = index - 1; outer >= 0 && depth > 0; outer--) {
    if (rows[outer].depth >= depth) continue;
    path = `${rows[outer].name}${path.startsWith("[") ? "" : "."}${path}`;
    depth = rows[outer].depth;
  }
  return path;
}

function nameOf({ box: id, row: key }: Arrow, { heap, frames }: Snapshot): string {
  const box = heap.find((other) => other.id === id) ?? frames.find((other) => other.id === id);
  const index = box?.rows.findIndex((row) => row.key === key) ?? -1;
  if (!box || index < 0) return box?.title ?? "";
  const path = pathOf(box.rows, index);
  return box.kind === "frame" ? path : `${box.title}${path === "" || path.startsWith("[") ? "" : "."}${path}`;
}

export function namingCell(cell: Cell, arrow: Arrow, snapshot: Snapshot): ShownCell {
  return { ...cell, arrow: undefined, text: nameOf(arrow, snapshot), named: arrow.kind };
}

const memoNamed = weakMemo<PlacedBox, PlacedBox>();

/** An arrow that comes out from beneath a box could be taken for one of that box's own. */
export function namingThoseBeneath(boxes: PlacedBox[], connectors: RoutedConnector[], snapshot: Snapshot): PlacedBox[] {
  const beneath = new Set(
    connectors.flatMap(({ arrow, isBeneath }) => (isBeneath && arrow?.kind !== "counter" && arrow) || []),
  );
  if (beneath.size === 0) return boxes;
  const named = (cell: ShownCell) =>
    cell.arrow && beneath.has(cell.arrow) ? namingCell(cell, cell.arrow, snapshot) : cell;
  return boxes.map((placed) => {
    const own = placed.rows.flatMap(({ row }) => row.cells.filter(({ arrow }) => arrow && beneath.has(arrow)));
    if (own.length === 0) return placed;
    return memoNamed(placed, own, () => ({
      ...placed,
      rows: placed.rows.map((one) => ({ ...one, row: { ...one.row, cells: one.row.cells.map(named) } })),
    }));
  });
}
