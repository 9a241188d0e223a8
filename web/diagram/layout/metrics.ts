// The size of every kind of box. All are multiples of GRID, along whose lines the arrows run.

import type { BoxOutline, Extent, Link } from "../../engine/types";
import type { Point, Size } from "../geometry";
import { columnsWidth } from "../text";

export const GRID = 12;
/** The height of a title, and of each line under it. */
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

export const TIGHT: Spacing = { gap: { x: 36, y: 36 }, treeGap: { x: 12, y: 36 }, gutter: 48, margin: 24, headroom: 0 };
export const AIRY: Spacing = { gap: { x: 60, y: 48 }, treeGap: { x: 36, y: 48 }, gutter: 72, margin: 36, headroom: 12 };

export const FOLD_SIZE: Size = { width: 9 * GRID, height: LINE };
export const NULL_COUNTER_SIZE: Size = { width: LINE, height: LINE };

/** Longer texts are cut short, in columns. */
const LONGEST = { title: 26, name: 16, type: 20, text: 22 };

const SHORT_TITLE = 14;

const widthAround = (text: number) => Math.ceil((text + 2 * PADDING - 0.5) / GRID) * GRID;
const widthOf = (extent: Extent, part: keyof typeof LONGEST) => columnsWidth(Math.min(extent[part], LONGEST[part]));
const NARROWEST = widthAround(columnsWidth("count 1".length));

export const boxHeight = (extent: Extent, isFull: boolean) =>
  LINE * (1 + extent.rows + (isFull ? extent.counterCells : 0));

export function boxSize(extent: Extent, isFull: boolean, showsTypes = false): Size {
  const name = widthOf(extent, "name");
  const type = showsTypes ? widthOf(extent, "type") : 0;
  const widths = [widthOf(extent, "title"), name + PADDING + Math.max(DOT_WIDTH, widthOf(extent, "text"))];
  // Rows with long types mostly hold a dot or `null`, not the longest text.
  if (showsTypes && !(isFull && extent.counterCells > 0))
    widths.push(name + type + columnsWidth("null".length) + 2 * PADDING);
  if (isFull && extent.counterCells > 0) {
    widths.push(
      name + PADDING + columnsWidth("addr null".length),
      type + columnsWidth("counter".length) + DOT_WIDTH + 2 * PADDING,
    );
  }
  return { width: Math.max(NARROWEST, widthAround(Math.max(...widths))), height: boxHeight(extent, isFull) };
}

/** All frames are equally wide. Where they leave out types, their titles may leave out the class. */
export function frameWidth(frames: Extent[], isFull: boolean, showsTypes: boolean): number {
  const shortened = (extent: Extent) => ({ ...extent, title: Math.min(extent.title, SHORT_TITLE) });
  return Math.max(
    ...frames.map((extent) => boxSize(showsTypes ? extent : shortened(extent), isFull, showsTypes).width),
  );
}

/** A node of a binary tree has its two branches side by side, in its last line. */
export function treeNodeSize(extent: Extent, branches: Link[]): Size {
  const { width, height } = boxSize(extent, false);
  const half = widthAround(columnsWidth(Math.min(8, Math.max(...branches.map(({ name }) => name.length), 4))) - 6);
  return { width: Math.max(2 * half, Math.ceil(width / LINE) * LINE), height: height - LINE };
}

/** How much the counters show. */
export interface CounterView {
  /** Both fields of each smart pointer, and the counters of null pointers. */
  isFull: boolean;
  hasWeakPointers: boolean;
}

/** The part of a counter that shows its count. A control block shows two where both matter, and in full its name. */
export function countHeight({ hasWeakCount }: BoxOutline, { isFull, hasWeakPointers }: CounterView): number {
  if (hasWeakCount && isFull) return 3 * LINE;
  return hasWeakCount && hasWeakPointers ? 2 * LINE : LINE;
}

export function counterSize(counter: BoxOutline, view: CounterView): Size {
  const height = countHeight(counter, view);
  const longest = ["count 1", "strong 2→1", "control block"][height / LINE - 1];
  const width = widthAround(columnsWidth(longest.length) - 3);
  if (counter.extent.rows === 0) return { width, height };
  const withRows = boxSize({ ...counter.extent, title: 0 }, view.isFull);
  return { width: Math.max(width, withRows.width), height: height + withRows.height - LINE };
}
