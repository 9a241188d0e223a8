// Frames lie one under the other. A frame keeps its size for life and those above it outlive it, so it never moves.

import type { Extent } from "../../engine/types";
import type { Rect } from "../geometry";
import { boxSize, FOLD_SIZE, FRAME_GAP } from "./metrics";
import { OPENED_AT_ONCE } from "./pages";

/** A deep stack shows its outermost frames, then a fold, then the page of frames that holds the innermost. */
export interface StackColumn {
  x: number;
  y: number;
  width: number;
  isFull: boolean;
  /** How many of the outermost frames always show. */
  kept: number;
}

export interface StackPlaces {
  /** None for a frame that is behind the fold. */
  frames: (Rect | undefined)[];
  fold?: { id: string; rect: Rect };
  bottom: number;
}

const DEEPEST_UNFOLDED = 10;
const OUTERMOST_FRAMES = 3;
const FRAMES_ON_A_PAGE = 3;

const foldId = (kept: number) => `fold:stack:${kept}`;

export function framesKept(deepestStack: number, opened: ReadonlySet<string>): number {
  let kept = OUTERMOST_FRAMES;
  while (opened.has(foldId(kept))) kept += OPENED_AT_ONCE;
  return deepestStack <= Math.max(DEEPEST_UNFOLDED, kept) ? Infinity : kept;
}

export function placeFrames(extents: Extent[], { x, y: top, width, isFull, kept }: StackColumn): StackPlaces {
  const beyond = Math.max(0, extents.length - 1 - kept);
  const pageStart = kept + beyond - (beyond % FRAMES_ON_A_PAGE);
  const places: StackPlaces = { frames: [], bottom: top };
  let y = top;
  const take = (height: number): Rect => {
    const rect = { x, y, width, height };
    places.bottom = y + height;
    y += height + FRAME_GAP;
    return rect;
  };
  places.frames = extents.map((extent, depth) => {
    if (depth < kept || depth >= pageStart) return take(boxSize(extent, isFull, true).height);
    places.fold ??= { id: foldId(kept), rect: take(FOLD_SIZE.height) };
    return undefined;
  });
  return places;
}

/** The bottom of the stack at its tallest: the last page may be shorter than the one before it. */
export function lowestBottom(tallest: Extent[], column: StackColumn): number {
  const depths = Array.from({ length: FRAMES_ON_A_PAGE }, (_, fewer) => Math.max(0, tallest.length - fewer));
  return Math.max(...depths.map((depth) => placeFrames(tallest.slice(0, depth), column).bottom));
}
