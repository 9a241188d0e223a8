// The words that have a place of their own: the headings, and what a box's colour means, above or under it.

import type { Box } from "../../engine/types";
import { formatNumber } from "../../text/numbers";
import { weakMemo } from "../../ui/memo";
import { bottom, middle, type Point, right } from "../geometry";
import type { Layout } from "../layout/layout";
import { clipped, textWidth } from "../text";
import type { PlacedBox, Placement, Tag, Tie, Tone } from "./model";

const TAG_HEIGHT = 18;
/** With room for an underscore. */
const FRAMED_HEIGHT = 21;
const LONGEST = 240;

export type Words = [text: string, tone: Tone];

export function tagAround({ x, y }: Point, [words, tone]: Words, isFramed: boolean): Tag {
  const text = clipped(words, LONGEST);
  const width = Math.max(textWidth(text) + (isFramed ? 8 : 6), 20);
  const height = isFramed ? FRAMED_HEIGHT : TAG_HEIGHT;
  return { text, tone, isFramed, rect: { x: x - width / 2, y: y - height / 2, width, height } };
}

const movedTo = (tag: Tag, x: number): Tag => ({ ...tag, rect: { ...tag.rect, x } });

const memoHeadings = weakMemo<Layout, Tag[]>();

export function headingsOf(layout: Layout, omitted: number): Tag[] {
  const { stack, heap, globals } = layout.regions;
  const heading = ({ x, y }: Point, text: string) =>
    movedTo(tagAround({ x, y: y + TAG_HEIGHT / 2 + 1 }, [text, "muted"], false), x > 0 ? x + 6 : layout.stack.x);
  return memoHeadings(layout, [omitted], () => [
    heading(stack, "Stack"),
    heading(heap, omitted > 0 ? `Heap, ${formatNumber(omitted)} not drawn` : "Heap"),
    ...(globals ? [heading(globals, "Globals")] : []),
  ]);
}

function status(box: Box, showReach: boolean): Words | undefined {
  if (box.kind !== "object") return undefined;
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

function boxTag(placed: PlacedBox, side: number, tie: Tie | undefined, explainsBlock: boolean, showReach: boolean) {
  const { box, rect } = placed;
  const words = status(box, showReach);
  if (words) {
    const tag = tagAround({ x: 0, y: rect.y - TAG_HEIGHT / 2 - 1 }, words, false);
    // A tree's branch arrives from the parent's side.
    const x = side < 0 ? rect.x - 6 : right(rect) + 6 * side - tag.rect.width;
    return movedTo(tag, Math.max(rect.x - 6, x));
  }
  const under = caption(placed, tie !== undefined) ?? (explainsBlock && (["one block", "muted"] as Words));
  const y = bottom(rect) + TAG_HEIGHT / 2 + (tie?.sharesBlock ? 5 : 1);
  return under ? tagAround({ x: middle(rect).x, y }, under, false) : undefined;
}

const memoTag = weakMemo<PlacedBox, Tag | undefined>();

export function boxTags({ standings, treeTypes }: Layout, { boxes, ties }: Placement, showReach: boolean): Tag[] {
  const tieOf = new Map<string, Tie>();
  for (const tie of ties) tieOf.set(tie.id, tie);
  // Said once, it explains every such enclosure.
  const explained = treeTypes.size === 0 && ties.find((tie) => tie.sharesBlock)?.id;
  return boxes
    .map((placed) => {
      const { id } = placed.box;
      const [tie, explainsBlock] = [tieOf.get(id), id === explained];
      return memoTag(placed, [tie?.sharesBlock, explainsBlock, showReach], () =>
        boxTag(placed, standings.get(id)?.side ?? 0, tie, explainsBlock, showReach),
      );
    })
    .filter((tag) => tag !== undefined);
}
