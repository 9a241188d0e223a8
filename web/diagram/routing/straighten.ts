// A path on the grid climbs in stairs. This keeps only the corners that it needs.

import { distance, type Point } from "../geometry";
import { GRID } from "../layout/metrics";
import { type Grid, UNDER_TAG } from "./grid";

/** A path may stray so far from its lane, in pixels. */
const LEEWAY = 11;
/** Longer stretches keep to their lanes, where they run side by side with others. */
const LONGEST_SHORTCUT = 14 * GRID;

function offLine(point: Point, a: Point, b: Point): number {
  return Math.abs((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / distance(a, b);
}

/** The first two corners stay, so that an arrow leaves its dot straight. */
export function straightened(corners: Point[], grid: Grid): Point[] {
  const kept = corners.slice(0, 2);
  for (let from = 1; from < corners.length - 1; ) {
    const canReach = (to: number) =>
      distance(corners[from], corners[to]) <= LONGEST_SHORTCUT &&
      corners.slice(from + 1, to).every((corner) => offLine(corner, corners[from], corners[to]) <= LEEWAY) &&
      grid.isClear(corners[from], corners[to], UNDER_TAG);
    let to = Math.min(from + 4, corners.length - 1);
    while (to > from + 1 && !canReach(to)) to--;
    kept.push(corners[to]);
    from = to;
  }
  return kept;
}
