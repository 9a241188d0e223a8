// Where an arrow may leave one box and meet another, and which of those places read best.

import { bottom, middle, overlap, type Point, type Rect, right } from "../geometry";
import { GRID, LINE } from "../layout/metrics";
import type { Connector, End } from "./connector";
import { EAST, NORTH, SOUTH, WEST } from "./grid";

export interface Port extends Point {
  /** The way that the arrow travels here. */
  direction: number;
  /** In the length of one grid cell. */
  cost: number;
}

function offsets(length: number): number[] {
  return Array.from({ length: length / GRID - 1 }, (_, i) => (i + 1) * GRID);
}

/** An arrow to a whole box aims at its title, and never at the middle of a line: that would mean one field. */
function portsAround(rect: Rect): Port[] {
  const isLow = rect.height <= LINE;
  const sides = offsets(rect.height).filter((dy) => dy < LINE || dy % LINE === 0);
  const ports = sides.flatMap((dy) => {
    const [y, cost] = [rect.y + dy, dy < LINE ? 0 : 2 + dy / GRID];
    return [
      { x: rect.x, y, direction: EAST, cost },
      { x: right(rect), y, direction: WEST, cost: cost + (isLow ? 1 : 6) },
    ];
  });
  for (const dx of offsets(rect.width)) {
    const x = rect.x + dx;
    const cost = 1 + (0.9 * Math.abs(x - middle(rect).x)) / GRID;
    ports.push({ x, y: rect.y, direction: SOUTH, cost });
    ports.push({ x, y: bottom(rect), direction: NORTH, cost: isLow ? cost / 2 : cost + 5 });
  }
  return ports;
}

export function entries({ rect, x, y }: End, tags: Rect[]): Port[] {
  if (x !== undefined && y !== undefined) {
    const isLeft = x < middle(rect).x;
    return [{ x: isLeft ? rect.x : right(rect), y, direction: isLeft ? EAST : WEST, cost: 0 }];
  }
  if (y !== undefined) {
    return [
      { x: rect.x, y, direction: EAST, cost: 0 },
      { x: right(rect), y, direction: WEST, cost: 0 },
    ];
  }
  return portsAround(rect).filter(
    ({ x, y }) => !tags.some((tag) => overlap(tag, { x: x - 5, y: y - 5, width: 10, height: 10 })),
  );
}

export function exits({ from: { rect, x, y }, mayExitLeft }: Connector): Port[] {
  if (x !== undefined) return [{ x, y: bottom(rect), direction: SOUTH, cost: 0 }];
  if (y === undefined) {
    const centre = middle(rect);
    return [
      { x: right(rect), y: centre.y, direction: EAST, cost: 0 },
      { x: centre.x, y: bottom(rect), direction: SOUTH, cost: 0 },
    ];
  }
  const rightwards = { x: right(rect), y, direction: EAST, cost: 0 };
  return mayExitLeft ? [rightwards, { x: rect.x, y, direction: WEST, cost: 2 }] : [rightwards];
}
