// A block is a rectangle with a lifetime: one box, or a rigid group of blocks.

import { bottom, type Point, type Rect, right, type Size } from "../geometry";
import { coexist, type Lifetime, spanOf } from "./lifetimes";

export interface Block extends Size, Lifetime {
  /** The box or fold that it is, if it is not a group. */
  id?: string;
  parts: Part[];
}

export interface Part extends Point {
  block: Block;
}

export function leaf(id: string, { width, height }: Size, { first, last }: Lifetime): Block {
  return { id, width, height, first, last, parts: [] };
}

export function group(parts: Part[]): Block {
  let [width, height] = [0, 0];
  for (const { x, y, block } of parts) {
    width = Math.max(width, x + block.width);
    height = Math.max(height, y + block.height);
  }
  return { width, height, ...spanOf(parts.map((part) => part.block)), parts };
}

/** Left to right, with their tops level. */
export function sideBySide(blocks: Block[], gap: number): Block {
  let next = 0;
  return group(
    blocks.map((block) => {
      const x = next;
      next += block.width + gap;
      return { x, y: 0, block };
    }),
  );
}

export function above(upper: Block, lower: Block, gap: number, indent = 0): Block {
  return group([
    { x: 0, y: 0, block: upper },
    { x: indent, y: upper.height + gap, block: lower },
  ]);
}

/** The least y at which `wanted` keeps `gap` from all of `taken`, which is sorted by y. */
export function firstFreeY(wanted: Rect, taken: Rect[], gap: Point): number {
  let y = wanted.y;
  for (const other of taken) {
    if (other.x >= right(wanted) + gap.x || wanted.x >= right(other) + gap.x) continue;
    if (other.y >= y + wanted.height + gap.y) break;
    y = Math.max(y, bottom(other) + gap.y);
  }
  return y;
}

/**
 * Fills a column from the top, then further columns while the room is wide enough, and from there on grows downwards.
 * Only blocks that coexist keep out of each other's way: this is where the places of dead objects are reused.
 */
export function pack(blocks: Block[], room: Size, gap: Point): Block {
  const earliestFrom = blocks.map((block) => block.first);
  for (let i = blocks.length - 2; i >= 0; i--) earliestFrom[i] = Math.min(earliestFrom[i], earliestFrom[i + 1]);

  let placed: (Rect & Lifetime)[] = [];
  return group(
    blocks.map((block, index) => {
      placed = placed.filter((other) => other.last >= earliestFrom[index]).sort((a, b) => a.y - b.y);
      const taken = placed.filter((other) => coexist(other, block));
      const spot = bestSpot(block, taken, room, gap);
      placed.push({ ...spot, width: block.width, height: block.height, first: block.first, last: block.last });
      return { ...spot, block };
    }),
  );
}

function bestSpot({ width, height }: Size, taken: Rect[], room: Size, gap: Point): Point {
  const columns = new Set(taken.map((other) => right(other) + gap.x).filter((x) => x + width <= room.width));
  let highest = { x: 0, y: Infinity };
  for (const x of [0, ...columns].sort((a, b) => a - b)) {
    const y = firstFreeY({ x, y: 0, width, height }, taken, gap);
    if (y + height <= room.height) return { x, y };
    if (y < highest.y) highest = { x, y };
  }
  return highest;
}

/** Where each box and fold of `block` lies, once its corner is at `origin`. */
export function placesIn(block: Block, origin: Point): Map<string, Rect> {
  const places = new Map<string, Rect>();
  const pending: Part[] = [{ ...origin, block }];
  for (const { x, y, block } of pending) {
    if (block.id !== undefined) places.set(block.id, { x, y, width: block.width, height: block.height });
    for (const part of block.parts) pending.push({ x: x + part.x, y: y + part.y, block: part.block });
  }
  return places;
}
