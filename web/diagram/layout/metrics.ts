// The size of every kind of box. All are multiples of GRID, along whose lines the arrows run.

import type { BoxOutline, Extent } from "../../engine/types";
import type { Point, Size } from "../geometry";
import { columnsWidth, FONT } from "../text";

export const GRID = 12;
export const TITLE = 3 * GRID;
/** The height of each line under a title. */
export const LINE = 2 * GRID;
export const PADDING = 9;
export const MARGIN = 2 * GRID;
export const FRAME_GAP = GRID;
export const DOT_WIDTH = 10;

/** The room that is left for arrows. */
export interface Spacing {
  gap: Point;
  /** Between the nodes of a tree, where few arrows pass. */
  treeGap: Point;
  /** Between the stack and the heap. */
  gutter: number;
  margin: number;
  headroom: number;
}

export const TIGHT: Spacing = { gap: { x: 48, y: 36 }, treeGap: { x: 24, y: 12 }, gutter: 48, margin: 24, headroom: 0 };
export const AIRY: Spacing = { gap: { x: 72, y: 60 }, treeGap: { x: 48, y: 24 }, gutter: 96, margin: 36, headroom: 12 };

export const FOLD_SIZE: Size = { width: 10 * GRID, height: 2 * GRID };
export const NULL_COUNTER_SIZE: Size = { width: LINE, height: LINE };

/** Longer texts are cut short, in columns. */
const LONGEST = { title: 26, name: 16, type: 20, text: 22 };

/** Widths are even numbers of grid cells, so that one box can be centred under another. */
const snapped = (width: number) => Math.ceil(width / LINE) * LINE;
const normal = (columns: number) => columnsWidth(columns, FONT.normal);
const small = (columns: number) => columnsWidth(columns, FONT.small);

export function boxSize(extent: Extent, isFull: boolean, showsTypes: boolean): Size {
  const name = normal(Math.min(extent.name, LONGEST.name));
  const type = showsTypes ? small(Math.min(extent.type, LONGEST.type)) : 0;
  const text = Math.max(DOT_WIDTH, normal(Math.min(extent.text, LONGEST.text)));
  const counterLines = isFull ? extent.counterCells : 0;
  const widths = [normal(Math.min(extent.title, LONGEST.title)), name + PADDING + text];
  // Rows with long types mostly hold a dot, not the longest text.
  if (showsTypes) widths.push(name + type + DOT_WIDTH + 2 * PADDING);
  if (counterLines > 0) {
    widths.push(name + small("addr null".length) + PADDING, type + small("counter".length) + DOT_WIDTH + 2 * PADDING);
  }
  return {
    width: Math.max(8 * GRID, snapped(Math.max(...widths) + 2 * PADDING)),
    height: TITLE + LINE * (extent.rows + counterLines),
  };
}

/** The part of a counter that shows its count. A control block shows two, and in the full view its name. */
export const countHeight = (hasWeakCount: boolean, isFull: boolean) => (hasWeakCount ? (isFull ? 5 : 4) * GRID : LINE);

export function counterSize({ hasWeakCount = false, extent }: BoxOutline, isFull: boolean): Size {
  const width = hasWeakCount ? 10 * GRID : 6 * GRID;
  const height = countHeight(hasWeakCount, isFull);
  if (extent.rows === 0) return { width, height };
  const withRows = boxSize({ ...extent, title: 0 }, isFull, false);
  return { width: Math.max(width, withRows.width), height: height + withRows.height - TITLE };
}
