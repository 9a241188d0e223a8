// What the layout moves about as one: an object with its counters.

import type { BoxOutline, Edge } from "../../engine/types";
import { type Lifetime, spanOf } from "./lifetimes";
import type { Linkage } from "./linkage";

export interface Unit extends Lifetime {
  box: BoxOutline;
  counters: BoxOutline[];
  /** Those of the null pointers among its fields. */
  nullCounters: BoxOutline[];
  linkage?: Linkage;
  children: Unit[];
  /** The child that follows it in a list. */
  next?: Unit;
  /** The row of its parent that points to it. */
  row: number;
  depth: number;
}

/** A pointer between two units, for as long as it lasted. */
export interface Pointer extends Omit<Edge, "to"> {
  from: Unit;
  to: Unit;
}

export const isNullCounter = (box: BoxOutline) =>
  box.kind === "counter" && box.counts === undefined && box.extent.rows === 0 && !box.hasWeakCount;

export function gatherUnits(heap: BoxOutline[], linkages: Map<BoxOutline["type"], Linkage>) {
  const unitOf = new Map<string, Unit>();
  const addUnit = (box: BoxOutline) => {
    const linkage = linkages.get(box.type);
    unitOf.set(box.id, {
      box,
      linkage,
      first: 0,
      last: 0,
      counters: [],
      nullCounters: [],
      children: [],
      row: 0,
      depth: 0,
    });
  };
  heap.filter((box) => box.kind === "object").forEach(addUnit);

  const nullCounters: BoxOutline[] = [];
  for (const counter of heap.filter((box) => box.kind === "counter")) {
    const counted = unitOf.get(counter.counts ?? "");
    if (isNullCounter(counter)) (unitOf.get(counter.heldBy ?? "")?.nullCounters ?? nullCounters).push(counter);
    else if (counted) counted.counters.push(counter);
    else addUnit(counter);
  }

  const units = [...unitOf.values()];
  const pointers: Pointer[] = [];
  for (const from of units) {
    Object.assign(from, spanOf([from.box, ...from.counters]));
    for (const edge of [from.box, ...from.counters].flatMap((box) => box.edges)) {
      const to = unitOf.get(edge.to);
      if (to && to !== from) pointers.push({ ...edge, from, to });
    }
  }
  return { units, pointers, nullCounters };
}

export function grouped<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** Reverse postorder: every pointer leads forwards, but for one in each cycle. A list can be too long to recurse. */
export function inPointerOrder(starts: Unit[], pointersOf: Map<Unit, Pointer[]>): Unit[] {
  const finished: Unit[] = [];
  const seen = new Set<Unit>();
  const path: { unit: Unit; next: number }[] = [];
  const enter = (unit: Unit) => {
    if (seen.has(unit)) return;
    seen.add(unit);
    path.push({ unit, next: 0 });
  };
  for (const start of starts) {
    enter(start);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const pointer = pointersOf.get(top.unit)?.[top.next++];
      if (pointer) enter(pointer.to);
      else {
        finished.push(top.unit);
        path.pop();
      }
    }
  }
  return finished.reverse();
}

/** Gives what finds, for a pointer, those of `pointers` that ever ran the other way between the same two units. */
export function opposites(pointers: Pointer[]): (pointer: Pointer) => Pointer[] {
  const between = grouped(pointers, ({ from, to }) => `${from.box.id} ${to.box.id}`);
  return ({ from, to }) => between.get(`${to.box.id} ${from.box.id}`) ?? [];
}
