// Gives one page its shape: a list is a row, a tree grows downwards, and all else fans out to the right.

import type { BoxOutline } from "../../engine/types";
import type { Size } from "../geometry";
import { above, type Block, group, leaf, pack, sideBySide } from "./blocks";
import { coexist, type Lifetime, peak, spanOf } from "./lifetimes";
import { type CounterView, FOLD_SIZE, GRID, type Spacing } from "./metrics";
import type { Fold, Page, Siblings } from "./pages";
import { joined, type Side, type Subtree, wholeSubtree } from "./trees";
import { unitBlock } from "./unit-block";
import type { Unit } from "./units";

export interface Style extends CounterView {
  room: Size;
  spacing: Spacing;
  isGraph: boolean;
  /** No camera can follow a long row. */
  isForPaper?: boolean;
  treeTypes: Set<BoxOutline["type"]>;
}

/** A list of up to this many is one row, even if the camera must follow it. */
const LONGEST_ROW = 12;
const FEWEST_IN_A_LINE = 3;
const MOST_CHAINS = 8;
/** Between the lines of a list: room for captions, for tags, and for the arrow that goes back to the left. */
const LINE_GAP = 5 * GRID;

/** The side of its parent on which a node of a binary tree hangs. */
export function sideOf(parent: Unit, child: Unit): Side {
  const [left, right] = parent.linkage?.branches ?? [];
  return child.row === left?.row ? -1 : child.row === right?.row ? 1 : 0;
}

export function shapePage(page: Page, style: Style): { block: Block; wraps: boolean } {
  const { room, spacing, treeTypes } = style;
  const { gap, treeGap } = spacing;
  let wraps = false;
  const shapes = new Map<Unit, Subtree>();
  const shapeOf = (unit: Unit) => shapes.get(unit) as Subtree;
  const childrenOf = (unit: Unit) => page.childrenOf.get(unit) as Siblings;
  const isInTree = (unit: Unit) => treeTypes.has(unit.box.type);
  const foldBlocks = (fold?: Fold) => (fold ? [leaf(fold.id, FOLD_SIZE, fold)] : []);
  const blocksOf = ({ units, fold }: Siblings) => [...units.map((unit) => shapeOf(unit).block), ...foldBlocks(fold)];
  const column = (blocks: Block[], between = gap) => pack(blocks, { width: 0, height: 0 }, between);

  /** A few lists lie one under the other, as a hash table's chains do. Side by side they would read as one. */
  function packed(siblings: Siblings, within: Size): Block {
    const areChains = siblings.units.some(({ next }) => next) && peak(siblings.units) <= MOST_CHAINS;
    return areChains ? column(blocksOf(siblings)) : pack(blocksOf(siblings), within, gap);
  }

  /** The child that continues its row: the next of its list or of its type, or an only child. */
  function successor(unit: Unit): Unit | undefined {
    if (isInTree(unit)) return undefined;
    const { units, fold } = childrenOf(unit);
    if (unit.next) return units.find((child) => child === unit.next);
    const sameType = units.filter((child) => child.box.type === unit.box.type);
    const onlyChild = units.length === 1 && !fold && !unit.linkage?.next ? units[0] : undefined;
    const next = sameType.length === 1 ? sameType[0] : onlyChild;
    return next && !isInTree(next) ? next : undefined;
  }

  function rowCell(unit: Unit, next: Unit | undefined): Block {
    const own = unitBlock(unit, style);
    const { units, fold } = childrenOf(unit);
    const others = { units: units.filter((child) => child !== next), fold };
    if (others.units.length === 0 && !fold) return own;
    // What the nodes of a list hold hangs under them, the last one's too.
    if (next || (unit.linkage?.next && !fold)) return above(own, column(blocksOf(others)), gap.y, 2 * GRID);
    return sideBySide([own, packed(others, { ...room, width: room.width - own.width - gap.x })], gap.x);
  }

  function row(head: Unit): Subtree {
    const cells: Block[] = [];
    for (let unit: Unit | undefined = head; unit; unit = successors.get(unit))
      cells.push(rowCell(unit, successors.get(unit)));
    const slots = inSlots(cells);
    const lines: Block[][] = [[]];
    let used = -gap.x;
    for (const slot of slots) {
      used += gap.x + slot.width;
      if (
        (slots.length > LONGEST_ROW || style.isGraph || style.isForPaper) &&
        used > room.width &&
        lines[lines.length - 1].length >= FEWEST_IN_A_LINE
      ) {
        lines.push([]);
        used = slot.width;
      }
      lines[lines.length - 1].push(slot);
    }
    wraps ||= lines.length > 1;
    const block = column(
      lines.map((line) => sideBySide(line, gap.x)),
      { ...gap, y: LINE_GAP },
    );
    return wholeSubtree(block, unitBlock(head, style).width);
  }

  function tree(root: Unit): Subtree {
    const { units, fold } = childrenOf(root);
    const children = [
      ...units.map((child) => ({ ...shapeOf(child), side: sideOf(root, child) })),
      ...foldBlocks(fold).map((block) => ({ ...wholeSubtree(block), side: 0 as Side })),
    ].sort((a, b) => a.side - b.side);
    // Branches leave from beside a counter, so they need less room under it.
    const between = { x: style.isFull ? gap.x : treeGap.x, y: treeGap.y - (root.counters.length > 0 ? GRID : 0) };
    return joined(wholeSubtree(unitBlock(root, style)), children, between);
  }

  const units = [...page.childrenOf.keys()];
  const successors = new Map(units.map((unit) => [unit, successor(unit)]));
  const inMidRow = new Set(successors.values());
  for (const unit of units.reverse()) {
    if (!inMidRow.has(unit)) shapes.set(unit, isInTree(unit) ? tree(unit) : row(unit));
  }
  return { block: packed(page.roots, room), wraps };
}

/** Each cell comes just after the last one that it ever shows with, so a new node takes the place of one that is gone. */
function inSlots(cells: Block[]): Block[] {
  const slots: (Lifetime & { cells: Block[] })[] = [];
  for (const cell of cells) {
    const index = slots.findLastIndex((slot) => coexist(slot, cell)) + 1;
    slots[index] ??= { first: cell.first, last: cell.last, cells: [] };
    Object.assign(slots[index], spanOf([slots[index], cell])).cells.push(cell);
  }
  return slots.map((slot) => group(slot.cells.map((block) => ({ x: 0, y: 0, block }))));
}
