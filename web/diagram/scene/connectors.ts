// Which arrows there are at one step. One from or to something out of sight starts or ends at its fold.

import type { Arrow, Box, Cell } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import type { Layout } from "../layout/layout";
import { LINE } from "../layout/metrics";
import type { Connector, End } from "../routing/connector";
import type { PlacedBox, PlacedFold, PlacedRow, Placement } from "./model";

export const pointerKey = (box: string, row: string, line: number) => `${box}/${row}/${line}`;

const whole = ({ id, rect }: PlacedFold): End => ({ id, rect });
const lineOf = ({ box, rect }: PlacedBox, { y }: PlacedRow, line: number): End => ({
  id: box.id,
  rect,
  y: y + (line + 0.5) * LINE,
});

const memoConnector = weakMemo<Arrow, Connector>();

export function findConnectors(layout: Layout, { boxes, folds, shown, foldOf }: Placement): Connector[] {
  const connectors: Connector[] = [];
  const joined = new Set<string>();

  function endAt({ box, row }: Pick<Arrow, "box" | "row">): End | undefined {
    const placed = shown.get(box);
    const fold = foldOf.get(box);
    if (!placed) return fold && whole(fold);
    const target = row && placed.rows.find((other) => other.row.key === row);
    return target ? lineOf(placed, target, 0) : { id: box, rect: placed.rect };
  }

  /** On the heap, an owner's arrow goes on round its box, so that a cycle reads as a ring. */
  function mayExitLeft(holder: Box, { kind, box }: Arrow): boolean {
    if (holder.kind === "frame") return shown.get(box)?.box.kind === "frame";
    return layout.treeNodes.has(holder.id) || (kind !== "owning" && kind !== "counter");
  }

  function addPointer(holder: PlacedBox, row: PlacedRow, line: number, { arrow, changed }: Cell) {
    const to = arrow && endAt(arrow);
    if (!arrow || !to) return;
    const { kind, inCycle, movedFrom } = arrow;
    const connector = memoConnector(arrow, [holder, to.rect, to.y], () => {
      const [key, from] = [pointerKey(holder.box.id, row.row.key, line), lineOf(holder, row, line)];
      return { key, kind, from, to, arrow, changed, inCycle, mayExitLeft: mayExitLeft(holder.box, arrow) };
    });
    connectors.push(connector);
    const former = movedFrom && kind !== "counter" && endAt(movedFrom);
    if (!former || former.y === undefined) return;
    connectors.push({ key: `former ${connector.key}`, kind, from: former, to, mayExitLeft: false, isFormer: true });
  }

  /** Many pointers that are out of sight become one arrow. */
  function addHidden(from: End, to: End, { kind, inCycle }: Pick<Arrow, "kind" | "inCycle">) {
    const key = `${from.id} to ${to.id}`;
    if (from.id === to.id || joined.has(key)) return;
    joined.add(key);
    connectors.push({ key, kind, from, to, inCycle, mayExitLeft: false });
  }

  for (const placed of boxes) {
    for (const placedRow of placed.rows) {
      const { cells, foldedArrows = [] } = placedRow.row;
      for (const arrow of foldedArrows) {
        const to = endAt(arrow);
        if (to) addHidden(lineOf(placed, placedRow, 0), to, arrow);
      }
      cells.forEach((cell, line) => {
        addPointer(placed, placedRow, line, cell);
      });
    }
  }

  for (const fold of folds) {
    for (const box of fold.hidden) {
      for (const arrow of box.rows.flatMap((row) => row.foldedArrows ?? row.cells[0]?.arrow ?? [])) {
        const to = foldOf.get(arrow.box) !== fold && endAt(arrow);
        if (to) addHidden(whole(fold), to, arrow);
      }
    }
  }
  return connectors;
}
