// Tells from a type's links, and from how a run uses them, whether its objects form lists or binary trees.

import type { BoxOutline, Edge, Link, Outline } from "../../engine/types";
import { lastTogether } from "./lifetimes";

export interface Linkage {
  /** The link along which a list runs. */
  next?: Link;
  /** The left and right links of a binary tree. */
  branches?: Link[];
  /** Those that lead back or across, such as `prev` and `parent`. They do not shape the picture. */
  back: Link[];
}

interface Use {
  link: Link;
  pairs: { from: BoxOutline; edge: Edge }[];
  isOwning: boolean;
}

// Names only choose between drawings that are all true.
const NAMED_BACK = /prev|pred|prior|parent|back/i;
const NAMED_NEXT = /next|succ/i;
const NAMED_LEFT = /left/i;

export function linkagesOf({ heap, links }: Outline): Map<BoxOutline["type"], Linkage> {
  const uses = new Map<BoxOutline["type"], Use[]>();
  for (const link of links) uses.set(link.type, [...(uses.get(link.type) ?? []), { link, pairs: [], isOwning: false }]);
  for (const from of heap) {
    for (const use of uses.get(from.type) ?? []) {
      for (const edge of from.edges) {
        if (edge.row !== use.link.row) continue;
        use.pairs.push({ from, edge });
        use.isOwning ||= edge.kind === "owning";
      }
    }
  }
  const births = new Map(heap.map((box) => [box.id, box.first]));
  return new Map([...uses].map(([type, ofType]) => [type, linkageOf(ofType, births)]));
}

function linkageOf(uses: Use[], births: Map<string, number>): Linkage {
  const toOlder = ({ pairs }: Use) => pairs.filter(({ from, edge }) => (births.get(edge.to) ?? 0) < from.first).length;
  const rank = ({ isOwning, link: { name } }: Use) =>
    2 * Number(isOwning) + Number(NAMED_NEXT.test(name)) - Number(NAMED_BACK.test(name));
  let forward = uses;
  for (const use of uses.toSorted((a, b) => rank(a) - rank(b) || toOlder(b) - toOlder(a))) {
    const others = forward.filter((other) => other !== use);
    if (others.length > 0 && leadsBack(use, others)) forward = others;
  }
  const back = uses.filter((use) => !forward.includes(use)).map(({ link }) => link);
  const used = forward.filter(({ pairs }) => pairs.length > 0);
  const named = forward.find(({ link }) => NAMED_NEXT.test(link.name));
  const left = forward.find(({ link }) => NAMED_LEFT.test(link.name));
  if (!named && forward.length === 2 && (left || used.length === 2)) {
    return { back, branches: (left === forward[1] ? forward.toReversed() : forward).map(({ link }) => link) };
  }
  return { back, next: (used.length === 1 ? used[0] : named)?.link };
}

function leadsBack({ link, pairs, isOwning }: Use, others: Use[]): boolean {
  if (NAMED_BACK.test(link.name)) return true;
  if (pairs.length === 0) return false;
  if (!isOwning && others.some((other) => other.isOwning)) return true;
  // After a rotation too, a child points to its former parent, but that no longer points to it.
  const opposite = new Map(
    others.flatMap((other) => other.pairs.map(({ from, edge }) => [`${edge.to} ${from.id}`, edge])),
  );
  const mutual = pairs.filter(({ from, edge }) => {
    const other = opposite.get(`${from.id} ${edge.to}`);
    return other && lastTogether(edge, other);
  });
  return mutual.length > pairs.length / 2;
}
