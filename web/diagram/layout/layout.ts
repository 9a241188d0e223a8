// One place for every box of a run, in the arrangement that reads best in the space at hand.

import type { BoxOutline, Outline } from "../../engine/types";
import { type Size, scaleToFit } from "../geometry";
import type { Detail } from "../props";
import { type Arrangement, arrange, type Choices } from "./arrangement";
import { type Forest, spanningForest } from "./forest";
import { peak } from "./lifetimes";
import { AIRY, TIGHT } from "./metrics";
import { cutIntoPages, type Page, singlePage } from "./pages";
import { findBranches } from "./shapes";
import { framesKept } from "./stack";

export interface Layout extends Arrangement {
  outlines: Map<string, BoxOutline>;
  pageOf: Map<string, Page>;
  /** The objects that are drawn as the nodes of a tree. */
  treeNodes: Set<string>;
  /** At some step it shows many objects. */
  isLarge: boolean;
}

export interface LayoutOptions {
  viewport: Size;
  detail?: Detail;
  /** The folds that were clicked. */
  opened?: ReadonlySet<string>;
}

/** At this scale values are 12 pixels high. */
const COMFORTABLE_SCALE = 0.8;
/** Rather than shrink below this, a picture drops its counter arrows or folds. */
export const SMALL_SCALE = 0.62;
/** In a viewport narrower than this, frames leave out their types. */
const NARROW = 480;

/** In objects at once. */
const ALWAYS_FULL = 2;
const MOST_IN_FULL = 4;
const NEVER_FOLDED = 20;
const MANY = 40;
const ALWAYS_FOLDED = 100;
/** In smart pointers at once. */
const MOST_COUNTER_ARROWS = 8;
/** In objects over the whole run: with more, only one arrangement is tried. */
const MOST_TO_COMPARE = 1000;

/** Of the picture, as shares of what the viewport holds at a comfortable scale. */
const WIDTHS_TO_TRY = [1, 0.75, 1.25, 1.6, 2];

export function layOut(outline: Outline, { viewport, detail = "auto", opened = new Set() }: LayoutOptions): Layout {
  const forest = spanningForest(outline);
  const objects = peak(forest.units);
  const isGraph = objects < ALWAYS_FOLDED && isDense(forest, objects);
  const branches = isGraph ? new Map() : findBranches(forest.units);
  const fixed = { branches, showsTypes: viewport.width >= NARROW, kept: framesKept(outline.deepestStack, opened) };
  const scaleOf = ({ size }: Arrangement) => scaleToFit(size, viewport);

  /** Large type counts most, above all when it is hard to read; then lists that do not wrap; then room for the arrows. */
  const score = (one: Arrangement) =>
    Math.min(scaleOf(one), 0.9) *
    Math.min(scaleOf(one) / SMALL_SCALE, 1) ** 2 *
    (one.wraps ? 0.75 : 1) *
    (one.spacing === AIRY ? 1.12 : 1);

  function best(isFull: boolean, pages: Page[]): Arrangement {
    const height = viewport.height / COMFORTABLE_SCALE;
    const all: Choices[] = [];
    for (const window of pages.length > 1 ? (["below", "beside"] as const) : (["below"] as const)) {
      for (const spacing of isGraph ? [AIRY] : [AIRY, TIGHT]) {
        for (const share of WIDTHS_TO_TRY) {
          const room = { width: (share * viewport.width) / COMFORTABLE_SCALE, height };
          all.push({ ...fixed, isFull, window, spacing, room });
        }
      }
    }
    const tried = pages[0].childrenOf.size > MOST_TO_COMPARE ? all.slice(0, 1) : all;
    return tried
      .map((choices) => arrange(outline, forest, pages, choices))
      .reduce((chosen, other) => (score(other) > 1.02 * score(chosen) ? other : chosen));
  }

  function foldedIfNeeded(isFull: boolean): Arrangement {
    if (objects < ALWAYS_FOLDED) {
      const whole = best(isFull, singlePage(forest));
      // Folding a graph would hide what it is about.
      if (objects <= NEVER_FOLDED || scaleOf(whole) >= SMALL_SCALE || isGraph) return whole;
    }
    const levels = branches.size > 0 || viewport.width < NARROW ? 2 : 3;
    return best(isFull, cutIntoPages(forest, levels, opened));
  }

  function chosen(): Arrangement {
    if (detail !== "auto") return foldedIfNeeded(detail === "full");
    if (objects > MOST_IN_FULL || counterArrows(outline, forest) > MOST_COUNTER_ARROWS) return foldedIfNeeded(false);
    const full = foldedIfNeeded(true);
    return scaleOf(full) >= (objects <= ALWAYS_FULL ? SMALL_SCALE : COMFORTABLE_SCALE) ? full : foldedIfNeeded(false);
  }

  const arrangement = chosen();
  return {
    ...arrangement,
    outlines: new Map(outline.heap.map((box) => [box.id, box])),
    pageOf: indexPages(arrangement.pages),
    isLarge: objects > MANY && peak([...arrangement.pages[0].childrenOf.keys()]) > MANY,
    treeNodes: new Set(forest.units.filter((unit) => branches.has(unit.box.type)).map((unit) => unit.box.id)),
  };
}

/** A list or a tree has at most two pointers for each object, even with pointers back. */
function isDense({ units }: Forest, objects: number): boolean {
  const pointers = units.flatMap((unit) => unit.box.edges).filter((edge) => edge.kind !== "counter");
  return objects > 4 && peak(pointers.map(({ first, steps }) => ({ first, last: first + steps - 1 }))) > 2.2 * objects;
}

function counterArrows(outline: Outline, { units }: Forest): number {
  const onStack = outline.tallestStack.reduce((sum, frame) => sum + frame.counterCells, 0);
  return onStack + peak(units, (unit) => unit.box.extent.counterCells);
}

/** Only the pages after the first are listed. */
function indexPages(pages: Page[]): Map<string, Page> {
  const pageOf = new Map<string, Page>();
  for (const page of pages.slice(1)) {
    for (const unit of page.childrenOf.keys()) {
      for (const box of [unit.box, ...unit.counters, ...unit.nullCounters]) pageOf.set(box.id, page);
    }
  }
  return pageOf;
}
