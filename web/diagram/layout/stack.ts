// Frames lie one under the other. A frame's place depends only on its callers, which outlive it, so it never moves.

import type { Extent } from "../../engine/types";
import type { Rect } from "../geometry";
import { boxHeight, FOLD_SIZE, FRAME_GAP } from "./metrics";
import { OPENED_AT_ONCE } from "./pages";

/** A stack too tall for its room shows its outermost frames, then a fold, then the page that holds the innermost. */
export interface StackColumn {
  x: number;
  y: number;
  width: number;
  isFull: boolean;
  /** The y at which the room ends. */
  floor: number;
  /** How many times its fold was opened. */
  timesOpened: number;
}

export interface StackPlaces {
  /** None for a frame that is behind the fold. */
  frames: (Rect | undefined)[];
  fold?: { id: string; rect: Rect };
  bottom: number;
}

/** A fold for one frame would save little, and hide the caller. */
const FEWEST_FOLDED = 2;
/** Of the room, for the outermost frames. */
const SHARE_KEPT = 0.45;

const foldId = (timesOpened: number) => `fold:stack:${timesOpened}`;

export function timesOpened(opened: ReadonlySet<string>): number {
  let times = 0;
  while (opened.has(foldId(times))) times++;
  return times;
}

export function placeFrames(extents: Extent[], { x, y, width, isFull, floor, timesOpened }: StackColumn): StackPlaces {
  const tops = [y];
  for (const extent of extents) tops.push(tops[tops.length - 1] + boxHeight(extent, isFull) + FRAME_GAP);
  const rectOf = (depth: number, lift = 0): Rect => ({
    x,
    y: tops[depth] - lift,
    width,
    height: boxHeight(extents[depth], isFull),
  });

  let kept = Math.max(1, timesOpened * OPENED_AT_ONCE);
  while (kept < extents.length && tops[kept + 1] - y < SHARE_KEPT * (floor - y)) kept++;
  let [pageStart, lift] = [kept, 0];
  for (let depth = kept + FEWEST_FOLDED; depth < extents.length; depth++) {
    if (tops[depth + 1] - FRAME_GAP - lift <= floor) continue;
    pageStart = depth;
    lift = tops[depth] - (tops[kept] + FOLD_SIZE.height + 2 * FRAME_GAP);
  }
  return {
    frames: extents.map((_, depth) =>
      depth < kept ? rectOf(depth) : depth < pageStart ? undefined : rectOf(depth, lift),
    ),
    fold:
      lift > 0 ? { id: foldId(timesOpened), rect: { x, y: tops[kept], width, height: FOLD_SIZE.height } } : undefined,
    bottom: tops[extents.length] - FRAME_GAP - lift,
  };
}

/** The bottom of the stack at its tallest. Once it folds, its pages fill the room. */
export function lowestBottom(tallest: Extent[], column: StackColumn): number {
  const { bottom, fold } = placeFrames(tallest, column);
  return fold ? Math.max(bottom, column.floor) : bottom;
}
