// Reduces all the pointers of a whole run to a forest, in which each object has the one parent that it is drawn by.

import type { ArrowKind, BoxOutline, Outline } from "../../engine/types";
import { type Lifetime, spanOf } from "./lifetimes";

/** An object with the counters that are drawn beside it. */
export interface Unit extends Lifetime {
  box: BoxOutline;
  type: string;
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
}

interface Link {
  to: Unit;
  row: number;
  strength: number;
  steps: number;
}

const STRENGTH: Record<ArrowKind, number> = { owning: 4, raw: 3, weak: 2, dangling: 1, counter: 0 };

export const isNullCounter = (box: BoxOutline) =>
  box.kind === "counter" && box.counts === undefined && box.extent.rows === 0 && !box.hasWeakCount;

export function growForest(outline: Outline): Forest {
  const { unitOf, nullCounters } = gatherUnits(outline.heap);
  const { links, strongest } = strongestLinks(unitOf);
  const starts = [...unitOf.values()].sort(
    (a, b) => (strongest.get(a) ?? 0) - (strongest.get(b) ?? 0) || a.box.first - b.box.first,
  );
  const units = inPointerOrder(starts, links);

  // The deepest parent wins, so that a node that was inserted or removed lies between its neighbours.
  const parents = new Map<Unit, { parent: Unit; link: Link }>();
  const settled = new Set<Unit>();
  const roots: Unit[] = [];
  for (const unit of units) {
    settled.add(unit);
    const chosen = parents.get(unit);
    if (chosen) Object.assign(unit, { row: chosen.link.row, depth: chosen.parent.depth + 1 });
    (chosen?.parent.children ?? roots).push(unit);
    for (const link of links.get(unit) ?? []) {
      if (settled.has(link.to)) continue;
      const rival = parents.get(link.to);
      if (!rival || (unit.depth - rival.parent.depth || link.steps - rival.link.steps) >= 0) {
        parents.set(link.to, { parent: unit, link });
      }
    }
  }
  for (const unit of units) unit.children.sort((a, b) => a.row - b.row || a.first - b.first);
  roots.sort((a, b) => a.first - b.first);
  return { roots, units, nullCounters };
}

function gatherUnits(heap: BoxOutline[]) {
  const unitOf = new Map<string, Unit>();
  const addUnit = (box: BoxOutline) => {
    const type = box.title.replace(/#\d+.*$/, "");
    unitOf.set(box.id, {
      box,
      type,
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
function strongestLinks(unitOf: Map<string, Unit>) {
  const links = new Map<Unit, Link[]>();
  const strongest = new Map<Unit, number>();
  for (const unit of unitOf.values()) {
    const outgoing: Link[] = [];
    for (const edge of [unit.box, ...unit.counters].flatMap((box) => box.edges)) {
      const to = unitOf.get(edge.to);
      if (!to || to === unit) continue;
      outgoing.push({ to, row: edge.row, strength: STRENGTH[edge.kind], steps: edge.steps });
      strongest.set(to, Math.max(strongest.get(to) ?? 0, STRENGTH[edge.kind]));
    }
    links.set(unit, outgoing);
  }
  for (const [unit, outgoing] of links) {
    links.set(
      unit,
      outgoing.filter((link) => link.strength === strongest.get(link.to)),
    );
  }
  return { links, strongest };
}

/** Reverse postorder: every link leads forwards, but for one in each cycle. A list can be too long to recurse. */
function inPointerOrder(starts: Unit[], links: Map<Unit, Link[]>): Unit[] {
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
      const link = links.get(top.unit)?.[top.next++];
      if (link) enter(link.to);
      else {
        finished.push(top.unit);
        path.pop();
      }
    }
  }
  return finished.reverse();
}
