// Trees grow downwards, with each subtree as close to its neighbour as their outlines allow.

import type { BoxOutline } from "../../engine/types";
import { bottom, type Point, type Rect, right } from "../geometry";
import { type Block, group, type Part } from "./blocks";
import { coexist } from "./lifetimes";
import { GRID } from "./metrics";
import type { Unit } from "./units";

export interface Subtree {
  block: Block;
  /** The x of the middle of its root. */
  middle: number;
  /** What it covers, as seen from that middle. */
  taken: Rect[];
}

/** Left of its parent, right of it, or one of many. */
export type Side = -1 | 1 | 0;

interface Child extends Subtree {
  side: Side;
}

/** Drawn downwards, a deeper tree would be too tall to take in. */
const DEEPEST_TREE = 12;

/** Children that follow one another in one field, or never show together, still make a list. */
const isFork = (a: Unit, b: Unit) => a.row !== b.row && coexist(a, b);

/** The types whose objects are drawn as the nodes of trees. */
export function findTreeTypes(units: Unit[]): Set<BoxOutline["type"]> {
  const [types, tooDeep] = [new Set<BoxOutline["type"]>(), new Set<BoxOutline["type"]>()];
  for (const { box, linkage, children, depth } of units) {
    const sameType = children.filter((child) => child.box.type === box.type);
    const forks = !linkage?.next && sameType.some((child, i) => i > 0 && isFork(sameType[i - 1], child));
    if (linkage?.branches || forks) types.add(box.type);
    if (depth > DEEPEST_TREE && !linkage?.branches) tooDeep.add(box.type);
  }
  return new Set([...types].filter((type) => !tooDeep.has(type)));
}

const onGrid = (x: number) => Math.ceil(x / GRID) * GRID;

export function wholeSubtree(block: Block, rootWidth = block.width): Subtree {
  const middle = onGrid(rootWidth / 2);
  return { block, middle, taken: [{ x: -middle, y: 0, width: block.width, height: block.height }] };
}

/** `children` are in their order from left to right. */
export function joined(root: Subtree, children: Child[], gap: Point): Subtree {
  const xs: number[] = [];
  for (const child of children) {
    const clearOf = (other: Child, i: number) =>
      other.side === child.side && !coexist(other.block, child.block) ? 0 : xs[i] + leastDistance(other, child, gap);
    xs.push(Math.max(0, ...children.slice(0, xs.length).map(clearOf)));
  }
  const offsets = centred(xs, children, root.middle + GRID);
  const y = root.block.height + gap.y;
  const parts: Part[] = [
    { x: -root.middle, y: 0, block: root.block },
    ...children.map(({ block, middle }, i) => ({ x: offsets[i] - middle, y, block })),
  ];
  const middle = Math.max(...parts.map(({ x }) => -x));
  const below = children.flatMap(({ taken }, i) =>
    taken.map((rect) => ({ ...rect, x: rect.x + offsets[i], y: rect.y + y })),
  );
  return {
    block: group(parts.map((part) => ({ ...part, x: part.x + middle }))),
    middle,
    taken: [...root.taken, ...below],
  };
}

/** How far the middle of its innermost node lies from its root, towards its parent. */
const inwardReach = ({ taken, side }: Child) =>
  onGrid(taken.reduce((most, { x, width }) => Math.max(most, -side * (x + width / 2)), 0));

/**
 * A left or right child lies at least `aside` to that side, even if it is an only child. All that hangs from it stays on
 * that side too, so that whichever node takes its place is still where it belongs.
 */
function centred(xs: number[], children: Child[], aside: number): number[] {
  const isBinary = children.every(({ side }) => side !== 0);
  const onSide = (side: Side) => xs.filter((_, i) => children[i].side === side);
  const [lastLeft, firstRight] = [Math.max(...onSide(-1)), Math.min(...onSide(1))];
  const apart = Number.isFinite(firstRight - lastLeft) ? onGrid((firstRight - lastLeft) / 2) : 0;
  const reach = (side: Side) =>
    Math.max(
      aside,
      apart,
      ...children.filter((child) => child.side === side).map((child) => inwardReach(child) + aside),
    );
  const centre = onGrid(Math.max(0, ...xs) / 2);
  return children.map(
    ({ side }, i) => xs[i] + (isBinary ? side * reach(side) - (side < 0 ? lastLeft : firstRight) : -centre),
  );
}

function leastDistance(left: Subtree, other: Subtree, gap: Point): number {
  let distance = 0;
  for (const a of left.taken) {
    for (const b of other.taken) {
      if (a.y < bottom(b) + gap.y && b.y < bottom(a) + gap.y) distance = Math.max(distance, right(a) + gap.x - b.x);
    }
  }
  return distance;
}
