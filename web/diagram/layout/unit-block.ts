// An object with its counters: its own under it, and each null field's to the right of that field.

import type { BoxOutline } from "../../engine/types";
import type { Rect } from "../geometry";
import { above, type Block, firstFreeY, group, leaf, type Part, pack } from "./blocks";
import { atMostAtOnce, coexist } from "./lifetimes";
import { boxSize, type CounterView, counterSize, GRID, LINE, NULL_COUNTER_SIZE, treeNodeSize } from "./metrics";
import type { Unit } from "./units";

/** Beyond this many beside one box, they belong to elements that are folded away. */
const MOST_NULL_COUNTERS = 24;

/** The links that it shows side by side. A smart pointer with both its fields needs the whole width. */
export const branchesOf = ({ box, linkage }: Unit, isFull: boolean) =>
  isFull && box.extent.counterCells > 0 ? undefined : linkage?.branches;

export function unitBlock(unit: Unit, view: CounterView): Block {
  const { box } = unit;
  const { isFull } = view;
  const branches = branchesOf(unit, isFull);
  // An object with no fields still needs a side for its arrows.
  const extent = { ...box.extent, rows: Math.max(1, box.extent.rows) };
  const plain = box.kind === "counter" ? counterSize(box, view) : boxSize(extent, isFull);
  const size = branches ? treeNodeSize(box.extent, branches) : plain;
  const sizes = unit.counters.map((counter) => counterSize(counter, view));
  if (sizes.length === 1) {
    // A lone counter is centred under its object, and between the branches of a tree's node.
    const [{ width, height }] = sizes;
    const least = branches && height === LINE ? 6 * GRID : width;
    size.width = Math.max(size.width, branches ? Math.ceil(least / LINE + 2) * LINE : least);
    sizes[0].width = least + ((size.width - least) % LINE);
  }
  const leaves = unit.counters.map((counter, i) => leaf(counter.id, sizes[i], counter));
  const counters = pack(leaves, { width: 24 * GRID, height: 0 }, { x: LINE, y: GRID });
  const own = leaf(box.id, size, box);
  const indent = Math.max(0, Math.floor((size.width - counters.width) / LINE) * GRID);
  const counted = sizes.length > 0 ? above(own, counters, GRID, indent) : own;
  if (!isFull || unit.nullCounters.length === 0) return counted;

  const beside = nullCounterColumn(unit.nullCounters, (counter) => counterLine(box, counter));
  const block = group([
    { x: 0, y: 0, block: counted },
    { x: counted.width + LINE, y: 0, block: beside },
  ]);
  // They are small enough to reach into the gap before the next box.
  return { ...block, width: block.width - GRID };
}

/** Each as near as it can be to the line, counted from 0, of the pointer that holds it. */
export function nullCounterColumn(counters: BoxOutline[], lineOf: (counter: BoxOutline) => number): Block {
  const parts: Part[] = [];
  let placed: (Rect & { counter: BoxOutline })[] = [];
  for (const counter of atMostAtOnce(counters, MOST_NULL_COUNTERS)) {
    placed = placed.filter((other) => coexist(other.counter, counter)).sort((a, b) => a.y - b.y);
    const wanted = { x: 0, y: (1 + lineOf(counter)) * LINE, ...NULL_COUNTER_SIZE };
    const y = firstFreeY(wanted, placed, { x: 0, y: LINE });
    placed.push({ ...wanted, y, counter });
    parts.push({ x: 0, y, block: leaf(counter.id, NULL_COUNTER_SIZE, counter) });
  }
  return group(parts);
}

function counterLine(holder: BoxOutline, counter: BoxOutline): number {
  const row = holder.edges.find((edge) => edge.to === counter.id)?.row ?? 0;
  const tallRows = new Set(
    holder.edges.filter((edge) => edge.kind === "counter" && edge.row < row).map((edge) => edge.row),
  );
  return Math.min(row + tallRows.size + 1, holder.extent.rows + holder.extent.counterCells - 1);
}
