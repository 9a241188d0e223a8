// Which arrows there are at one step. One from or to something out of sight starts or ends at its fold.

import type { Arrow, Box, Cell, Row } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import { right } from "../geometry";
import type { Layout } from "../layout/layout";
import { GRID, LINE } from "../layout/metrics";
import type { Connector, End } from "../routing/connector";
import type { PlacedBox, PlacedFold, PlacedRow, Placement } from "./model";

export const pointerKey = (box: string, row: string, line: number) => `${box}/${row}/${line}`;

const whole = ({ id, rect }: PlacedFold): End => ({ id, rect });

function lineOf({ box, rect }: PlacedBox, { rect: row, side }: PlacedRow, line: number): End {
  const x = side && (side < 0 ? rect.x + GRID : right(rect) - GRID);
  return { id: box.id, rect, x, y: row.y + (line + 0.5) * LINE };
}

const memoArrows = weakMemo<Box, Arrow[]>();
const arrowsOf = (box: Box) =>
  memoArrows(box, [], () => box.rows.flatMap((row) => row.foldedArrows ?? row.cells[0]?.arrow ?? []));

const memoConnector = weakMemo<Arrow, Connector>();

function ownedIn(boxes: PlacedBox[], folds: PlacedFold[]): Set<string> {
  const owned = new Set<string>();
  for (const box of boxes.map(({ box }) => box).concat(...folds.map(({ hidden }) => hidden))) {
    for (const arrow of arrowsOf(box)) if (arrow.kind === "owning") owned.add(arrow.box);
  }
  return owned;
}

export function findConnectors(layout: Layout, { boxes, folds, shown, foldOf }: Placement): Connector[] {
  const connectors: Connector[] = [];
  const joined = new Set<string>();
  let owned: Set<string> | undefined;
  const waiting = new Set(
    boxes
      .filter(({ box }) => box.kind === "frame")
      .slice(1, -1)
      .filter(({ box }) => box.title !== "main"),
  );

  /** Whether it is a raw pointer to an object that nothing owns. */
  function isHolding({ kind, box, row }: Arrow): boolean {
    if (kind !== "raw" || row || !layout.standings.has(box)) return false;
    owned ??= ownedIn(boxes, folds);
    return !owned.has(box);
  }

  function endAt({ box, row }: Pick<Arrow, "box" | "row">): End | undefined {
    const placed = shown.get(box);
    const fold = foldOf.get(box);
    if (!placed) return fold && whole(fold);
    const target = row && placed.rows.find((other) => other.row.key === row);
    if (!target) return { id: box, rect: placed.rect };
    return { ...lineOf(placed, target, 0), field: layout.standings.get(box)?.unit.linkage && target.rect };
  }

  /** On the heap, an owner's arrow, or a list's `next`, goes on round its box, so that a cycle reads as a ring. */
  function mayExitLeft(holder: Box, { name }: Row, { kind, box }: Arrow): boolean {
    if (holder.kind === "frame") return layout.isHeapAbove || shown.get(box)?.box.kind === "frame";
    if (box === holder.id || layout.standings.get(holder.id)?.unit.linkage?.next?.name === name) return false;
    return layout.treeTypes.has(layout.outlines.get(holder.id)?.type) || (kind !== "owning" && kind !== "counter");
  }

  function isListLink(holder: Box, { name, depth }: Row): boolean {
    const { next, back = [] } = layout.standings.get(holder.id)?.unit.linkage ?? {};
    return next !== undefined && depth === 0 && [next, ...back].some((link) => link.name === name);
  }

  function addPointer(holder: PlacedBox, row: PlacedRow, line: number, { arrow, changed }: Cell) {
    const to = arrow && endAt(arrow);
    if (!arrow || !to) return;
    const { kind, inCycle, movedFrom } = arrow;
    const isWaiting = waiting.has(holder);
    const isLink = isListLink(holder.box, row.row);
    const isToSentinel = isLink && kind === "raw" && !layout.outlines.has(arrow.box);
    const holds = !row.row.isDestroyed && (isHolding(arrow) || isToSentinel);
    const connector = memoConnector(arrow, [holder, to.rect, to.y, holds, isWaiting], () => ({
      ...{ kind, to, arrow, changed, inCycle, holds, isWaiting },
      key: pointerKey(holder.box.id, row.row.key, line),
      from: lineOf(holder, row, line),
      mayExitLeft: mayExitLeft(holder.box, row.row, arrow),
      isAlongList: isLink && kind !== "counter" && !arrow.row,
    }));
    connectors.push(connector);
    const former = movedFrom && kind !== "counter" && endAt(movedFrom);
    if (!former || former.y === undefined) return;
    connectors.push({ key: `former ${connector.key}`, kind, from: former, to, mayExitLeft: false, isFormer: true });
  }

  /** Many pointers that are out of sight become one arrow. */
  function addHidden(from: End, to: End, arrow: Arrow) {
    const { kind, inCycle } = arrow;
    const key = `${from.id} to ${to.id}`;
    if (from.id === to.id || joined.has(key)) return;
    joined.add(key);
    connectors.push({ key, kind, from, to, inCycle, holds: isHolding(arrow), mayExitLeft: false });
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
      for (const arrow of arrowsOf(box)) {
        if (box.kind === "frame" && arrow.kind !== "owning") continue;
        const to = foldOf.get(arrow.box) !== fold && endAt(arrow);
        if (to) addHidden(whole(fold), to, arrow);
      }
    }
  }
  return connectors;
}
