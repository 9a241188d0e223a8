// Puts all the nodes that were ever in one list into one order, whenever and wherever each was linked in.

import { coexist } from "./lifetimes";
import { grouped, inPointerOrder, type Pointer, type Unit } from "./units";

/** These keep a long run quick: nodes in one search, and links that it follows from each. */
const FARTHEST_SEARCH = 30;
const LATEST_LINKS = 8;

const leadsBack = ({ from, row }: Pointer) => from.linkage?.back.some((link) => link.row === row);

/** Whether it is a `next` or a `prev`. */
export const isAlongList = (pointer: Pointer) =>
  pointer.from.linkage?.next !== undefined && (pointer.row === pointer.from.linkage.next.row || leadsBack(pointer));

/** Each list, from its head on. */
export function listsOf(links: Pointer[]): Unit[][] {
  const forward = links.filter((link) => !leadsBack(link));
  const order = inFirstOrder(forward);
  const linked = new Set(forward.flatMap(({ from, to }) => [from, to]));
  for (const link of links) if (!linked.has(link.from)) order.push({ ...link, from: link.to, to: link.from });

  const [outgoing, incoming] = [grouped(order, ({ from }) => from), grouped(order, ({ to }) => to)];
  const stepsAsHead = (unit: Unit) =>
    (incoming.get(unit) ?? []).reduce((left, { steps }) => left - steps, unit.last - unit.first);

  return connectedParts(order).map((part) => {
    const starts = part.toSorted((a, b) => stepsAsHead(b) - stepsAsHead(a) || a.first - b.first);
    // A second head of a shared tail is no part of the row.
    return inPointerOrder(starts, outgoing).filter((unit, index, all) => {
      const following = all[index + 1];
      if (incoming.has(unit) || !following || !coexist(unit, following)) return true;
      return outgoing.get(unit)?.some(({ to }) => to === following);
    });
  });
}

/**
 * A list that is reversed or rearranged keeps its first order, and its arrows change. So a link is left out if it goes
 * against earlier ones, unless it closes a ring.
 */
function inFirstOrder(links: Pointer[]): Pointer[] {
  const kept = new Map<Unit, Pointer[]>();

  function leadsRound({ from, to }: Pointer, counts: (link: Pointer) => boolean): boolean {
    const reached = new Set([to]);
    for (const unit of reached) {
      if (reached.has(from) || reached.size > FARTHEST_SEARCH) break;
      for (const link of kept.get(unit)?.slice(-LATEST_LINKS) ?? []) if (counts(link)) reached.add(link.to);
    }
    return reached.has(from);
  }

  for (const link of links.toSorted((a, b) => a.first - b.first)) {
    const isStillThere = ({ first, steps }: Pointer) => first + steps > link.first;
    if (leadsRound(link, () => true) && !leadsRound(link, isStillThere)) continue;
    const outgoing = kept.get(link.from) ?? [];
    outgoing.push(link);
    kept.set(link.from, outgoing);
  }
  return [...kept.values()].flat();
}

function connectedParts(links: Pointer[]): Unit[][] {
  const both = [...links, ...links.map((link) => ({ ...link, from: link.to, to: link.from }))];
  const neighbours = grouped(both, ({ from }) => from);
  const parts: Unit[][] = [];
  for (const start of neighbours.keys()) {
    const part = new Set([start]);
    for (const unit of part) {
      for (const { to } of neighbours.get(unit) ?? []) part.add(to);
      neighbours.delete(unit);
    }
    parts.push([...part]);
  }
  return parts;
}
