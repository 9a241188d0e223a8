// What a selected object's card must have in common with the picture.
import type { ArrowKind, Box, ObjectDetails, Relation } from "../../engine/types";
import { keyOf, type Memory } from "./memory";

/** The arrows that the picture may draw for a pointer which the card lists so. */
const ARROWS: Record<Relation, ArrowKind[]> = {
  owning: ["owning", "counter"],
  uncounted: ["owning", "counter"],
  "letting-go": ["raw", "owning", "counter", "dangling"],
  weak: ["weak", "counter", "dangling"],
  raw: ["raw"],
  dangling: ["dangling"],
};

export function countOf(memory: Memory, box: Box): number | undefined {
  const counters = box.kind === "counter" ? [box] : memory.countersOf(box.title);
  const live = counters.filter(({ state }) => state !== "deleted");
  // An object with two counters is a mistake, and its lane has the count of only one.
  return live.length === 1 && box.state !== "deleted" ? live[0].count : undefined;
}

/** `countsTruly` is false for a program whose own pointer class is meant to be wrong. */
export function* faultsOfCard(memory: Memory, box: Box, card: ObjectDetails, countsTruly: boolean) {
  const count = countOf(memory, box);
  const owners = card.owners.filter(({ kind }) => kind === "owning").length;
  if (countsTruly && count !== undefined && owners !== count) yield `${owners} owners at a count of ${count}`;

  const pointers = memory.pointersTo(box);
  for (const { place, arrow } of pointers) {
    const isListed = ({ name, kind }) => place.names.includes(keyOf(name)) && ARROWS[kind].includes(arrow.kind);
    if (!card.owners.some(isListed)) yield `no ${arrow.kind} ${place.names[0]}`;
  }
  for (const { name, kind, transit } of card.owners) {
    if (kind === "dangling" && box.state !== "deleted") yield `${name} dangling from a live object`;
    if (kind === "owning" && box.state === "deleted") yield `${name} owning what is deleted`;
    const places = memory.named(name);
    const hasArrow = pointers.some(({ place, arrow }) => places.includes(place) && ARROWS[kind].includes(arrow.kind));
    const isStruckOut = kind === "letting-go" && places.some(({ row }) => row.isDestroyed);
    const ownsByCounter = kind === "owning" && memory.sharesCounter(name, box.title);
    if (places.length > 0 && !transit && !hasArrow && !isStruckOut && !ownsByCounter) yield `${name} as ${kind}`;
  }
}
