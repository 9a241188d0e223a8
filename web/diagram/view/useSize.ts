import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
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
export function useSize(ref: RefObject<HTMLElement | null>): Measured | undefined {
  const [measured, setMeasured] = useState<Measured>();
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    function measure() {
      const { clientWidth: width, clientHeight: height } = element;
      setMeasured((old) => {
        if (width === 0 || height === 0 || (old?.exact.width === width && old.exact.height === height)) return old;
        const exact = { width, height };
        return {
          exact,
          settled: old && isNear(width, old.settled.width) && isNear(height, old.settled.height) ? old.settled : exact,
        };
      });
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return measured;
}
