// One way to lay a run out: the stack, then the null counters of its pointers, then the heap's pages, then any vtables.

import type { Outline } from "../../engine/types";
import type { Rect, Size } from "../geometry";
import { leaf, pack, placesIn } from "./blocks";
import type { Forest } from "./forest";
import { boxSize, GRID, LINE, MARGIN } from "./metrics";
import type { Page } from "./pages";
import { type Style, shapePage } from "./shapes";
import { lowestBottom, type StackColumn } from "./stack";
import { nullCounterColumn } from "./unit-block";

/** `room` is for the whole picture. */
export interface Choices extends Style, Pick<StackColumn, "kept"> {
  /** Whether frames give each variable's type. */
  showsTypes: boolean;
  /** Where the later pages take turns, as seen from the first. */
  window: "below" | "beside";
}

export interface Arrangement extends Choices {
  /** Of the whole run's picture. */
  size: Size;
  stack: StackColumn;
  /** The x of the line between stack and heap. */
  divider: number;
  /** The x of the line between the heap and the vtables, if there are any. */
  globalsDivider?: number;
  /** Some list goes on in a second row. */
  wraps: boolean;
  pages: Page[];
  placesOn(page: Page): Map<string, Rect>;
}

const TOP = 3 * GRID;
const EMPTY_HEAP_WIDTH = 8 * GRID;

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

export function arrange(outline: Outline, forest: Forest, pages: Page[], choices: Choices): Arrangement {
  const { isFull, showsTypes, room, spacing, kept } = choices;
  const { width } = boxSize(outline.frameExtent, isFull, showsTypes);
  const stack = { x: spacing.margin, y: TOP + spacing.headroom, width, isFull, kept };
  const divider = stack.x + width + spacing.gutter / 2;

  const nullCounters = nullCounterColumn(isFull ? forest.nullCounters : [], () => 1);
  const nullsAt = { x: divider + LINE, y: stack.y };
  // The first title on the heap is level with the first variable.
  const heapAt = { x: divider + spacing.gutter / 2 + (nullCounters.width > 0 ? 2 * LINE : 0), y: stack.y + LINE };

  const vtables = forest.globals.map((box) => leaf(box.id, boxSize(box.extent, isFull, false), box));
  const globals = pack(vtables, { width: 0, height: 0 }, spacing.gap);
  const globalsWidth = vtables.length > 0 ? spacing.gutter + globals.width : 0;

  const style = {
    ...choices,
    room: { width: room.width - heapAt.x - globalsWidth - MARGIN, height: room.height - heapAt.y - MARGIN },
  };
  const [firstPage, ...otherPages] = pages;
  const first = shapePage(firstPage, style);
  const windowAt =
    choices.window === "below"
      ? { x: heapAt.x, y: heapAt.y + first.block.height + spacing.gap.y }
      : { x: heapAt.x + first.block.width + spacing.gap.x, y: heapAt.y };
  const windows = fullest(otherPages).map((page) => shapePage(page, style));

  const heapRight = Math.max(
    heapAt.x + Math.max(EMPTY_HEAP_WIDTH, first.block.width),
    ...windows.map(({ block }) => windowAt.x + block.width),
  );
  const globalsAt = { x: heapRight + spacing.gutter, y: heapAt.y };
  const bottoms = [
    heapAt.y + Math.max(first.block.height, globals.height),
    nullsAt.y + nullCounters.height,
    lowestBottom(outline.tallestStack, stack),
    ...windows.map(({ block }) => windowAt.y + block.height),
  ];
  const places = new Map<Page, Map<string, Rect>>();
  const placesOf = (page: Page) =>
    page === firstPage
      ? new Map([...placesIn(first.block, heapAt), ...placesIn(nullCounters, nullsAt), ...placesIn(globals, globalsAt)])
      : placesIn(shapePage(page, style).block, windowAt);
  return {
    ...choices,
    size: {
      width: heapRight + globalsWidth + spacing.margin + GRID,
      height: Math.max(...bottoms) + spacing.margin + GRID,
    },
    stack,
    divider,
    globalsDivider: vtables.length > 0 ? heapRight + spacing.gutter / 2 : undefined,
    wraps: [first, ...windows].some((page) => page.wraps),
    pages,
    placesOn(page) {
      const found = places.get(page) ?? placesOf(page);
      places.set(page, found);
      return found;
    },
  };
}
