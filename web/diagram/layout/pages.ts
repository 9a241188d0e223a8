// Cuts a large forest into pages of a few objects.
//
// The first page always shows. The others take turns in one window next to it: at each step, the page on which something
// happens. So every box still has one place for the whole run. A fold stands for the pages behind it that do not show.

import type { Forest } from "./forest";
import { atMostAtOnce, type Lifetime, peak, spanOf } from "./lifetimes";
import type { Unit } from "./units";

export interface Fold extends Lifetime {
  id: string;
  page: Page;
}

/** The units of one page that hang from the same parent, and the fold for those that are on other pages. */
export interface Siblings {
  units: Unit[];
  fold?: Fold;
}

export interface Page {
  roots: Siblings;
  /** Its keys are all the units of the page, with parents first. */
  childrenOf: Map<Unit, Siblings>;
  /** The fold that it lies behind, unless it is the first page. */
  behind?: Fold;
}

/** How many more boxes a click on a fold brings out. */
export const OPENED_AT_ONCE = 300;

const SIBLINGS_ON_A_PAGE = 4;
/** A fold for so few objects would save nothing. */
const NOT_WORTH_FOLDING = 2;

/** What is left of the boxes that one click brings out. */
interface Budget {
  left: number;
}

interface Subtree extends Lifetime {
  /** About the most objects that it shows at once. */
  weight: number;
}

export function singlePage(forest: Forest): Page[] {
  const childrenOf = new Map(forest.units.map((unit) => [unit, { units: unit.children }]));
  return [{ roots: { units: forest.roots }, childrenOf }];
}

/** A page comes after the one that holds its fold. */
export function cutIntoPages(forest: Forest, levels: number, opened: ReadonlySet<string>): Page[] {
  const subtrees = measureSubtrees(forest);
  const subtreeOf = (unit: Unit) => subtrees.get(unit) as Subtree;
  const weightOf = (units: Unit[]) => peak(units.map(subtreeOf), (subtree) => subtree.weight);
  const unfilled: { roots: Unit[]; behind?: Fold }[] = [{ roots: forest.roots }];

  function fillPage(roots: Unit[], behind?: Fold): Page {
    const page: Page = { roots: { units: [] }, childrenOf: new Map(), behind };
    const pending: { unit: Unit; level: number; budget?: Budget }[] = [];

    function admit(siblings: Unit[], level: number, budget?: Budget): Siblings {
      const shown = new Set<Unit>();
      const show = (units: Iterable<Unit>, from?: Budget) => {
        for (const unit of units) {
          shown.add(unit);
          pending.push({ unit, level, budget: from });
          if (from) from.left--;
        }
        return siblings.filter((unit) => !shown.has(unit));
      };

      let hidden: Unit[];
      if (budget && budget.left > 0) hidden = show(siblings.slice(0, budget.left), budget);
      else hidden = show(level < levels ? atMostAtOnce(siblings, SIBLINGS_ON_A_PAGE) : []);
      if (weightOf(hidden) <= NOT_WORTH_FOLDING) hidden = show(hidden);
      while (hidden.length > 0 && opened.has(foldId(hidden[0]))) {
        hidden = show(hidden.slice(0, OPENED_AT_ONCE), { left: OPENED_AT_ONCE });
      }

      const units = siblings.filter((unit) => shown.has(unit));
      if (hidden.length === 0) return { units };
      const fold = { id: foldId(hidden[0]), page, ...spanOf(hidden.map(subtreeOf)) };
      for (const batch of batches(hidden, (unit) => subtreeOf(unit).weight))
        unfilled.push({ roots: batch, behind: fold });
      return { units, fold };
    }

    page.roots = admit(roots, 0);
    for (const { unit, level, budget } of pending) page.childrenOf.set(unit, admit(unit.children, level + 1, budget));
    return page;
  }

  const pages: Page[] = [];
  for (const { roots, behind } of unfilled) pages.push(fillPage(roots, behind));
  return pages;
}

const foldId = (firstHidden: Unit) => `fold:${firstHidden.box.id}`;

function measureSubtrees(forest: Forest): Map<Unit, Subtree> {
  const subtrees = new Map<Unit, Subtree>();
  for (const unit of forest.units.toReversed()) {
    const below = unit.children.map((child) => subtrees.get(child) as Subtree);
    subtrees.set(unit, { ...spanOf([unit, ...below]), weight: 1 + peak(below, (subtree) => subtree.weight) });
  }
  return subtrees;
}

/** Light siblings share a page; a heavy one has its own. */
function batches(siblings: Unit[], weightOf: (unit: Unit) => number): Unit[][] {
  const result: Unit[][] = [];
  let load = Infinity;
  for (const unit of siblings) {
    load += weightOf(unit);
    if (load > SIBLINGS_ON_A_PAGE) {
      result.push([]);
      load = weightOf(unit);
    }
    result[result.length - 1].push(unit);
  }
  return result;
}
