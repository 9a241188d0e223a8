// Finds each arrow a way round the boxes, in a lane of its own. An arrow keeps its way for as long as that stays clear.

import { steadyValues } from "../../ui/steady";
import { distance, grown, middle, overlap, type Point, type Size } from "../geometry";
import { GRID } from "../layout/metrics";
import { Board, EAST, type Obstacles, type Path } from "./board";
import type { Connector, End, RoutedConnector } from "./connector";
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
const span = ({ from, to }: Connector) => distance({ ...middle(from.rect), y: from.y ?? from.rect.y }, middle(to.rect));

/** All that the router works out about a connector before it looks at the board. */
function planFor(connector: Connector) {
  const to = endName(connector.to);
  return {
    connector,
    name: `${endName(connector.from)} ${to}`,
    bundleName: `${connector.kind} ${connector.isFormer} ${to}`,
    isMinor: connector.kind === "counter" || connector.isFormer === true,
    span: span(connector),
  };
}

const steadyPlan = steadyValues<Connector, ReturnType<typeof planFor>>();
const steadyRouted = steadyValues<Connector, RoutedConnector>();

export class Router {
  private board = new Board({ width: 0, height: 0 });
  private search = new Search(this.board);
  private readonly known = new Map<string, Route>();

  route(connectors: Connector[], obstacles: Obstacles, size: Size): RoutedConnector[] {
    this.prepare(obstacles, size);
    const { board, known } = this;
    const bundles = new Map<string, number>();
    const errands = connectors.map((connector) => {
      const plan = steadyPlan(connector, [], () => planFor(connector));
      const bundle = bundles.get(plan.bundleName) ?? bundles.size + 1;
      bundles.set(plan.bundleName, bundle);
      return { plan, bundle, points: [] as Point[] };
    });
    const isCrowded = connectors.length > CROWD;
    const inTurn = errands.toSorted(
      ({ plan: a }, { plan: b }) => Number(a.isMinor) - Number(b.isMinor) || a.span - b.span,
    );

    const pending = inTurn.filter((errand) => {
      const route = known.get(errand.plan.name);
      const conflicts = route ? board.conflicts(route.path, errand.bundle) : Infinity;
      if (!route || conflicts > route.conflicts + (isCrowded ? 4 : 0)) return true;
      board.take(route.path, errand.bundle);
      errand.points = route.points;
      return false;
    });
    for (const errand of pending) {
      const { bundle, plan } = errand;
      const { connector, name } = plan;
      const tags = obstacles.tags.filter((tag) => overlap(tag, grown(connector.to.rect, GRID)));
      const path = this.search.find({
        exits: exits(connector),
        entries: entries(connector.to, tags),
        target: connector.to.rect,
        bundle,
        isCrowded,
      });
      if (!path) {
        errand.points = [exits(connector)[0], connector.to.rect];
        continue;
      }
      errand.points = straightened(this.cornersOf(path, connector), board);
      known.set(name, { path, points: errand.points, conflicts: board.conflicts(path, bundle) });
      board.take(path, bundle);
    }
    return errands.map(({ plan: { connector }, points }) =>
      steadyRouted(connector, [points], () => ({ ...connector, points })),
    );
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
  private cornersOf({ nodes, directions }: Path, { from, isFormer }: Connector): Point[] {
    const corners = nodes.filter((_, i) => directions[i] !== directions[i + 1]).map((node) => this.board.pointAt(node));
    const start = this.board.pointAt(nodes[0]);
    const startsInside = from.y !== undefined && directions[0] === EAST && !isFormer;
    if (startsInside) return [{ x: start.x - GRID, y: start.y }, ...corners];
    return directions[0] === directions[1] ? [start, ...corners] : corners;
  }
}
