// What the camera has to keep in view over a stretch of steps: what it has lately shown, and the objects about to come.

import { distance, grown, middle, type Rect, union } from "../geometry";
import { coexist } from "../layout/lifetimes";
import { LINE } from "../layout/metrics";
import type { Scene } from "../scene/model";
import type { Framing } from "./camera";

const STRETCH = 60;

export interface Shown {
  step: number;
  bounds: Rect;
}

/** Those of the scenes shown that are near enough to this one to count, and this one. */
export const withScene = (shown: Shown[], { step, bounds }: Scene): Shown[] => [
  ...shown.filter((other) => other.step !== step && Math.abs(other.step - step) <= STRETCH),
  { step, bounds },
];

export function framingOf({ layout, step, bounds, focus, boxes, folds }: Scene, shown: Shown[]): Framing {
  let stretch = shown.reduce((all, other) => union(all, other.bounds), bounds);
  const soon = { first: step, last: step + STRETCH };
  for (const [id, rect] of layout.placesOn(layout.pages[0])) {
    const outline = layout.outlines.get(id);
    if (outline && coexist(outline, soon)) stretch = union(stretch, grown(rect, LINE / 2));
  }
  const centre = middle(focus[0] ?? (boxes.find(({ box }) => box.kind !== "frame") ?? boxes[0])?.rect ?? bounds);
  const nearestFirst = [...boxes, ...folds]
    .map(({ rect }) => rect)
    .sort((a, b) => distance(middle(a), centre) - distance(middle(b), centre));
  return { now: bounds, stretch, run: layout.size, focus, boxes: nearestFirst };
}
