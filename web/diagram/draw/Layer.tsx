// Many things of one kind. Chromium paints every element of an SVG again when one changes, but keeps what it has painted
// of a `foreignObject`. So a large picture on the page is dealt out over tiles, each an SVG within one of those.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useKeyedMemo } from "../../ui/memo";
import type { Size } from "../geometry";

const MOST_IN_A_TILE = 48;

interface LayerProps {
  /** Each has a key. */
  elements: VNode[];
  /** The size of the picture, if it is to be tiled. */
  tiled?: Size;
}

/** An element stays in its tile wherever it goes, since in another it would have to be made anew. */
function useTiles(elements: VNode[]): Map<number, VNode[]> {
  const { current: last } = useRef({ tileOf: new Map<unknown, number>(), newest: 0 });
  const [tiles, tileOf] = [new Map<number, VNode[]>(), new Map<unknown, number>()];
  let inNewest = elements.filter(({ key }) => last.tileOf.get(key) === last.newest).length;
  for (const element of elements) {
    let tile = last.tileOf.get(element.key);
    if (tile === undefined) {
      if (inNewest >= MOST_IN_A_TILE) [last.newest, inNewest] = [last.newest + 1, 0];
      inNewest++;
      tile = last.newest;
    }
    tileOf.set(element.key, tile);
    const members = tiles.get(tile) ?? [];
    members.push(element);
    tiles.set(tile, members);
  }
  last.tileOf = tileOf;
  return tiles;
}

export function Layer({ elements, tiled }: LayerProps) {
  const memo = useKeyedMemo();
  const tiles = useTiles(tiled ? elements : []);
  if (!tiled) return elements;
  // What is in a tile may lie anywhere, so each is as large as the picture.
  const frame = { ...tiled, role: "none" } as const;
  return [...tiles].map(([key, members]) =>
    memo(key, [tiled.width, tiled.height, ...members], () => (
      <foreignObject key={key} class="pd-tile" {...frame}>
        <svg role="presentation" {...tiled}>
          {members}
        </svg>
      </foreignObject>
    )),
  );
}
