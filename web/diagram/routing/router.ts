// Finds each arrow a way round the boxes, in a lane of its own. An arrow keeps its way for as long as that stays clear.

import { weakMemo } from "../../ui/memo";
import { distance, grown, middle, overlap, type Point, type Size } from "../geometry";
import { GRID } from "../layout/metrics";
import type { Connector, End, RoutedConnector } from "./connector";
import { alongList, asTheCrowFlies, backToItself, downBranch } from "./direct";
import { BLOCKED, EAST, Grid, type Obstacles, type Path } from "./grid";
import { entries, exits } from "./ports";
import { Search } from "./search";
import { straightened } from "./straighten";

/** With more arrows than this at once, they join, fade and are not animated. */
export const CROWD = 48;
/** In pixels, of all the arrows that need a search. */
const LONGEST_IN_ALL = 15_000;
const MOST_REMEMBERED = 20_000;

interface Route {
  path: Path;
  points: Point[];
  /** How many it had when it was found. With more than that, it is worth searching again. */
  conflicts: number;
}

const endName = ({ rect, x, y }: End) => `${rect.x} ${rect.y} ${rect.width} ${rect.height} ${x} ${y}`;
const span = ({ from, to }: Connector) => distance({ ...middle(from.rect), y: from.y ?? from.rect.y }, middle(to.rect));

/** All that the router works out about a connector before it looks at the grid. */
function planFor(connector: Connector) {
  const to = endName(connector.to);
  const name = `${endName(connector.from)} ${to}`;
  const isLoop = connector.from.id === connector.to.id && connector.to.y === undefined;
  return {
    connector,
    name,
    directName: `direct ${name}`,
    goesLeft: connector.to.rect.x < connector.from.rect.x,
    bundleName: `${connector.kind} ${connector.isFormer} ${to}`,
    isMinor: connector.kind === "counter" || connector.isFormer === true,
    span: span(connector),
    branch: downBranch(connector),
    corners: isLoop ? backToItself(connector) : connector.isAlongList && alongList(connector),
  };
}

interface Request {
  plan: ReturnType<typeof planFor>;
  bundle: number;
  points?: Point[];
}

/** No one could follow so much line round the boxes. */
const isTangle = (requests: Request[]) =>
  requests.length > CROWD || requests.reduce((sum, { plan }) => sum + plan.span, 0) > LONGEST_IN_ALL;

const memoPlan = weakMemo<Connector, Request["plan"]>();
const memoRouted = weakMemo<Connector, RoutedConnector>();

export class Router {
  constructor(
    private grid = new Grid({ width: 0, height: 0 }),
    private search = new Search(grid),
    private readonly known = new Map<string, Route>(),
  ) {}

  /** One that knows the same ways, and keeps to itself those that it finds. */
  fork(): Router {
    return new Router(this.grid, this.search, new Map(this.known));
  }

  route(connectors: Connector[], obstacles: Obstacles, size: Size, spotlight?: string | null): RoutedConnector[] {
    this.prepare(obstacles, size);
    const bundles = new Map<string, number>();
    const requests = connectors.map((connector): Request => {
      const plan = memoPlan(connector, [], () => planFor(connector));
      const bundle = bundles.get(plan.bundleName) ?? bundles.size + 1;
      bundles.set(plan.bundleName, bundle);
      return { plan, bundle };
    });

    // Of two neighbours that point to each other through one field, the second goes round, and so reads as a ring.
    for (const request of requests) if (!request.plan.goesLeft) this.tryDirect(request);
    for (const request of requests) if (request.plan.goesLeft) this.tryDirect(request);

    let open = requests.filter(({ points }) => !points);
    // In a tangle, only the arrows of interest are given a way.
    const isOfInterest = ({ from, to, changed }: Connector) => changed || from.id === spotlight || to.id === spotlight;
    if (isTangle(open)) open = open.filter(({ plan }) => isOfInterest(plan.connector));
    if (isTangle(open)) open = [];
    open.sort(({ plan: a }, { plan: b }) => Number(a.isMinor) - Number(b.isMinor) || a.span - b.span);
    const isCrowded = connectors.length > CROWD;
    for (const request of open) this.tryKnown(request, isCrowded);
    for (const request of open) if (!request.points) this.find(request, obstacles, isCrowded);

    return requests.map(({ plan: { connector }, points }) =>
      memoRouted(connector, [points], () =>
        points
          ? { ...connector, points }
          : { ...connector, points: asTheCrowFlies(exits(connector)[0], connector), isBeneath: true },
      ),
    );
  }

  private tryDirect(request: Request): void {
    const { branch, corners, directName, connector } = request.plan;
    if (branch && this.grid.isClear(branch[0], branch[1], BLOCKED)) request.points = branch;
    if (!corners) return;
    let route = this.known.get(directName);
    if (!route) {
      const path = this.grid.pathThrough(corners);
      route = { path, points: this.cornersOf(path, connector), conflicts: 0 };
      this.known.set(directName, route);
    }
    this.takeIfClear(request, route, 0);
  }

  private tryKnown(request: Request, isCrowded: boolean): void {
    const route = this.known.get(request.plan.name);
    if (route) this.takeIfClear(request, route, route.conflicts + (isCrowded ? 4 : 0));
  }

  private takeIfClear(request: Request, { path, points }: Route, tolerated: number): void {
    if (this.grid.conflicts(path, request.bundle) > tolerated) return;
    this.grid.take(path, request.bundle);
    request.points = points;
  }

  private find(request: Request, obstacles: Obstacles, isCrowded: boolean): void {
    const { bundle, plan } = request;
    const { connector, name } = plan;
    const target = connector.to.rect;
    const tags = obstacles.tags.filter((tag) => overlap(tag, grown(target, GRID)));
    const path = this.search.find({
      exits: exits(connector),
      entries: entries(connector.to, tags),
      target,
      bundle,
      isCrowded,
    });
    if (!path) return;
    request.points = straightened(this.cornersOf(path, connector), this.grid);
    this.known.set(name, { path, points: request.points, conflicts: this.grid.conflicts(path, bundle) });
    this.grid.take(path, bundle);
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
    const startsInside = from.y !== undefined && from.x === undefined && directions[0] === EAST && !isFormer;
    if (startsInside) return [{ x: start.x - GRID, y: start.y }, ...corners];
    return directions[0] === directions[1] ? [start, ...corners] : corners;
  }
}
