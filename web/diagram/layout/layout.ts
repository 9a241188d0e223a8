// One place for every box of a run, in the arrangement that reads best in the space at hand.

import type { BoxOutline, Outline } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import { type Size, scaleToFit } from "../geometry";
import type { Detail } from "../props";
import { type Arrangement, arrange } from "./arrangement";
import { type Forest, spanningForest } from "./forest";
import { peak } from "./lifetimes";
import { AIRY, GRID, LINE, TIGHT } from "./metrics";
import { cutIntoPages, type Page, singlePage } from "./pages";
import { sideOf } from "./shapes";
import { timesOpened } from "./stack";
import { findTreeTypes, type Side } from "./trees";
import type { Unit } from "./units";

/** Where an object stands among those that it is linked with. */
export interface Standing {
  unit: Unit;
  /** The same for all the objects of one list or tree, and for what holds it. */
  structure: { size: number };
  side: Side;
  /** It is a node of a list, a tree or a graph. */
  isLinked: boolean;
}

export interface Layout extends Arrangement {
  outlines: Map<string, BoxOutline>;
  standings: Map<string, Standing>;
  pageOf: Map<string, Page>;
  /** At some step it shows many objects. */
  isLarge: boolean;
}

export interface LayoutOptions {
  /** What the viewport holds when type is as small as it may get. */
  room: Size;
  detail?: Detail;
  /** It is read from afar, so large type counts for more. */
  isForHall?: boolean;
  /** Even a short list wraps, where it is wider than the room. */
  isForPaper?: boolean;
}

/** In objects at once. Which objects fold does not depend on the room, so that a link shows the same ones anywhere. */
const ALWAYS_FULL = 2;
const MOST_IN_FULL = 4;
const MOST_UNFOLDED = 24;
const MANY = 40;
const MOST_IN_A_GRAPH = 100;
/** In smart pointers at once. */
const MOST_COUNTER_ARROWS = 6;
/** In objects over the whole run: with more, only one arrangement is tried. */
const MOST_TO_COMPARE = 300;

/** Of the picture, as shares of the room. */
const WIDTHS_TO_TRY = [1, 0.75, 1.4];
/** Type that is `ample` times the least is large enough, and other things count, such as the variables' `types`. */
const WORTH = {
  near: { ample: 1.25, types: 1.25 },
  afar: { ample: 1.8, types: 1.05 },
  paper: { ample: 1, types: 1.05 },
};

/** Of the room's height. */
const MOST_ABOVE_THE_STACK = 0.55;
const WIDEST_GAIN = 4 * LINE;
const ROOM_FOR_LOOPS = LINE;

const NONE: ReadonlySet<string> = new Set();

const memoForest = weakMemo<Outline, Forest>();

