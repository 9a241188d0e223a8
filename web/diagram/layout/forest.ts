// Reduces all the pointers of a whole run to a forest, in which each object has the one parent that it is drawn by.

import type { ArrowKind, BoxOutline, Outline } from "../../engine/types";
import { type Lifetime, spanOf } from "./lifetimes";

/** An object with the counters that are drawn beside it. */
export interface Unit extends Lifetime {
  box: BoxOutline;
  counters: BoxOutline[];
  /** Those of the null pointers among its fields. */
  nullCounters: BoxOutline[];
  children: Unit[];
  /** The row of its parent that points to it. */
  row: number;
  depth: number;
}

export interface Forest {
  roots: Unit[];
  /** Parents come before their children. */
  units: Unit[];
  /** Those of the null pointers on the stack. */
  nullCounters: BoxOutline[];
  /** The vtables. They are not on the heap, so they are no part of its forest. */
  globals: BoxOutline[];
}

interface Edge {
  to: Unit;
  row: number;
  strength: number;
  steps: number;
}

interface ParentEdge {
  parent: Unit;
  edge: Edge;
}

const STRENGTH: Record<ArrowKind, number> = { owning: 4, raw: 3, weak: 2, dangling: 1, counter: 0 };

export const isNullCounter = (box: BoxOutline) =>
  box.kind === "counter" && box.counts === undefined && box.extent.rows === 0 && !box.hasWeakCount;

export function spanningForest(outline: Outline): Forest {
  const { unitOf, nullCounters } = gatherUnits(outline.heap.filter((box) => !box.isGlobal));
  const { edges, strongest } = strongestEdges(unitOf);
  const starts = [...unitOf.values()].sort(
    (a, b) => (strongest.get(a) ?? 0) - (strongest.get(b) ?? 0) || a.box.first - b.box.first,
  );
  const units = inPointerOrder(starts, edges);

  const parents = new Map<Unit, ParentEdge>();
  const settled = new Set<Unit>();
  const roots: Unit[] = [];
  for (const unit of units) {
    settled.add(unit);
    const chosen = parents.get(unit);
    if (chosen) Object.assign(unit, { row: chosen.edge.row, depth: chosen.parent.depth + 1 });
    (chosen?.parent.children ?? roots).push(unit);
    for (const edge of edges.get(unit) ?? []) {
      if (settled.has(edge.to)) continue;
      const rival = parents.get(edge.to);
      const candidate = { parent: unit, edge };
      if (!rival || isBetterParent(candidate, rival)) parents.set(edge.to, candidate);
    }
  }
  for (const unit of units) unit.children.sort((a, b) => a.row - b.row || a.first - b.first);
  roots.sort((a, b) => a.first - b.first);
  return { roots, units, nullCounters, globals: outline.heap.filter((box) => box.isGlobal) };
}

/** The deepest wins, so that a node that was inserted or removed lies between its neighbours. Then the most lasting. */
function isBetterParent(one: ParentEdge, other: ParentEdge): boolean {
  if (one.parent.depth !== other.parent.depth) return one.parent.depth > other.parent.depth;
  return one.edge.steps >= other.edge.steps;
}

function gatherUnits(heap: BoxOutline[]) {
  const unitOf = new Map<string, Unit>();
  const addUnit = (box: BoxOutline) => {
    unitOf.set(box.id, {
      box,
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
  for (const unit of unitOf.values()) Object.assign(unit, spanOf([unit.box, ...unit.counters]));
  return { unitOf, nullCounters };
}

/** An object hangs from its owners if it ever has any, so that a `prev` or `parent` pointer does not shape the picture. */
function strongestEdges(unitOf: Map<string, Unit>) {
  const edges = new Map<Unit, Edge[]>();
  const strongest = new Map<Unit, number>();
  for (const unit of unitOf.values()) {
    const outgoing: Edge[] = [];
    for (const pointer of [unit.box, ...unit.counters].flatMap((box) => box.edges)) {
      const to = unitOf.get(pointer.to);
      if (!to || to === unit) continue;
      outgoing.push({ to, row: pointer.row, strength: STRENGTH[pointer.kind], steps: pointer.steps });
      strongest.set(to, Math.max(strongest.get(to) ?? 0, STRENGTH[pointer.kind]));
    }
    edges.set(unit, outgoing);
  }
  for (const [unit, outgoing] of edges) {
    edges.set(
      unit,
      outgoing.filter((edge) => edge.strength === strongest.get(edge.to)),
    );
  }
  return { edges, strongest };
}

/** Reverse postorder: every edge leads forwards, but for one in each cycle. A list can be too long to recurse. */
function inPointerOrder(starts: Unit[], edges: Map<Unit, Edge[]>): Unit[] {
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
      const edge = edges.get(top.unit)?.[top.next++];
      if (edge) enter(edge.to);
      else {
        finished.push(top.unit);
        path.pop();
      }
    }
  }
  return finished.reverse();
}
