// Finds each arrow a way round the boxes, in a lane of its own. An arrow keeps its way for as long as that stays clear.

import { distance, grown, middle, overlap, type Point, type Size } from "../geometry";
import { GRID } from "../layout/metrics";
import type { End, Link, RoutedLink } from "../scene/model";
import { Board, EAST, type Obstacles, type Path } from "./board";
import { entries, exits } from "./ports";
import { Search } from "./search";
import { straightened } from "./straighten";

/** In arrows at once. */
export const CROWD = 48;
const MOST_REMEMBERED = 20_000;

interface Route {
  path: Path;
  points: Point[];
  /** As many as it had when it was the best to be found. */
  conflicts: number;
}

const endName = ({ rect, y }: End) => `${rect.x} ${rect.y} ${rect.width} ${rect.height} ${y}`;
const span = ({ from, to }: Link) => distance({ ...middle(from.rect), y: from.y ?? from.rect.y }, middle(to.rect));
const isMinor = (link: Link) => Number(link.kind === "counter" || link.isFormer === true);

export class Router {
  private board = new Board({ width: 0, height: 0 });
  private search = new Search(this.board);
  private readonly known = new Map<string, Route>();

  route(links: Link[], obstacles: Obstacles, size: Size): RoutedLink[] {
    this.prepare(obstacles, size);
    const { board, known } = this;
    const bundles = new Map<string, number>();
    const errands = links.map((link) => {
      const bundleName = `${link.kind} ${link.isFormer} ${endName(link.to)}`;
      const bundle = bundles.get(bundleName) ?? bundles.size + 1;
      bundles.set(bundleName, bundle);
      return { link, bundle, name: `${endName(link.from)} ${endName(link.to)}`, points: [] as Point[] };
    });
    const isCrowded = links.length > CROWD;
    errands.sort((a, b) => isMinor(a.link) - isMinor(b.link) || span(a.link) - span(b.link));

    const pending = errands.filter((errand) => {
      const route = known.get(errand.name);
      const conflicts = route ? board.conflicts(route.path, errand.bundle) : Infinity;
      if (!route || conflicts > route.conflicts + (isCrowded ? 4 : 0)) return true;
      board.take(route.path, errand.bundle);
      errand.points = route.points;
      return false;
    });
    for (const errand of pending) {
      const { link, bundle, name } = errand;
      const tags = obstacles.tags.filter((tag) => overlap(tag, grown(link.to.rect, GRID)));
      const path = this.search.find({
        exits: exits(link),
        entries: entries(link.to, tags),
        target: link.to.rect,
        bundle,
        isCrowded,
      });
      if (!path) {
        errand.points = [exits(link)[0], link.to.rect];
        continue;
      }
      errand.points = straightened(this.cornersOf(path, link), board);
      known.set(name, { path, points: errand.points, conflicts: board.conflicts(path, bundle) });
      board.take(path, bundle);
    }
    const pointsOf = new Map(errands.map(({ link, points }) => [link, points]));
    return links.map((link) => ({ ...link, points: pointsOf.get(link) as Point[] }));
  }

  private prepare(obstacles: Obstacles, { width, height }: Size): void {
    const { size } = this.board;
    const isOutgrown = width > size.width || height > size.height;
    if (isOutgrown) {
      this.board = new Board({ width: Math.max(width, size.width), height: Math.max(height, size.height) });
      this.search = new Search(this.board);
    }
    if (isOutgrown || this.known.size > MOST_REMEMBERED) this.known.clear();
    this.board.reset(obstacles);
  }

  /** An arrow that leaves to the right starts inside its box, where a value would stand. */
  private cornersOf({ nodes, directions }: Path, { from, isFormer }: Link): Point[] {
    const corners = nodes.filter((_, i) => directions[i] !== directions[i + 1]).map((node) => this.board.pointAt(node));
    const start = this.board.pointAt(nodes[0]);
    const startsInside = from.y !== undefined && directions[0] === EAST && !isFormer;
    if (startsInside) return [{ x: start.x - GRID, y: start.y }, ...corners];
    return directions[0] === directions[1] ? [start, ...corners] : corners;
  }
}