/** Makes its choices once. What it returns lays the run out with these folds opened, and all else as it was. */
export function planLayout(
  outline: Outline,
  { room, detail = "auto", isForHall, isForPaper }: LayoutOptions,
): (opened?: ReadonlySet<string>) => Layout {
  const forest = memoForest(outline, [], () => spanningForest(outline));
  const objects = peak(forest.units);
  // Folding a graph would hide what it is about.
  const isGraph = objects < MOST_IN_A_GRAPH && isDense(forest, objects);
  const treeTypes = findTreeTypes(isGraph ? [] : forest.units);
  const pagesWith = (opened: ReadonlySet<string>) =>
    objects <= MOST_UNFOLDED || isGraph ? singlePage(forest) : cutIntoPages(forest, treeTypes.size > 0 ? 2 : 3, opened);
  const pages = pagesWith(NONE);
  const worth = WORTH[isForHall ? "afar" : isForPaper ? "paper" : "near"];
  const fitOf = ({ size }: Arrangement) => scaleToFit(size, room);

  /** That all fits counts most. Where it does, there may be room for more than large type. */
  function score(one: Arrangement): number {
    const { size, showsTypes, isHeapAbove, wraps, spacing, regions } = one;
    if (regions.stack.y > MOST_ABOVE_THE_STACK * room.height) return 0;
    // A row is cut off for most of a run, and a stack only at its deepest.
    const [across, down] = hasRow ? [3, 0.3] : [1, 0.7];
    const shareInView = Math.min(1, room.width / size.width) ** across * Math.min(1, room.height / size.height) ** down;
    const merit = (wraps ? 0.75 : 1) * (isHeapAbove ? 0.92 : 1);
    if (shareInView < 1) return shareInView * merit * (showsTypes && isHeapAbove ? 1.05 : 1);
    return (
      2 *
      Math.min(fitOf(one), worth.ample) *
      merit *
      (isHeapAbove ? 0.65 : 1) *
      (showsTypes ? worth.types : 1) *
      (spacing === AIRY ? 1.08 : 1)
    );
  }

  const onStack = outline.tallestStack.reduce((sum, frame) => sum + frame.counterCells, 0);
  const hasRow = treeTypes.size === 0 && !isGraph && forest.units.some((unit) => unit.children.length > 0);

  function best(isFull: boolean): Arrangement {
    const fixed = { treeTypes, isGraph, isForPaper, isFull, hasWeakPointers: outline.hasWeakPointers, timesOpened: 0 };
    const all = combinations({
      isHeapAbove: hasRow && !isFull && pages.length === 1 && forest.globals.length === 0 ? [false, true] : [false],
      // Beside its tree, a subtree would look like another.
      window: pages.length > 1 && treeTypes.size === 0 ? (["below", "beside"] as const) : (["below"] as const),
      showsTypes: [false, true],
      spacing: isGraph ? [AIRY] : [TIGHT, AIRY],
      room: WIDTHS_TO_TRY.map((share) => ({ ...room, width: share * room.width })),
    });
    const tried = pages[0].childrenOf.size > MOST_TO_COMPARE ? all.slice(0, 1) : all;
    return tried
      .map((choices) => arrange(outline, forest, pages, { ...fixed, ...choices }))
      .reduce((chosen, other) => (score(other) > 1.02 * score(chosen) ? other : chosen));
  }

  /** Arrows from the stack cross on their way, which is easier to follow where it is wide. Only spare width is used. */
  function withWiderGutter(one: Arrangement): Arrangement {
    const spare = room.width / Math.max(1, fitOf(one)) - one.size.width - ROOM_FOR_LOOPS;
    const wanted = GRID * (onStack * (one.isFull ? 2 : 1) - 2);
    const more = Math.floor(Math.min(spare, wanted, WIDEST_GAIN) / LINE) * LINE;
    if (more <= 0 || one.isHeapAbove) return one;
    const spacing = { ...one.spacing, gutter: one.spacing.gutter + more };
    return arrange(outline, forest, pages, { ...one, spacing, room: { ...one.room, width: one.room.width + more } });
  }

  function choose(): Arrangement {
    if (detail !== "auto") return best(detail === "full");
    const onHeap = peak(forest.units, (unit) => unit.box.extent.counterCells);
    // The counter arrows of objects that own each other cross all the rest.
    const crosses = onHeap > (objects > ALWAYS_FULL ? 1 : 2);
    if (objects > MOST_IN_FULL || crosses || onStack + onHeap > MOST_COUNTER_ARROWS) return best(false);
    const full = best(true);
    const mayBeTall = objects + forest.globals.length <= ALWAYS_FULL && full.size.width <= room.width;
    return fitOf(full) >= (mayBeTall ? 0.85 : 1) ? full : best(false);
  }

  const chosen = withWiderGutter(choose());
  const outlines = new Map(outline.heap.map((box) => [box.id, box]));
  const standings = standingsIn(forest);
  return (opened = NONE) => {
    const arrangement =
      opened.size === 0
        ? chosen
        : arrange(outline, forest, pagesWith(opened), { ...chosen, timesOpened: timesOpened(opened) });
    return {
      ...arrangement,
      outlines,
      standings,
      pageOf: indexPages(arrangement.pages),
      isLarge: objects > MANY && peak([...arrangement.pages[0].childrenOf.keys()]) > MANY,
    };
  };
}

function combinations<Chosen>(options: { [Key in keyof Chosen]: readonly Chosen[Key][] }): Chosen[] {
  const choose = (all: object[], [key, values]: [string, readonly unknown[]]) =>
    all.flatMap((chosen) => values.map((value) => ({ ...chosen, [key]: value })));
  return Object.entries<readonly unknown[]>(options).reduce(choose, [{}]) as Chosen[];
}

function standingsIn({ units }: Forest): Map<string, Standing> {
  const isNested = (unit: Unit) => unit.children.some(({ box }) => box.type === unit.box.type);
  const linkedTypes = new Set(units.filter((unit) => unit.linkage || isNested(unit)).map(({ box }) => box.type));
  const standings = new Map<string, Standing>();
  const add = (unit: Unit, structure: Standing["structure"], side: Side) => {
    const standing = { unit, structure, side, isLinked: linkedTypes.has(unit.box.type) };
    if (standing.isLinked) structure.size++;
    standings.set(unit.box.id, standing);
    return standing;
  };
  for (const parent of units) {
    const { structure } = standings.get(parent.box.id) ?? add(parent, { size: 0 }, 0);
    for (const child of parent.children) add(child, structure, sideOf(parent, child));
  }
  return standings;
}

/** A list or a tree has at most two pointers for each object, even with pointers back. */
function isDense({ units }: Forest, objects: number): boolean {
  const pointers = units.flatMap((unit) => unit.box.edges).filter((edge) => edge.kind !== "counter");
  return objects > 4 && peak(pointers.map(({ first, steps }) => ({ first, last: first + steps - 1 }))) > 2.2 * objects;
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
