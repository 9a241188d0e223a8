// Finds each arrow a way round the boxes, in a lane of its own. An arrow keeps its way for as long as that stays clear.

import { weakMemo } from "../../ui/memo";
import { distance, grown, middle, overlap, type Point, type Size } from "../geometry";
import { GRID } from "../layout/metrics";
import type { Connector, End, RoutedConnector } from "./connector";
import { EAST, Grid, type Obstacles, type Path } from "./grid";
import { entries, exits } from "./ports";
import { Search } from "./search";
import { straightened } from "./straighten";

/** With more arrows than this at once, they join, fade and are not animated. */
export const CROWD = 48;
const MOST_REMEMBERED = 20_000;

interface Route {
  path: Path;
  points: Point[];
  /** How many it had when it was found. With more than that, it is worth searching again. */
  conflicts: number;
}

const endName = ({ rect, y }: End) => `${rect.x} ${rect.y} ${rect.width} ${rect.height} ${y}`;
const span = ({ from, to }: Connector) => distance({ ...middle(from.rect), y: from.y ?? from.rect.y }, middle(to.rect));

/** All that the router works out about a connector before it looks at the grid. */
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

const memoPlan = weakMemo<Connector, ReturnType<typeof planFor>>();
const memoRouted = weakMemo<Connector, RoutedConnector>();

export class Router {
  private grid = new Grid({ width: 0, height: 0 });
  private search = new Search(this.grid);
  private readonly known = new Map<string, Route>();

  route(connectors: Connector[], obstacles: Obstacles, size: Size): RoutedConnector[] {
    this.prepare(obstacles, size);
    const { grid, known } = this;
    const bundles = new Map<string, number>();
    const requests = connectors.map((connector) => {
      const plan = memoPlan(connector, [], () => planFor(connector));
      const bundle = bundles.get(plan.bundleName) ?? bundles.size + 1;
      bundles.set(plan.bundleName, bundle);
      return { plan, bundle, points: [] as Point[] };
    });
    const isCrowded = connectors.length > CROWD;
    const inOrder = requests.toSorted(
      ({ plan: a }, { plan: b }) => Number(a.isMinor) - Number(b.isMinor) || a.span - b.span,
    );

    const pending = inOrder.filter((request) => {
      const route = known.get(request.plan.name);
      if (!route) return true;
      const tolerated = route.conflicts + (isCrowded ? 4 : 0);
      if (grid.conflicts(route.path, request.bundle) > tolerated) return true;
      grid.take(route.path, request.bundle);
      request.points = route.points;
      return false;
    });
    for (const request of pending) {
      const { bundle, plan } = request;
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
        request.points = [exits(connector)[0], connector.to.rect];
        continue;
      }
      request.points = straightened(this.cornersOf(path, connector), grid);
      known.set(name, { path, points: request.points, conflicts: grid.conflicts(path, bundle) });
      grid.take(path, bundle);
    }
    return requests.map(({ plan: { connector }, points }) =>
      memoRouted(connector, [points], () => ({ ...connector, points })),
    );
  }

  private prepare(obstacles: Obstacles, { width, height }: Size): void {
    const { size } = this.grid;
    const isOutgrown = width > size.width || height > size.height;
    if (isOutgrown) {
      this.grid = new Grid({ width: Math.max(width, size.width), height: Math.max(height, size.height) });
      this.search = new Search(this.grid);
    }
    if (isOutgrown || this.known.size > MOST_REMEMBERED) this.known.clear();
    this.grid.reset(obstacles);
  }

  /** An arrow that leaves to the right starts inside its box, where a value would stand. */
  private cornersOf({ nodes, directions }: Path, { from, isFormer }: Connector): Point[] {
    const corners = nodes.filter((_, i) => directions[i] !== directions[i + 1]).map((node) => this.grid.pointAt(node));
    const start = this.grid.pointAt(nodes[0]);
    const startsInside = from.y !== undefined && directions[0] === EAST && !isFormer;
    if (startsInside) return [{ x: start.x - GRID, y: start.y }, ...corners];
    return directions[0] === directions[1] ? [start, ...corners] : corners;
  }
}
