// The words that say what a colour means: on a box's edge, under it, or along an arrow.

import type { Box } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import { bottom, grown, middle, overlap, type Point, type Rect, right } from "../geometry";
import type { RoutedConnector } from "../routing/connector";
import { sampled } from "../routing/curve";
import { clipped, FONT, textWidth } from "../text";
import type { PlacedBox, Placement, Tag, Tie, Tone } from "./model";

const HEIGHT = 16;
const LONGEST = 220;
/** With more arrows than this, their labels would only add to the crowd. */
const MOST_LABELLED = 40;

type Words = [text: string, tone: Tone];

function tagAround({ x, y }: Point, [words, tone]: Words, isFramed: boolean): Tag {
  const text = clipped(words, LONGEST, FONT.tiny);
  const width = textWidth(text, FONT.tiny) + 8;
  return { text, tone, isFramed, rect: { x: x - width / 2, y: y - HEIGHT / 2, width, height: HEIGHT } };
}

function status(box: Box, showReach: boolean): Words | undefined {
  if (box.kind === "frame") return showReach ? ["roots", "safe"] : undefined;
  if (box.kind === "counter") return undefined;
  if (box.note) return [box.note, "danger"];
  if (box.state === "deleted") return ["deleted", box.atFault ? "danger" : "muted"];
  if (showReach) return box.reachable ? ["reached", "safe"] : ["garbage", "leak"];
  if (box.state === "leaked") return ["leaked", "leak"];
  return box.trueCount === undefined ? undefined : [`count should be ${box.trueCount}`, "danger"];
}

function caption({ box, isNullCounter }: PlacedBox, isTied: boolean): Words | undefined {
  if (box.kind !== "counter") return undefined;
  if (box.note) return [box.note, "danger"];
  if (box.trueCount !== undefined) return [`should be ${box.trueCount}`, "danger"];
  if (isNullCounter) return ["null's", "muted"];
  if (box.state === "deleted") return ["deleted", box.atFault ? "danger" : "muted"];
  return isTied ? undefined : [box.counted ? `of ${box.counted}` : box.title, "muted"];
}

function boxTag(placed: PlacedBox, tie: Tie | undefined, showReach: boolean): Tag | undefined {
  const { box, rect } = placed;
  const onEdge = status(box, showReach);
  if (onEdge) {
    const tag = tagAround({ x: 0, y: rect.y - 3 }, onEdge, true);
    return { ...tag, rect: { ...tag.rect, x: Math.max(rect.x, right(rect) - 4 - tag.rect.width) } };
  }
  const under = caption(placed, tie !== undefined) ?? (tie?.sharesBlock && (["one block", "muted"] as Words));
  const y = bottom(rect) + HEIGHT / 2 + (tie?.sharesBlock ? 5 : 2);
  return under ? tagAround({ x: middle(rect).x, y }, under, under[1] === "danger") : undefined;
}

const memoTag = weakMemo<PlacedBox, Tag | undefined>();

export function boxTags({ boxes, ties }: Placement, showReach: boolean): Tag[] {
  const tieOf = new Map<string, Tie>();
  for (const tie of ties) tieOf.set(tie.id, tie);
  return boxes
    .map((placed) => {
      const tie = tieOf.get(placed.box.id);
      return memoTag(placed, [tie?.sharesBlock, showReach], () => boxTag(placed, tie, showReach));
    })
    .filter((tag) => tag !== undefined);
}

function label({ kind, arrow, isFormer }: RoutedConnector): Words | undefined {
  if (isFormer) return ["moved", "change"];
  if (kind === "dangling") return ["dangling", "danger"];
  return arrow?.staticType ? [`as ${arrow.staticType}`, "owning"] : undefined;
}

/** Each goes on its arrow or just beside it, where it hides the least. One that finds no room is left out. */
export function arrowTags(connectors: RoutedConnector[], occupied: Rect[]): Tag[] {
  if (connectors.length > MOST_LABELLED || !connectors.some(label)) return [];
  const taken = occupied.map((rect) => grown(rect, 2));
  const curves = connectors.map((connector) => sampled(connector.points, 48));
  const said = new Set<string>();
  return connectors.flatMap((connector, index) => {
    const words = label(connector);
    if (!words || said.has(`${words[0]} ${connector.to.id}`)) return [];
    const others = curves.filter((_, other) => other !== index).flat();
    const tips = curves.map((curve) => grown({ ...curve[curve.length - 1], width: 0, height: 0 }, 11));
    let best: { tag: Tag; cost: number } | undefined;
    curves[index].forEach(({ x, y }, along) => {
      for (const lift of [0, -11, 11]) {
        const tag = tagAround({ x, y: y + lift }, words, true);
        if (tag.rect.x < 0 || [...taken, ...tips].some((rect) => overlap(rect, tag.rect))) continue;
        const hidden = others.filter((point) => overlap({ ...point, width: 0, height: 0 }, tag.rect)).length;
        const cost = 20 * hidden + Math.abs(lift) + Math.abs(along - 24);
        if (!best || cost < best.cost) best = { tag, cost };
      }
    });
    if (!best) return [];
    said.add(`${words[0]} ${connector.to.id}`);
    taken.push(best.tag.rect);
    return best.tag;
  });
}
