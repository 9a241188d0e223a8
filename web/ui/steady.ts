// Most of the page is the same from one step to the next. These give back the very same object for what has not
// changed, so that whatever is made from it can be kept too.
import { Fragment, h, type VNode } from "preact";
import { useRef } from "preact/hooks";

interface Made<Value> {
  inputs: unknown[];
  value: Value;
}

const areSame = (a: unknown[], b: unknown[]) => a.length === b.length && a.every((item, i) => item === b[i]);

function refreshed<Value>(known: Made<Value> | undefined, inputs: unknown[], make: () => Value): Made<Value> {
  return known && areSame(known.inputs, inputs) ? known : { inputs, value: make() };
}

/** Gives what was last made for an owner, unless one of its inputs has changed. It is forgotten with its owner. */
export function steadyValues<Owner extends object, Value>() {
  const made = new WeakMap<Owner, Made<Value>>();
  return (owner: Owner, inputs: unknown[], make: () => Value): Value => {
    const known = made.get(owner);
    const entry = refreshed(known, inputs, make);
    if (entry !== known) made.set(owner, entry);
    return entry.value;
  };
}

/** Preact passes over a component that it has seen before, but looks through a plain element every time. */
const asComponent = (element: VNode) => h(Fragment, { key: element.key }, element) as VNode;

/** Gives the previous render's element for a key, unless one of its inputs has changed. */
export function useSteady() {
  const latest = useRef(new Map<unknown, Made<VNode>>());
  const [before, now] = [latest.current, new Map<unknown, Made<VNode>>()];
  latest.current = now;
  return (key: unknown, inputs: unknown[], draw: () => VNode): VNode => {
    const entry = refreshed(before.get(key), inputs, () => asComponent(draw()));
    now.set(key, entry);
    return entry.value;
  };
}
