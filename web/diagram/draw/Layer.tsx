// Many things of one kind. Chromium paints every element of an SVG again when one changes, but keeps what it has painted
// of a `foreignObject`. So a large picture on the page is cut into tiles, each an SVG within one of those.

import type { VNode } from "preact";
import { useKeyedMemo } from "../../ui/memo";
import type { Point, Size } from "../geometry";

const TILE: Size = { width: 1200, height: 360 };
const TILES_IN_A_ROW = 2 ** 16;

interface LayerProps<Item> {
  items: Item[];
  placeOf(item: Item): Point;
  draw(item: Item): VNode;
  /** The size of the picture, if it is to be tiled. */
  tiled?: Size;
}

const tileAt = ({ x, y }: Point) => Math.floor(y / TILE.height) * TILES_IN_A_ROW + Math.floor(x / TILE.width);

export function Layer<Item>({ items, placeOf, draw, tiled }: LayerProps<Item>) {
  const memo = useKeyedMemo();
  if (!tiled) return items.map(draw);
  const tiles = new Map<number, VNode[]>();
  for (const item of items) {
    const key = tileAt(placeOf(item));
    const tile = tiles.get(key);
    if (tile) tile.push(draw(item));
    else tiles.set(key, [draw(item)]);
  }
  // What starts in a tile may reach anywhere, so each is as large as the picture.
  const frame = { ...tiled, role: "none" } as const;
  return [...tiles].map(([key, elements]) =>
    memo(key, [tiled.width, tiled.height, ...elements], () => (
      <foreignObject key={key} class="pd-tile" {...frame}>
        <svg role="presentation" {...tiled}>
          {elements}
        </svg>
      </foreignObject>
    )),
  );
}
