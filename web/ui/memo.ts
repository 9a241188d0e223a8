// Memoisation. Most of the page is the same from one step to the next, and these give back the very same object for
// what has not changed, so that whatever is made from it can be kept too.
import { Fragment, h, type VNode } from "preact";
import { useRef } from "preact/hooks";

interface Entry<Value> {
  inputs: unknown[];
  value: Value;
}

function areSame(a: unknown[], b: unknown[]): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}

function refreshed<Value>(known: Entry<Value> | undefined, inputs: unknown[], make: () => Value): Entry<Value> {
  return known && areSame(known.inputs, inputs) ? known : { inputs, value: make() };
}

/** Gives what was last made for an owner, unless one of its inputs has changed. It is forgotten with its owner. */
export function weakMemo<Owner extends object, Value>() {
  const entries = new WeakMap<Owner, Entry<Value>>();
  return (owner: Owner, inputs: unknown[], make: () => Value): Value => {
    const known = entries.get(owner);
    const entry = refreshed(known, inputs, make);
    if (entry !== known) entries.set(owner, entry);
    return entry.value;
  };
}

/** Preact passes over a component that it has seen before, but looks through a plain element every time. */
const asComponent = (element: VNode) => h(Fragment, { key: element.key }, element) as VNode;

/** Gives the previous render's element for a key, unless one of its inputs has changed. */
export function useKeyedMemo() {
  const latest = useRef(new Map<unknown, Entry<VNode>>());
  const [before, now] = [latest.current, new Map<unknown, Entry<VNode>>()];
  latest.current = now;
  return (key: unknown, inputs: unknown[], draw: () => VNode): VNode => {
    const entry = refreshed(before.get(key), inputs, () => asComponent(draw()));
    now.set(key, entry);
    return entry.value;
  };
}
