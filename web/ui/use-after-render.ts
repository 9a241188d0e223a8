import { useLayoutEffect } from "preact/hooks";

/**
 * A layout effect that waits until every component has rendered. Each that reads signals renders by itself, and
 * measuring in between would make the browser lay the page out once for each.
 */
export function useAfterRender(effect: () => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    let isWanted = true;
    queueMicrotask(() => isWanted && effect());
    return () => {
      isWanted = false;
    };
  }, inputs);
}
