// An object with its counters: its own under it, and each null field's to the right of that field.

import type { BoxOutline } from "../../engine/types";
import type { Rect } from "../geometry";
import { above, type Block, firstFreeY, group, leaf, type Part, pack } from "./blocks";
import type { Unit } from "./forest";
import { atMostAtOnce, coexist } from "./lifetimes";
import { boxSize, counterSize, GRID, LINE, NULL_COUNTER_SIZE, TITLE } from "./metrics";

/** Beyond this many beside one box, they belong to elements that are folded away. */
const MOST_NULL_COUNTERS = 24;

export function unitBlock(unit: Unit, isFull: boolean): Block {
  const { box } = unit;
  const counterLeaf = (counter: BoxOutline) => leaf(counter.id, counterSize(counter, isFull), counter);
  const size = box.kind === "counter" ? counterSize(box, isFull) : boxSize(box.extent, isFull, false);
  const counters = pack(unit.counters.map(counterLeaf), { width: 24 * GRID, height: 0 }, { x: LINE, y: GRID });
  const width = Math.max(size.width, unit.counters.length === 1 ? counters.width : 0);
  const own = leaf(box.id, { ...size, width }, box);
  const indent = Math.max(0, (width - counters.width) / 2);
  const counted = unit.counters.length > 0 ? above(own, counters, GRID, indent) : own;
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
    const wanted = { x: 0, y: TITLE + lineOf(counter) * LINE, ...NULL_COUNTER_SIZE };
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
