// One place for every box of a run, in the arrangement that reads best in the space at hand.

import type { BoxOutline, Outline } from "../../engine/types";
import { type Rect, type Size, scaleToFit } from "../geometry";
import type { Detail } from "../props";
import { arrangePage, findBranches } from "./arrange";
import { placesIn } from "./blocks";
import { type Forest, growForest } from "./forest";
import { peak } from "./lifetimes";
import { boxSize, GAP, GRID, LINE } from "./metrics";
import { cutIntoPages, type Page, singlePage } from "./pages";
import { framesKept, lowestBottom, type StackColumn } from "./stack";
import { nullCounterColumn } from "./unit-block";

export interface Layout {
  isFull: boolean;
  /** Of the whole run's picture. */
  size: Size;
  stack: StackColumn;
  /** Whether frames give each variable's type. */
  showsTypes: boolean;
  /** The objects that are drawn as the nodes of a tree. */
  treeNodes: Set<string>;
  /** The x of the line between stack and heap. */
  divider: number;
  outlines: Map<string, BoxOutline>;
  pages: Page[];
  pageOf: Map<string, Page>;
  placesOn(page: Page): Map<string, Rect>;
}

export interface LayoutOptions {
  viewport: Size;
  detail?: Detail;
  /** The folds that were clicked. */
  opened?: ReadonlySet<string>;
}

/** At this scale values are 12 pixels high. */
export const COMFORTABLE_SCALE = 0.8;
/** Rather than shrink below this, the picture is shown in part. */
export const SMALLEST_SCALE = 0.64;

/** In a viewport narrower than this, frames leave out their types. */
const NARROW = 480;

export const MARGIN = 2 * GRID;
const TOP = 3 * GRID;
const EMPTY_HEAP_WIDTH = 10 * GRID;

/** In objects at once. */
const ALWAYS_FULL = 2;
const MOST_IN_FULL = 5;
const NEVER_FOLDED = 24;
const ALWAYS_FOLDED = 100;
/** In smart pointers at once. */
const MOST_COUNTER_ARROWS = 10;

/** Of the heap, as shares of what the viewport holds at a comfortable scale. Wide comes first: rows should not wrap. */
const WIDTHS_TO_TRY = [1, 1.25, 0.75, 1.6];

export function layOut(outline: Outline, { viewport, detail = "auto", opened = new Set() }: LayoutOptions): Layout {
  const forest = growForest(outline);
  const objects = peak(forest.units);
  const scaleOf = (layout: Layout) => scaleToFit(layout.size, viewport);

  function best(isFull: boolean, pages: Page[]): Layout {
    let chosen: Layout | undefined;
    for (const share of WIDTHS_TO_TRY) {
      const room = { width: (share * viewport.width) / COMFORTABLE_SCALE, height: viewport.height / COMFORTABLE_SCALE };
      const layout = arrange(outline, forest, pages, { isFull, showsTypes: viewport.width >= NARROW, room, opened });
      if (!chosen || scaleOf(layout) > 1.05 * scaleOf(chosen)) chosen = layout;
      if (scaleOf(chosen) >= COMFORTABLE_SCALE) break;
    }
    return chosen as Layout;
  }

  function foldedIfNeeded(isFull: boolean): Layout {
    if (objects < ALWAYS_FOLDED) {
      const whole = best(isFull, singlePage(forest));
      if (objects <= NEVER_FOLDED || scaleOf(whole) >= SMALLEST_SCALE || isDense(forest)) return whole;
    }
    return best(isFull, cutIntoPages(forest, opened));
  }

  if (detail !== "auto") return foldedIfNeeded(detail === "full");
  if (objects > MOST_IN_FULL || counterArrows(outline, forest) > MOST_COUNTER_ARROWS) return foldedIfNeeded(false);
  const full = foldedIfNeeded(true);
  return scaleOf(full) >= (objects <= ALWAYS_FULL ? SMALLEST_SCALE : COMFORTABLE_SCALE) ? full : foldedIfNeeded(false);
}

/** Folding a graph would hide what it is about. */
function isDense({ units }: Forest): boolean {
  const pointers = units.flatMap((unit) => unit.box.edges).filter((edge) => edge.kind !== "counter");
  return peak(pointers.map(({ first, steps }) => ({ first, last: first + steps - 1 }))) > 2.2 * peak(units);
}

function counterArrows(outline: Outline, { units }: Forest): number {
  const onStack = outline.tallestStack.reduce((sum, frame) => sum + frame.counterCells, 0);
  return onStack + peak(units, (unit) => unit.box.extent.counterCells);
}

interface Choices {
  isFull: boolean;
  showsTypes: boolean;
  room: Size;
  opened: ReadonlySet<string>;
}

function arrange(
  outline: Outline,
  forest: Forest,
  pages: Page[],
  { isFull, showsTypes, room, opened }: Choices,
): Layout {
  const { width } = boxSize(outline.frameExtent, isFull, showsTypes);
  const stack = { x: MARGIN, y: TOP, width, isFull, kept: framesKept(outline.deepestStack, opened) };
  const divider = MARGIN + width + GAP.x / 2;

  const nullCounters = nullCounterColumn(isFull ? forest.nullCounters : [], () => 1);
  const nullsAt = { x: divider + GRID, y: TOP };
  // The first title on the heap is level with the first variable.
  const heapAt = { x: divider + GAP.y + (nullCounters.width > 0 ? LINE + GRID : 0), y: TOP + LINE };

  const heapRoom = { width: room.width - heapAt.x - MARGIN, height: room.height - heapAt.y - MARGIN };
  const style = { isFull, room: heapRoom, branches: findBranches(forest.units) };
  const [firstPage, ...otherPages] = pages;
  const first = arrangePage(firstPage, style);
  const windowAt = { x: heapAt.x, y: heapAt.y + first.height + GAP.y };
  const fullest = otherPages.toSorted((a, b) => b.broods.size - a.broods.size).slice(0, 3);
  const windows = fullest.map((page) => arrangePage(page, style));

  const places = new Map([[firstPage, new Map([...placesIn(first, heapAt), ...placesIn(nullCounters, nullsAt)])]]);
  const bottoms = [heapAt.y + first.height, TOP + nullCounters.height, lowestBottom(outline.tallestStack, stack)];
  return {
    isFull,
    showsTypes,
    treeNodes: new Set(forest.units.filter((unit) => style.branches.has(unit.type)).map((unit) => unit.box.id)),
    size: {
      width: heapAt.x + Math.max(EMPTY_HEAP_WIDTH, first.width, ...windows.map((block) => block.width)) + MARGIN + GRID,
      height: Math.max(...bottoms, ...windows.map((block) => windowAt.y + block.height)) + MARGIN,
    },
    stack,
    divider,
    outlines: new Map(outline.heap.map((box) => [box.id, box])),
    pages,
    pageOf: indexPages(pages),
    placesOn(page) {
      const found = places.get(page) ?? placesIn(arrangePage(page, style), windowAt);
      places.set(page, found);
      return found;
    },
  };
}

function indexPages(pages: Page[]): Map<string, Page> {
  const pageOf = new Map<string, Page>();
  for (const page of pages) {
    for (const unit of page.broods.keys()) {
      for (const box of [unit.box, ...unit.counters, ...unit.nullCounters]) pageOf.set(box.id, page);
    }
  }
  return pageOf;
}
