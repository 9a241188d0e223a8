import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../../ui/use-size";
import type { Size } from "../geometry";

/** A viewport that changes by less than this share keeps its layout, and only scales it. */
const TOLERANCE = 0.15;

export interface Measured {
  exact: Size;
  /** The size to lay out for. */
  settled: Size;
}

const isNear = (a: number, b: number) => Math.abs(a - b) <= TOLERANCE * b;

/** Undefined until the element has shown. While it is hidden it keeps its last size. */
export function useViewport(element: RefObject<HTMLElement | null>): Measured | undefined {
  const { width, height } = useSize(element);
  const measured = useRef<Measured | undefined>(undefined);
  const old = measured.current;
  if (width === 0 || height === 0 || (old?.exact.width === width && old.exact.height === height)) return old;
  const exact = { width, height };
  const isSettled = old && isNear(width, old.settled.width) && isNear(height, old.settled.height);
  measured.current = { exact, settled: isSettled ? old.settled : exact };
  return measured.current;
}
