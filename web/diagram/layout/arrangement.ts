// One way to lay a run out: the stack, then the null counters of its pointers, then the heap's pages, then any vtables.

import type { Outline } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import type { Point, Rect, Size } from "../geometry";
import { leaf, pack, placesIn } from "./blocks";
import type { Forest } from "./forest";
import { boxSize, frameWidth, GRID, LINE } from "./metrics";
import type { Page } from "./pages";
import { type Style, shapePage } from "./shapes";
import { lowestBottom, type StackColumn } from "./stack";
import { nullCounterColumn } from "./unit-block";

/** `room` is for the whole picture. */
export interface Choices extends Style, Pick<StackColumn, "timesOpened"> {
  /** Whether frames give each variable's type. */
  showsTypes: boolean;
  /** Where the later pages take turns, as seen from the first. */
  window: "below" | "beside";
  /** The heap lies above the stack, where a long row has the whole width. */
  isHeapAbove: boolean;
}

/** Each starts at a corner. A line runs along that side of it which is not the picture's edge. */
export type Regions = Record<"stack" | "heap", Point> & { globals?: Point };

export interface Arrangement extends Choices {
  /** Of the whole run's boxes, with a margin. */
  size: Size;
  stack: StackColumn;
  regions: Regions;
  /** Some list goes on in a second row. */
  wraps: boolean;
  pages: Page[];
  placesOn(page: Page): Map<string, Rect>;
}

const EMPTY_HEAP_WIDTH = 5 * GRID;
const ORIGIN = { x: 0, y: 0 };

/** The few pages that decide the size of their window. */
function fullest(pages: Page[]): Page[] {
  const sizeEstimateOf = ({ childrenOf }: Page) => {
    let estimate = 0;
    for (const [{ box }, { fold }] of childrenOf)
      estimate += 100 + box.extent.title + box.extent.text + (fold ? 50 : 0);
    return estimate;
  };
  const measured = pages
    .map((page) => ({ page, estimate: sizeEstimateOf(page) }))
    .sort((a, b) => b.estimate - a.estimate);
  return measured.slice(0, 3).map(({ page }) => page);
}

const memoFullest = weakMemo<Page[], Page[]>();

export function arrange(outline: Outline, forest: Forest, pages: Page[], choices: Choices): Arrangement {
  const { isFull, showsTypes, isHeapAbove, room, spacing, timesOpened } = choices;
  const width = frameWidth(outline.frames, isFull, showsTypes);
  const top = LINE + spacing.headroom;
  const divider = isHeapAbove ? 0 : spacing.margin + width + spacing.gutter / 2;

  const nullCounters = nullCounterColumn(isFull ? forest.nullCounters : [], () => 1);
  const nullsAt = { x: divider + LINE, y: top };
  // The first title on the heap is level with the first variable.
  const heapAt = { x: divider + spacing.gutter / 2 + (nullCounters.width > 0 ? 2 * LINE : 0), y: top + LINE };

  const vtables = forest.globals.map((box) => leaf(box.id, boxSize(box.extent, isFull), box));
  const globals = pack(vtables, { width: 0, height: 0 }, spacing.gap);
  const globalsWidth = vtables.length > 0 ? spacing.gutter + globals.width : 0;

  const heapRoom = { width: room.width - heapAt.x - globalsWidth - GRID, height: room.height - heapAt.y - LINE };
  const style = { ...choices, room: isHeapAbove ? { ...heapRoom, height: heapRoom.height / 3 } : heapRoom };
  const [firstPage, ...otherPages] = pages;
  const first = shapePage(firstPage, style);
  const windowAt =
    choices.window === "below"
      ? { x: heapAt.x, y: heapAt.y + first.block.height + spacing.gap.y + LINE }
      : { x: heapAt.x + first.block.width + spacing.gap.x, y: heapAt.y };
  const windows = memoFullest(pages, [], () => fullest(otherPages)).map((page) => shapePage(page, style));

  const heapRight = Math.max(
    heapAt.x + Math.max(EMPTY_HEAP_WIDTH, first.block.width),
    ...windows.map(({ block }) => windowAt.x + block.width),
  );
  const heapBottom = Math.max(
    heapAt.y + Math.max(first.block.height, globals.height),
    nullsAt.y + nullCounters.height,
    ...windows.map(({ block }) => windowAt.y + block.height),
  );
  const globalsAt = { x: heapRight + spacing.gutter, y: heapAt.y };
  const stackTop = isHeapAbove ? heapBottom + LINE : 0;
  const stack = { x: spacing.margin, y: stackTop + top, width, isFull, timesOpened, floor: room.height - GRID };

  const places = new Map<Page, Map<string, Rect>>();
  const placesOf = (page: Page) =>
    page === firstPage
      ? new Map([...placesIn(first.block, heapAt), ...placesIn(nullCounters, nullsAt), ...placesIn(globals, globalsAt)])
      : placesIn(shapePage(page, style).block, windowAt);
  return {
    ...choices,
    size: {
      width: Math.max(heapRight + globalsWidth, stack.x + width) + GRID,
      // The last line of the heap may have captions under it.
      height: Math.max(heapBottom + GRID, lowestBottom(outline.tallestStack, stack)) + GRID,
    },
    stack,
    regions: {
      stack: { ...ORIGIN, y: stackTop },
      heap: { ...ORIGIN, x: divider },
      globals: vtables.length > 0 ? { ...ORIGIN, x: heapRight + spacing.gutter / 2 } : undefined,
    },
    wraps: [first, ...windows].some((page) => page.wraps),
    pages,
    placesOn(page) {
      const found = places.get(page) ?? placesOf(page);
      places.set(page, found);
      return found;
    },
  };
}
