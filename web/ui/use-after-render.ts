import { useLayoutEffect } from "preact/hooks";

/** Those that change the page go before those that only measure or scroll it. */
const waiting = { change: new Set<() => void>(), measure: new Set<() => void>() };

function runWaiting() {
  for (const effects of [waiting.change, waiting.measure]) {
    for (const effect of effects) {
      effects.delete(effect);
      effect();
    }
  }
}

/**
 * A layout effect that waits until every component has rendered. Each that reads signals renders by itself, and
 * measuring in between would make the browser lay the page out once for each.
 */
export function useAfterRender(purpose: keyof typeof waiting, effect: () => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    waiting[purpose].add(effect);
    queueMicrotask(runWaiting);
    return () => void waiting[purpose].delete(effect);
  }, inputs);
}
