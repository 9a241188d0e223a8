// The words that go wherever they hide the least, once the arrows are routed: cursors, and remarks on arrows.

import { weakMemo } from "../../ui/memo";
import { around, bottom, clamp, grown, middle, overlap, type Point, type Rect, right, type Size } from "../geometry";
import { boundsOf, type RoutedConnector } from "../routing/connector";
import { sampled } from "../routing/curve";
import type { Cursor, Placement, Tag } from "./model";
import { tagAround, type Words } from "./tags";

/** With more arrows than this, remarks on them would only add to the crowd. */
const MOST_REMARKED = 40;
/** The length of the point with which a cursor touches its node. */
const POINT = 5;
const SAMPLES = 48;

/** Where a tag could lie. */
interface Spot extends Pick<Tag, "rect" | "tip"> {
  cost: number;
}

const dot = ({ x, y }: Point): Rect => ({ x, y, width: 0, height: 0 });

const memoDots = weakMemo<Point[], Rect[]>();
const dotsAlong = ({ points }: RoutedConnector) => memoDots(points, [], () => sampled(points, SAMPLES).map(dot));

const labelOf = ({ name, arrow }: Cursor): Words =>
  arrow.kind === "dangling" ? [`${name} dangles`, "danger"] : [name, arrow.kind === "owning" ? "owning" : "ink"];

/** Above the node if there is room, else under or beside it, else above the labels that are there. */
function spotsAround(node: Rect, { width, height }: Size): Spot[] {
  const spot = (x: number, y: number, tip: Point, cost: number) => ({ rect: { x, y, width, height }, tip, cost });
  const titleY = node.y + 3 + height / 2;
  const spots = [
    spot(node.x - POINT - width, node.y + 3, { x: node.x, y: titleY }, 40),
    spot(right(node) + POINT, node.y + 3, { x: right(node), y: titleY }, 41),
  ];
  for (let x = node.x + 20 - width; x <= right(node) - 20; x += 4) {
    const tipX = clamp(clamp(x + width / 2, node.x + 10, right(node) - 10), x + 9, x + width - 9);
    const astray = Math.abs(x - node.x - 4) / 8 + Math.max(0, node.x - x, x + width - right(node)) / 2;
    spots.push(spot(x, bottom(node) + POINT, { x: tipX, y: bottom(node) }, 25 + astray));
    for (const tier of [0, 1, 2]) {
      const y = node.y - tier * (height + POINT);
      spots.push(spot(x, y - POINT - height, { x: tipX, y }, 150 * tier + astray));
    }
  }
  return spots;
}

function remarkOn({ kind, arrow, isFormer }: RoutedConnector): Words | undefined {
  if (isFormer) return ["moved", "change"];
  if (kind === "dangling") return ["dangling", "danger"];
  return arrow?.staticType ? [`as ${arrow.staticType}`, "owning"] : undefined;
}

const spotsAlong = (connector: RoutedConnector, { width, height }: Size): Spot[] =>
  dotsAlong(connector).flatMap(({ x, y }, along) =>
    [0, -14, 14].map((lift) => ({
      rect: { x: x - width / 2, y: y + lift - height / 2, width, height },
      cost: Math.abs(lift) + Math.abs(along - SAMPLES / 2),
    })),
  );

const framedTag = (words: Words) => tagAround({ x: 0, y: 0 }, words, true);

/** One that finds no room is left out. */
export function looseTags(
  { cursors, shown, foldOf }: Placement,
  connectors: RoutedConnector[],
  occupied: Rect[],
): Tag[] {
  const tags: Tag[] = [];

  function settle(tag: Tag, spots: Spot[], own?: RoutedConnector): boolean {
    const area = grown(around(spots.map(({ rect }) => middle(rect))), tag.rect.width);
    const taken = [...occupied, ...tags.map(({ rect }) => rect)].filter((rect) => overlap(rect, area));
    const near = connectors.filter((other) => !other.isBeneath && overlap(boundsOf(other), area));
    const tips = near.map(({ points }) => grown(dot(points[points.length - 1]), 9));
    const lines = near.filter((other) => other !== own).map(dotsAlong);
    let best: Spot | undefined;
    for (const { rect, tip, cost } of spots.toSorted((a, b) => a.cost - b.cost)) {
      if (best && cost >= best.cost) break;
      const [padded, clearance] = [grown(rect, 1), grown(rect, 3)];
      if (padded.x < 0 || padded.y < 0 || taken.some((other) => overlap(other, padded))) continue;
      const hidesTip = tips.some((other) => overlap(other, padded));
      const hidesLine = lines.some((dots) => dots.some((point) => overlap(point, clearance)));
      const total = cost + (hidesTip ? 200 : 0) + (hidesLine ? 70 : 0);
      if ((!best || total < best.cost) && !(hidesTip && own)) best = { rect, tip, cost: total };
    }
    if (best) tags.push({ ...tag, rect: best.rect, tip: best.tip });
    return best !== undefined;
  }

  for (const cursor of cursors) {
    const node = (shown.get(cursor.arrow.box) ?? foldOf.get(cursor.arrow.box))?.rect;
    if (!node) continue;
    const tag = { ...framedTag(labelOf(cursor)), changed: cursor.changed };
    settle(tag, spotsAround(node, tag.rect));
  }
  const said = new Set<string>();
  for (const connector of connectors.length <= MOST_REMARKED ? connectors : []) {
    const words = remarkOn(connector);
    const remark = `${words?.[0]} ${connector.to.id}`;
    if (!words || said.has(remark)) continue;
    const tag = framedTag(words);
    if (settle(tag, spotsAlong(connector, tag.rect), connector)) said.add(remark);
  }
  return tags;
}
