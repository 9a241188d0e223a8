// Most of a picture is the same from one step to the next. Preact passes over an element that it has seen before.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";

type Drawn = Map<string, { inputs: unknown[]; element: VNode }>;

/** Gives the previous render's element for a key, unless one of its inputs has changed. */
export function useSteady() {
  const latest = useRef<Drawn>(new Map());
  const [before, now] = [latest.current, new Map() as Drawn];
  latest.current = now;
  return (key: string, inputs: unknown[], draw: () => VNode): VNode => {
    const known = before.get(key);
    const entry = known?.inputs.every((input, index) => input === inputs[index]) ? known : { inputs, element: draw() };
    now.set(key, entry);
    return entry.element;
  };
}
