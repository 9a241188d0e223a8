// Gives one page its shape: a list is a row that wraps, a tree grows downwards, and all else fans out to the right.

import type { BoxOutline } from "../../engine/types";
import type { Size } from "../geometry";
import { above, type Block, group, leaf, pack, sideBySide } from "./blocks";
import type { Unit } from "./forest";
import { coexist } from "./lifetimes";
import { FOLD_SIZE, GRID, type Spacing } from "./metrics";
import type { Fold, Page, Siblings } from "./pages";
import { unitBlock } from "./unit-block";

/** For each type that forms trees, the rows that point to its subtrees. */
type Branches = Map<BoxOutline["type"], number[]>;

export interface Style {
  isFull: boolean;
  room: Size;
  spacing: Spacing;
  branches: Branches;
}

interface Shape {
  block: Block;
  /** The x of the middle of its root. */
  middle: number;
}

/** Drawn downwards, a deeper tree would be too tall to take in. */
const DEEPEST_TREE = 12;
/** Between the lines of a list, room for "one block" above, "leaked" below, and the arrow that goes back to the left. */
const GAP_UNDER_CAPTIONS = 5 * GRID;

/** Children that follow one another in one field, or never show together, still make a list. */
const isFork = (a: Unit, b: Unit) => a.row !== b.row && coexist(a, b);

export function findBranches(units: Unit[]): Branches {
  const types = new Map<BoxOutline["type"], { rows: Set<number>; forks: boolean; depth: number }>();
  for (const unit of units) {
    const type = types.get(unit.box.type) ?? { rows: new Set(), forks: false, depth: 0 };
    types.set(unit.box.type, type);
    type.depth = Math.max(type.depth, unit.depth);
    const sameType = unit.children.filter((child) => child.box.type === unit.box.type);
    for (const child of sameType) type.rows.add(child.row);
    type.forks ||= sameType.some((child, i) => i > 0 && isFork(sameType[i - 1], child));
  }
  const trees = [...types].filter(([, type]) => type.forks && type.depth <= DEEPEST_TREE);
  return new Map(trees.map(([name, type]) => [name, [...type.rows].sort((a, b) => a - b)]));
}

export function shapePage(page: Page, { isFull, room, spacing, branches }: Style): { block: Block; wraps: boolean } {
  const { gap, treeGap } = spacing;
  let wraps = false;
  const shapes = new Map<Unit, Shape>();
  const shapeOf = (unit: Unit) => shapes.get(unit) as Shape;
  const childrenOf = (unit: Unit) => page.childrenOf.get(unit) as Siblings;
  const foldBlocks = (fold?: Fold) => (fold ? [leaf(fold.id, FOLD_SIZE, fold)] : []);
  const blocksOf = ({ units, fold }: Siblings) => [...units.map((unit) => shapeOf(unit).block), ...foldBlocks(fold)];

  /** The child that continues its row: the next of its own type, or an only child. */
  function successor(unit: Unit): Unit | undefined {
    if (branches.has(unit.box.type)) return undefined;
    const { units, fold } = childrenOf(unit);
    const sameType = units.filter((child) => child.box.type === unit.box.type);
    const onlyChild = units.length === 1 && !fold ? units[0] : undefined;
    const next = sameType.length === 1 ? sameType[0] : onlyChild;
    return next && !branches.has(next.box.type) ? next : undefined;
  }

  function rowCell(unit: Unit, next: Unit | undefined): Block {
    const own = unitBlock(unit, isFull);
    const { units, fold } = childrenOf(unit);
    const others = blocksOf({ units: units.filter((child) => child !== next), fold });
    if (others.length === 0) return own;
    if (next) return above(own, pack(others, { width: 0, height: 0 }, gap), gap.y, 2 * GRID);
    return sideBySide([own, pack(others, { ...room, width: room.width - own.width - gap.x }, gap)], gap.x);
  }

  function row(head: Unit): Shape {
    const lines: Block[][] = [];
    let used = Infinity;
    let lineGap = gap.y;
    for (let unit: Unit | undefined = head; unit; unit = successors.get(unit)) {
      const cell = rowCell(unit, successors.get(unit));
      if (unit.counters.some((counter) => counter.sharesBlock)) lineGap = Math.max(lineGap, GAP_UNDER_CAPTIONS);
      used += gap.x + cell.width;
      if (used > room.width) {
        lines.push([]);
        used = cell.width;
      }
      lines[lines.length - 1].push(cell);
    }
    wraps ||= lines.length > 1;
    const blocks = lines.map((cells) => sideBySide(cells, gap.x));
    return {
      block: pack(blocks, { width: 0, height: 0 }, { ...gap, y: lineGap }),
      middle: unitBlock(head, isFull).width / 2,
    };
  }

  function tree(root: Unit, branchRows: number[]): Shape {
    const own = unitBlock(root, isFull);
    const { units, fold } = childrenOf(root);
    const rows = [...new Set(units.map((child) => child.row))];
    const subtrees: Shape[] = rows.map((row) => {
      const inTurn = units.filter((child) => child.row === row).map(shapeOf);
      const blocks = inTurn.map((shape) => shape.block);
      return { block: pack(blocks, { width: room.width, height: 0 }, gap), middle: inTurn[0].middle };
    });
    subtrees.push(...foldBlocks(fold).map((block) => ({ block, middle: block.width / 2 })));
    if (subtrees.length === 0) return { block: own, middle: own.width / 2 };

    const below = sideBySide(
      subtrees.map((shape) => shape.block),
      treeGap.x,
    );
    const middles = below.parts.map((part, i) => part.x + subtrees[i].middle);
    // An only child still shows on which side it hangs.
    const hasOnlyChild = subtrees.length === 1 && rows.length === 1;
    let side = 0;
    if (hasOnlyChild) side = rows[0] === branchRows[0] ? 1 : -1;
    const middle = (middles[0] + middles[middles.length - 1]) / 2 + (side * (own.width + treeGap.x)) / 2;
    const x = Math.round((middle - own.width / 2) / GRID) * GRID;
    const block = group([
      { x: Math.max(0, x), y: 0, block: own },
      { x: Math.max(0, -x), y: own.height + treeGap.y, block: below },
    ]);
    return { block, middle: Math.max(0, x) + own.width / 2 };
  }

  const units = [...page.childrenOf.keys()];
  const successors = new Map(units.map((unit) => [unit, successor(unit)]));
  const inMidRow = new Set(successors.values());
  for (const unit of units.reverse()) {
    const branchRows = branches.get(unit.box.type);
    if (!inMidRow.has(unit)) shapes.set(unit, branchRows ? tree(unit, branchRows) : row(unit));
  }
  return { block: pack(blocksOf(page.roots), room, gap), wraps };
}
