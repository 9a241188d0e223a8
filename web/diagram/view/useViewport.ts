import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../../ui/use-size";
import { type Viewport, viewportOf } from "./camera";

/** A viewport that changes by less than these shares keeps its layout: a pane that opens below must move no box. */
const TOLERANCE = { width: 0.15, height: 0.6 };

export interface Measured {
  exact: Viewport;
  /** The one to lay out for. */
  settled: Viewport;
}

/** Undefined until the element has shown. While it is hidden it keeps its last size. */
export function useViewport(
  element: RefObject<HTMLElement | null>,
  isEmbedded: boolean,
  isForHall?: boolean,
): Measured | undefined {
  const size = useSize(element);
  const measured = useRef<Measured | undefined>(undefined);
  const old = measured.current;
  const { width, height } = size;
  if (width === 0 || height === 0 || (old?.exact.width === width && old.exact.height === height)) return old;
  const exact = viewportOf(size, isEmbedded, isForHall);
  const isNear = (side: "width" | "height") =>
    old?.exact.isForHall === isForHall &&
    old &&
    Math.abs(size[side] - old.settled[side]) <= TOLERANCE[side] * old.settled[side];
  measured.current = { exact, settled: old && isNear("width") && isNear("height") ? old.settled : exact };
  return measured.current;
}
