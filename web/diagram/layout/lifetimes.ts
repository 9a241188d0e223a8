/** The first and last step at which something shows. Two things whose lifetimes are apart can share a place. */
export interface Lifetime {
  first: number;
  last: number;
}

export const coexist = (a: Lifetime, b: Lifetime) => a.first <= b.last && b.first <= a.last;

interface Stretch {
  first: number;
  steps: number;
}

/** For most of the shorter one's time, and not just while one takes over from the other. */
export const lastTogether = (a: Stretch, b: Stretch) =>
  Math.min(a.first + a.steps, b.first + b.steps) - Math.max(a.first, b.first) > Math.min(a.steps, b.steps) / 2;

export function spanOf(items: Lifetime[]): Lifetime {
  let [first, last] = [Infinity, -Infinity];
  for (const item of items) {
    first = Math.min(first, item.first);
    last = Math.max(last, item.last);
  }
  return { first, last };
}

/** The greatest total weight that shows at any one step. */
export function peak<T extends Lifetime>(items: T[], weightOf: (item: T) => number = () => 1): number {
  const changes = items.flatMap((item) => [
    { step: item.first, by: weightOf(item) },
    { step: item.last + 0.5, by: -weightOf(item) },
  ]);
  let [total, most] = [0, 0];
  for (const { by } of changes.sort((a, b) => a.step - b.step)) {
    total += by;
    most = Math.max(most, total);
  }
  return most;
}

/** Those items, earliest first, that can show with no more than `most` of them at any one step. */
export function atMostAtOnce<T extends Lifetime>(items: T[], most: number): Set<T> {
  const chosen = new Set<T>();
  let showing: T[] = [];
  for (const item of items.toSorted((a, b) => a.first - b.first)) {
    showing = showing.filter((other) => other.last >= item.first);
    if (showing.length >= most) continue;
    showing.push(item);
    chosen.add(item);
  }
  return chosen;
}
