// Reduces all the pointers of a whole run to a forest, in which each object has the one parent that it is drawn by.

import type { ArrowKind, BoxOutline, Outline } from "../../engine/types";
import { lastTogether } from "./lifetimes";
import { linkagesOf } from "./linkage";
import { isAlongList, listsOf } from "./lists";
import { gatherUnits, grouped, inPointerOrder, opposites, type Pointer, type Unit } from "./units";

export interface Forest {
  roots: Unit[];
  /** Parents come before their children. */
  units: Unit[];
  /** Those of the null pointers on the stack. */
  nullCounters: BoxOutline[];
  /** The vtables. They are not on the heap, so they are no part of its forest. */
  globals: BoxOutline[];
}

const STRENGTH: Record<ArrowKind, number> = { owning: 4, raw: 3, weak: 2, dangling: 1, counter: 0 };

/** Packing is quick only in the order of birth. */
const MOST_IN_SLOT_ORDER = 100;

export function spanningForest(outline: Outline): Forest {
  const onHeap = outline.heap.filter((box) => !box.isGlobal);
  const { units: all, pointers, nullCounters } = gatherUnits(onHeap, linkagesOf(outline));
  const incoming = grouped(afterRotations(withListsInOrder(pointers)), ({ to }) => to);
  const strengthOf = (unit: Unit) =>
    (incoming.get(unit) ?? []).reduce((most, { kind }) => Math.max(most, STRENGTH[kind]), 0);
  const strengths = new Map(all.map((unit) => [unit, strengthOf(unit)]));
  // An object hangs from its owners if it ever has any.
  const strongest = [...incoming.values()].flat().filter(({ to, kind }) => STRENGTH[kind] === strengths.get(to));
  const outgoing = grouped(strongest, ({ from }) => from);
  const starts = all.toSorted((a, b) => (strengths.get(a) ?? 0) - (strengths.get(b) ?? 0) || a.box.first - b.box.first);
  const units = inPointerOrder(starts, outgoing);

  const parents = new Map<Unit, Pointer>();
  const settled = new Set<Unit>();
  const roots: Unit[] = [];
  for (const unit of units) {
    settled.add(unit);
    const chosen = parents.get(unit);
    if (chosen) Object.assign(unit, { row: chosen.row, depth: chosen.from.depth + 1 });
    (chosen?.from.children ?? roots).push(unit);
    for (const pointer of outgoing.get(unit) ?? []) {
      const rival = parents.get(pointer.to);
      if (!settled.has(pointer.to) && (!rival || isBetterParent(pointer, rival))) parents.set(pointer.to, pointer);
    }
  }
  for (const unit of units) unit.children.sort((a, b) => a.row - b.row || a.first - b.first);
  roots.sort((a, b) => a.first - b.first);
  return { roots: inSlotOrder(roots), units, nullCounters, globals: outline.heap.filter((box) => box.isGlobal) };
}

/** Those that a table on the stack holds swap places among themselves, so that its arrows do not cross. */
function inSlotOrder(roots: Unit[]): Unit[] {
  if (roots.length > MOST_IN_SLOT_ORDER) return roots;
  const held = roots.filter(({ box }) => box.slot !== undefined).sort((a, b) => (a.box.slot ?? 0) - (b.box.slot ?? 0));
  return roots.map((root) => (root.box.slot !== undefined && held.shift()) || root);
}

/** Where one took over from the other the deepest wins, so that an inserted or removed node lies between its neighbours. */
function isBetterParent(one: Pointer, other: Pointer): boolean {
  // A subtree that two trees share stays with the first, and one that changes sides keeps its first side.
  if (one.from.linkage?.branches && (one.from === other.from || lastTogether(one, other)))
    return one.first < other.first;
  return one.from.depth === other.from.depth ? one.steps >= other.steps : one.from.depth > other.from.depth;
}

/** Each node of a list hangs from the one before it, and what points into a list holds it by its head. */
function withListsInOrder(pointers: Pointer[]): Pointer[] {
  const headOf = new Map<Unit, Unit>();
  const chained: Pointer[] = [];
  for (const list of listsOf(pointers.filter(isAlongList))) {
    list.forEach((from, index) => {
      headOf.set(from, list[0]);
      from.next = list[index + 1];
      if (from.next) chained.push({ from, to: from.next, row: 0, kind: "owning", first: 0, steps: 0 });
    });
  }
  const others = pointers
    .filter((pointer) => !isAlongList(pointer) && !pointer.from.linkage?.back.some(({ row }) => row === pointer.row))
    .map((pointer) => ({ ...pointer, to: headOf.get(pointer.to) ?? pointer.to }))
    .filter(({ from, to }) => headOf.get(from) !== to);
  return [...chained, ...others];
}

/** A tree that balances itself is laid out as it ends up. Its nodes keep their order from left to right throughout. */
function afterRotations(pointers: Pointer[]): Pointer[] {
  const isBranch = ({ from, row }: Pointer) => from.linkage?.branches?.some((link) => link.row === row);
  const branches = pointers.filter(isBranch);
  const oppositesOf = opposites(branches);
  const isUndone = (branch: Pointer) => oppositesOf(branch).some(({ first }) => first > branch.first);
  if (!branches.some(isUndone)) return pointers;
  const latest = new Map(branches.toSorted((a, b) => a.first - b.first).map((branch) => [branch.to, branch]));
  return pointers.filter((pointer) => !isBranch(pointer) || (latest.get(pointer.to) === pointer && !isUndone(pointer)));
}
