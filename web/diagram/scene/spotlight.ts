// The arrows that stand out while a box is selected.

import { grouped } from "../layout/units";
import type { RoutedConnector } from "../routing/connector";
import type { Scene } from "./model";

/** Those that touch it, and those that keep it alive: a shortest chain from the stack, or else its cycle. */
export function arrowsAbout(id: string, { connectors, shown }: Scene): Set<RoutedConnector> {
  const touching = connectors.filter(({ from, to }) => from.id === id || to.id === id);
  const keeping = connectors.filter(({ kind, holds, isFormer }) => (kind === "owning" || holds) && !isFormer);
  const keepersOf = grouped(keeping, ({ to }) => to.id);
  const onwards = new Map<string, RoutedConnector | undefined>([[id, undefined]]);
  for (const box of onwards.keys()) {
    if (shown.get(box)?.box.kind === "frame") return new Set([...touching, ...chainFrom(box, onwards)]);
    for (const keeper of keepersOf.get(box) ?? [])
      if (!onwards.has(keeper.from.id)) onwards.set(keeper.from.id, keeper);
  }
  return new Set([...touching, ...keeping.filter(({ to }) => onwards.has(to.id))]);
}

function* chainFrom(start: string, onwards: Map<string, RoutedConnector | undefined>) {
  for (let link = onwards.get(start); link; link = onwards.get(link.to.id)) yield link;
}
