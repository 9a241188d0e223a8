// The ways that a textbook draws, which need no search: along a list, down a branch, and straight across a dense graph.

import { bottom, clamp, middle, type Point, right } from "../geometry";
import { GRID, LINE } from "../layout/metrics";
import type { Connector } from "./connector";

/** Level with its own row to a neighbour, or between the end of one line and the start of the next. Its corners are square. */
export function alongList({ from: { rect, y }, to: { rect: target } }: Connector): Point[] | undefined {
  if (y === undefined) return undefined;
  if (target.y === rect.y && y < bottom(target)) {
    const [start, end] = target.x > rect.x ? [right(rect), target.x] : [rect.x, right(target)];
    return [
      { x: start, y },
      { x: end, y },
    ];
  }
  if (target.y >= bottom(rect) + 2 * LINE && right(target) < rect.x) {
    const entry = { x: target.x + LINE, y: target.y };
    return acrossLane({ x: right(rect), y }, right(rect) + LINE, target.y - LINE, entry.x).concat(entry);
  }
  if (rect.y >= bottom(target) + 2 * LINE && right(rect) < target.x) {
    const [inside, titleY] = [right(target) + GRID, target.y + GRID];
    return acrossLane({ x: rect.x, y }, rect.x - GRID, rect.y - 3 * GRID, inside).concat(
      { x: inside, y: titleY },
      { x: right(target), y: titleY },
    );
  }
  return undefined;
}

/** Out of a box, up or down, and along a lane. */
const acrossLane = (start: Point, outside: number, lane: number, end: number): Point[] => [
  start,
  { x: outside, y: start.y },
  { x: outside, y: lane },
  { x: end, y: lane },
];

/** Wide enough to be seen as a loop. */
export function backToItself({ from: { rect, x, y } }: Connector): Point[] | undefined {
  if (y === undefined || x !== undefined) return undefined;
  const titleY = rect.y + GRID;
  return acrossLane({ x: right(rect), y }, right(rect) + LINE, titleY, right(rect));
}

export function downBranch({ from: { rect, x }, to: { rect: target } }: Connector): Point[] | undefined {
  if (x === undefined || target.y <= bottom(rect)) return undefined;
  const centre = middle(target).x;
  return [
    { x, y: bottom(rect) },
    { x: centre + GRID * Math.sign(middle(rect).x - centre), y: target.y },
  ];
}

/** To the nearest point of the target's title, whatever lies between. */
export function asTheCrowFlies(start: Point, { to: { rect, y } }: Connector): Point[] {
  const end = { x: clamp(start.x, rect.x, right(rect)), y: y ?? clamp(start.y, rect.y, bottom(rect)) };
  return [start, end];
}
