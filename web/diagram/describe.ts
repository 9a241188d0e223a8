// The picture in words.

import type { Arrow, ArrowKind, Box, Cell, Row, Snapshot } from "../engine/types";
import { formatNumber } from "../text/numbers";
import { BLANK_COUNT, BLANK_POINTER } from "./blank";

const VERBS: Record<ArrowKind, string> = {
  owning: "owns",
  counter: "counts in",
  raw: "points to",
  weak: "points weakly to",
  dangling: "dangles: it points to",
};

/** Returns what says, in one or two sentences, all that a box of this step shows. */
export function boxDescriber({ frames, heap }: Snapshot): (box: Box) => string {
  const boxes = new Map([...frames, ...heap].map((box) => [box.id, box]));

  function target({ kind, box: id, row: key, staticType }: Arrow): string {
    const box = boxes.get(id);
    if (!box) return "something that is gone";
    const row = box.rows.find((other) => other.key === key);
    const name = `${kind === "dangling" ? "the deleted " : ""}${box.title}`;
    return `${row ? `${row.name} in ` : ""}${name}${staticType ? `, as ${staticType}` : ""}`;
  }

  function cell({ arrow, text, isUnset }: Cell): string {
    if (arrow) return `${VERBS[arrow.kind]} ${target(arrow)}`;
    if (text === BLANK_COUNT || text === BLANK_POINTER) return "is left blank";
    return isUnset ? "is not set" : `is ${text}`;
  }

  function row({ name, cells, folded, isDestroyed, isLeftOut }: Row): string {
    if (folded) return `${formatNumber(folded)} more elements`;
    if (isDestroyed) return `${name} is destroyed`;
    const value = cells.filter((other) => !other.isCounter).map(cell);
    return `${name} ${value.join(" and ") || "has"}${isLeftOut ? " (not destroyed)" : ""}`;
  }

  return (box) => {
    const remarks = [box.subtitle, box.state !== "live" && box.state, box.inCycle && "in a cycle", box.note].filter(
      Boolean,
    );
    const name = `${box.kind === "frame" ? "Frame " : ""}${box.title}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}`;
    const rows = box.rows.map((each, index) => row(each) + (index + 1 === box.rows.length ? "" : separatorAfter(each)));
    const facts = [...counts(box), rows.join("")].filter(Boolean).join("; ");
    return facts ? `${name}: ${facts}.` : `${name}.`;
  };
}

/** A row with no value of its own heads those that follow. */
function separatorAfter({ cells, folded, isDestroyed, isLeftOut }: Row): string {
  return cells.length === 0 && !folded && !isDestroyed && !isLeftOut ? ": " : "; ";
}

function counts({ count, trueCount, weakCount }: Box): string[] {
  if (count === undefined) return [];
  const value = trueCount === undefined ? count : `${count}, which should be ${trueCount}`;
  return weakCount === undefined ? [`count ${value}`] : [`strong count ${value}`, `weak count ${weakCount}`];
}

/** One line for each box that is drawn, the stack first. */
export function describeStep(snapshot: Snapshot, drawn: { has(id: string): boolean }): string[] {
  const describe = boxDescriber(snapshot);
  const describeAll = (boxes: Box[], omitted: number, none: string) => {
    const lines = boxes.filter(({ id }) => drawn.has(id)).map(describe);
    const folded = boxes.filter(({ id, kind }) => kind !== "counter" && !drawn.has(id)).length + omitted;
    if (folded > 0) lines.push(`And ${formatNumber(folded)} more, folded away.`);
    return lines.length > 0 ? lines : [none];
  };
  const { frames, heap, omitted } = snapshot;
  return [...describeAll(frames, 0, "The stack is empty."), ...describeAll(heap, omitted ?? 0, "The heap is empty.")];
}
