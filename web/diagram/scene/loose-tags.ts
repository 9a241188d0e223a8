// The words that go wherever they hide the least, once the arrows are routed: cursors, and remarks on arrows.

import { around, bottom, clamp, grown, middle, overlap, type Point, type Rect, right } from "../geometry";
import { boundsOf, type RoutedConnector } from "../routing/connector";
import { sampled } from "../routing/curve";
import type { Cursor, Placement, Tag } from "./model";
import { FRAMED_HEIGHT, movedTo, tagAround, type Words } from "./tags";

/** With more arrows than this, remarks on them would only add to the crowd. */
const MOST_REMARKED = 40;
/** The length of the point with which a cursor touches its node. */
const POINT = 5;
const SAMPLES = 48;

interface Spot {
  tag: Tag;
  cost: number;
}

const dot = (point: Point): Rect => ({ ...point, width: 0, height: 0 });

/** Above the node if there is room, else under or beside it, else above the labels that are there. */
function spotsAround(node: Rect, { name, arrow, changed }: Cursor): Spot[] {
  const words: Words =
    arrow.kind === "dangling" ? [`${name} dangles`, "danger"] : [name, arrow.kind === "owning" ? "owning" : "ink"];
  const tag = { ...tagAround(node, words, true), changed };
  const { width } = tag.rect;
  const spot = (x: number, y: number, tip: Point, cost: number) => ({ tag: { ...movedTo(tag, x, y), tip }, cost });
  const titleY = node.y + 3 + FRAMED_HEIGHT / 2;
  const spots = [
    spot(node.x - POINT - width, node.y + 3, { x: node.x, y: titleY }, 40),
    spot(right(node) + POINT, node.y + 3, { x: right(node), y: titleY }, 41),
  ];
  for (let x = node.x + 20 - width; x <= right(node) - 20; x += 4) {
    const tipX = clamp(clamp(x + width / 2, node.x + 10, right(node) - 10), x + 9, x + width - 9);
    const astray = Math.abs(x - node.x - 4) / 8 + Math.max(0, node.x - x, x + width - right(node)) / 2;
    spots.push(spot(x, bottom(node) + POINT, { x: tipX, y: bottom(node) }, 25 + astray));
    for (const tier of [0, 1, 2]) {
      const y = node.y - tier * (FRAMED_HEIGHT + POINT);
      spots.push(spot(x, y - POINT - FRAMED_HEIGHT, { x: tipX, y }, 150 * tier + astray));
    }
  }
  return spots;
}

function remarkOn({ kind, arrow, isFormer }: RoutedConnector): Words | undefined {
  if (isFormer) return ["moved", "change"];
  if (kind === "dangling") return ["dangling", "danger"];
  return arrow?.staticType ? [`as ${arrow.staticType}`, "owning"] : undefined;
}

const spotsAlong = ({ points }: RoutedConnector, words: Words): Spot[] =>
  sampled(points, SAMPLES).flatMap(({ x, y }, along) =>
    [0, -14, 14].map((lift) => ({
      tag: tagAround({ x, y: y + lift }, words, true),
      cost: Math.abs(lift) + Math.abs(along - SAMPLES / 2),
    })),
  );

/** One that finds no room is left out. */
export function looseTags(
  { cursors, shown, foldOf }: Placement,
  connectors: RoutedConnector[],
  occupied: Rect[],
): Tag[] {
  const tags: Tag[] = [];

  function settle(spots: Spot[], own?: RoutedConnector): boolean {
    const area = grown(around(spots.map(({ tag }) => middle(tag.rect))), spots[0].tag.rect.width);
    const taken = [...occupied, ...tags.map(({ rect }) => rect)].filter((rect) => overlap(rect, area));
    const near = connectors.filter((other) => !other.isBeneath && overlap(boundsOf(other), area));
    const tips = near.map(({ points }) => grown(dot(points[points.length - 1]), 9));
    const lines = near.flatMap((other) => (other === own ? [] : sampled(other.points, SAMPLES).map(dot)));
    let best: Spot | undefined;
    for (const { tag, cost } of spots.toSorted((a, b) => a.cost - b.cost)) {
      if (best && cost >= best.cost) break;
      const [padded, clearance] = [grown(tag.rect, 1), grown(tag.rect, 3)];
      if (padded.x < 0 || padded.y < 0 || taken.some((rect) => overlap(rect, padded))) continue;
      const hidesTip = tips.some((tip) => overlap(tip, padded));
      const total = cost + (hidesTip ? 200 : 0) + (lines.some((point) => overlap(point, clearance)) ? 70 : 0);
      if ((!best || total < best.cost) && !(hidesTip && own)) best = { tag, cost: total };
    }
    if (best) tags.push(best.tag);
    return best !== undefined;
  }

  for (const cursor of cursors) {
    const node = shown.get(cursor.arrow.box) ?? foldOf.get(cursor.arrow.box);
    if (node) settle(spotsAround(node.rect, cursor));
  }
  const said = new Set<string>();
  for (const connector of connectors.length <= MOST_REMARKED ? connectors : []) {
    const words = remarkOn(connector);
    const remark = `${words?.[0]} ${connector.to.id}`;
    if (words && !said.has(remark) && settle(spotsAlong(connector, words), connector)) said.add(remark);
  }
  return tags;
}
