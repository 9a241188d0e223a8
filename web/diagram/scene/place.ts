// Looks up the place of each box of one step, and gathers those that do not show behind their folds.

import type { Box, Row, Snapshot } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import type { Rect } from "../geometry";
import { isNullCounter } from "../layout/forest";
import type { Layout } from "../layout/layout";
import { countHeight, LINE, TITLE } from "../layout/metrics";
import type { Fold, Page } from "../layout/pages";
import { placeFrames } from "../layout/stack";
import type { PlacedBox, PlacedRow, Placement } from "./model";
import { targetsOf } from "./subjects";

/** A rectangle belongs to one layout, so a box that has the same one again has the same rows. */
const memoPlace = weakMemo<Box, PlacedBox>();

export function placeBoxes(layout: Layout, snapshot: Snapshot, subjects: string[]): Placement {
  const placement: Placement = { boxes: [], folds: [], ties: [], shown: new Map(), foldOf: new Map() };
  const show = (box: Box, rect: Rect, isNull = false) => {
    const placed = memoPlace(box, [rect], () => placeRows(box, rect, isNull, layout.isFull));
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

  const stack = placeFrames(
    snapshot.frames.map((frame) => frame.extent),
    layout.stack,
  );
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
    show(box, rect, isNullCounter(outline));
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

function placeRows(box: Box, rect: Rect, isNullCounter: boolean, isFull: boolean): PlacedBox {
  let next = rect.y + (box.kind === "counter" ? countHeight(box.weakCount !== undefined, isFull) : TITLE);
  const rows = box.rows.map((whole): PlacedRow => {
    const row: Row = isFull ? whole : { ...whole, cells: whole.cells.filter((cell) => !cell.isCounter) };
    const [y, height] = [next, LINE * Math.max(1, row.cells.length)];
    next += height;
    return { row, y, height };
  });
  return { box, rect, rows, isNullCounter };
}
