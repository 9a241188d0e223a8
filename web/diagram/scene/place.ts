// Looks up the place of each box of one step, and gathers those that do not show behind their folds.

import type { Box, Snapshot } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import { bottom, type Rect } from "../geometry";
import type { Layout } from "../layout/layout";
import { countHeight, LINE } from "../layout/metrics";
import type { Fold, Page } from "../layout/pages";
import { placeFrames } from "../layout/stack";
import { branchesOf } from "../layout/unit-block";
import { isNullCounter } from "../layout/units";
import type { PlacedBox, PlacedRow, Placement, ShownRow } from "./model";
import { quietened } from "./stack-pointers";
import { targetsOf } from "./subjects";

/** A rectangle belongs to one layout, so a box that has the same one again has the same rows. */
const memoPlace = weakMemo<Box, PlacedBox>();

export function placeBoxes(
  layout: Layout,
  snapshot: Snapshot,
  subjects: string[],
  selected?: string | null,
): Placement {
  const stack = placeFrames(
    snapshot.frames.map((frame) => frame.extent),
    layout.stack,
  );
  const { rowsOf, cursors } = quietened(
    layout,
    snapshot,
    snapshot.frames.filter((_, depth) => stack.frames[depth]),
    selected,
  );
  const placement: Placement = { boxes: [], folds: [], ties: [], cursors, shown: new Map(), foldOf: new Map() };
  const show = (box: Box, rect: Rect) => {
    const placed = memoPlace(box, [rect], () => placeRows(layout, box, rowsOf.get(box) ?? box.rows, rect));
    placement.boxes.push(placed);
    placement.shown.set(box.id, placed);
  };
  const hide = (box: Box, id: string, rect: Rect) => {
    let fold = placement.folds.find((other) => other.id === id);
    if (!fold) {
      fold = { id, rect, hidden: [] };
      placement.folds.push(fold);
    }
    if (box.kind !== "counter") fold.hidden.push(box);
    placement.foldOf.set(box.id, fold);
  };

  snapshot.frames.forEach((frame, depth) => {
    const rect = stack.frames[depth];
    if (rect) show(frame, rect);
    else if (stack.fold) hide(frame, stack.fold.id, stack.fold.rect);
  });

  const [firstPage] = layout.pages;
  const window = pageInWindow(layout, snapshot, subjects);
  const foldBefore = foldsInSight(layout.pages, window);
  const present = new Set(snapshot.heap.map((box) => box.id));
  for (const box of snapshot.heap) {
    const outline = layout.outlines.get(box.id);
    const page = layout.pageOf.get(box.id) ?? firstPage;
    const fold = foldBefore.get(page);
    if (fold) {
      if (box.kind !== "counter") hide(box, fold.id, layout.placesOn(fold.page).get(fold.id) as Rect);
      continue;
    }
    const places = layout.placesOn(page);
    const rect = places.get(box.id);
    // The compact view has no place for a null pointer's counter.
    if (!outline || !rect) continue;
    show(box, rect);
    const { counts = "", sharesBlock = false } = outline;
    const object = places.get(counts);
    if (object && (sharesBlock || present.has(counts)))
      placement.ties.push({ id: box.id, object, counter: rect, sharesBlock });
  }
  return placement;
}

/** The page on which something happens; or else the one that the program is looking at; or else the newest. */
function pageInWindow({ pages, pageOf }: Layout, { frames, heap }: Snapshot, subjects: string[]): Page | undefined {
  if (pages.length === 1) return undefined;
  const isFurtherOn = (id: string) => pageOf.has(id);
  const id =
    subjects.find(isFurtherOn) ??
    frames.flatMap(targetsOf).findLast(isFurtherOn) ??
    heap.findLast((box) => isFurtherOn(box.id))?.id;
  return pageOf.get(id ?? "");
}

/** For each page that does not show, the nearest fold that does. */
function foldsInSight(pages: Page[], window: Page | undefined): Map<Page, Fold> {
  const folds = new Map<Page, Fold>();
  for (const page of pages) {
    if (page.behind && page !== window) folds.set(page, folds.get(page.behind.page) ?? page.behind);
  }
  return folds;
}

function placeRows(layout: Layout, box: Box, all: ShownRow[], rect: Rect): PlacedBox {
  const { isFull, outlines, standings } = layout;
  const [outline, unit] = [outlines.get(box.id), standings.get(box.id)?.unit];
  const headHeight = outline?.kind === "counter" ? countHeight(outline, layout) : LINE;
  const branches = (unit && branchesOf(unit, isFull)) ?? [];
  let y = rect.y + headHeight;
  const rows = all.map((whole): PlacedRow => {
    const row = isFull ? whole : { ...whole, cells: whole.cells.filter((cell) => !cell.isCounter) };
    const half = row.depth === 0 ? branches.findIndex(({ name }) => name === row.name) : -1;
    if (half >= 0) {
      const width = rect.width / 2;
      return {
        row,
        rect: { x: rect.x + half * width, y: bottom(rect) - LINE, width, height: LINE },
        side: half ? 1 : -1,
      };
    }
    const height = LINE * Math.max(1, row.cells.length);
    y += height;
    return { row, rect: { ...rect, y: y - height, height } };
  });
  return { box, rect, headHeight, rows, isNullCounter: outline !== undefined && isNullCounter(outline) };
}
