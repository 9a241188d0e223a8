import { overlap } from "../../diagram/geometry";

/** Every step of a short run. Of a long one, the start, the end and some stretches between. */
export function stepsToVisit(last: number, most: number): number[] {
  if (last <= most) return Array.from({ length: last + 1 }, (_, step) => step);
  const stretch = 6;
  const stretches = Math.floor(most / stretch);
  const starts = Array.from({ length: stretches }, (_, i) => Math.floor((i * (last - stretch + 1)) / (stretches - 1)));
  return starts.flatMap((start) => Array.from({ length: stretch }, (_, i) => start + i));
}

/** Says which boxes overlap or move, over moments of the form `{ step, boxes: [{ id, rect }] }`. */
export function misplacements(moments): string[] {
  const places = new Map();
  const found = new Set<string>();
  for (const { boxes } of moments) {
    for (const [index, { id, rect }] of boxes.entries()) {
      const before = places.get(id) ?? rect;
      places.set(id, before);
      if (["x", "y", "width", "height"].some((side) => Math.abs(before[side] - rect[side]) > 0.1))
        found.add(`${id} moves`);
      for (const other of boxes.slice(0, index)) if (overlap(rect, other.rect)) found.add(`${id} overlaps ${other.id}`);
    }
  }
  return [...found];
}
