// How much of a large picture is worth drawing in detail. Elsewhere a box is a plain rectangle.

import { overlap, type Rect } from "../geometry";

export interface Sight {
  /** What the reader sees, and a margin round it. */
  area: Rect;
  /** The type is too small to read. */
  isFar: boolean;
}

export const isDetailed = (sight: Sight | undefined, rect: Rect) =>
  !sight || (!sight.isFar && overlap(sight.area, rect));
