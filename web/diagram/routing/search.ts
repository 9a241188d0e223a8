// A* over the grid. A state is a node and the direction in which it was entered, so that bends can cost something.

import FlatQueue from "flatqueue";
import { bottom, type Rect, right } from "../geometry";
import { GRID } from "../layout/metrics";
import { BLOCKED, DX, DY, type Grid, type Path } from "./grid";
import type { Port } from "./ports";

/** All in the length of one grid cell. */
const COST = {
  /** By eighths of a turn. */
  bend: [0, 1.1, 3.2],
  /** By what lies at the node. */
  ground: [0, 0.45, 12],
  crossing: 5,
  sharedLane: 9,
  slantedTip: 1.6,
  bendAtTip: 1,
};

/** No picture that fits a screen has so many. */
const MOST_STATES = 60_000;

interface RouteRequest {
  exits: Port[];
  entries: Port[];
  target: Rect;
  /** Arrows of one bundle are alike and have the same target, so they can join without misleading. */
  bundle: number;
  /** Among many arrows, sharing a lane is cheap, and the search trades the best path for speed. */
  isCrowded: boolean;
}

export class Search {
  private readonly costs: Float32Array;
  private readonly previous: Int32Array;
  /** The search that last reached each state; its negative once that state is settled. */
  private readonly visits: Int32Array;
  private readonly queue = new FlatQueue<number>();
  private visit = 0;

  constructor(private readonly grid: Grid) {
    const states = 8 * grid.ground.length;
    this.costs = new Float32Array(states);
    this.previous = new Int32Array(states);
    this.visits = new Int32Array(states);
  }

  /** Undefined if boxes wall the target in, or the way is too hard to find. */
  find(request: RouteRequest): Path | undefined {
    const { grid, costs, visits, queue } = this;
    const entries = new Map(request.entries.map((port) => [grid.nodeAt(port), port]));
    this.visit++;
    queue.clear();
    for (const port of request.exits) this.reach(8 * grid.nodeAt(port) + port.direction, -1, port.cost, request);

    for (let state = queue.pop(), left = MOST_STATES; state !== undefined && left > 0; state = queue.pop(), left--) {
      if (visits[state] === -this.visit) continue;
      visits[state] = -this.visit;
      const node = state >> 3;
      const isStart = this.previous[state] < 0;
      if (!isStart && grid.ground[node] === BLOCKED) return this.pathTo(state);

      for (let bend = -2; bend <= 2; bend++) {
        const direction = (state + bend) & 7;
        const next = node + DX[direction] + DY[direction] * grid.columns;
        let cost = costs[state] + COST.bend[Math.abs(bend)] * (request.isCrowded ? 2.5 : 1);
        if (grid.ground[next] === BLOCKED) cost += isStart ? Infinity : tipCost(entries.get(next), direction, bend);
        else cost += COST.ground[grid.ground[next]];
        if (cost < Infinity)
          this.reach(8 * next + direction, state, cost + this.moveCost(node, next, direction, request), request);
      }
    }
    return undefined;
  }

  private moveCost(node: number, next: number, direction: number, { bundle, isCrowded }: RouteRequest): number {
    const { lanes, columns } = this.grid;
    const axis = direction % 4;
    const isDiagonal = axis % 2 === 1;
    const length = isDiagonal ? Math.SQRT2 : 1;
    const inLane = lanes[4 * next + axis];
    if (inLane === bundle) return isCrowded ? length / 2 : length + COST.sharedLane / 2;
    if (inLane !== 0) return length + (isCrowded ? 1.5 : COST.sharedLane);
    // Two diagonals can also cross between nodes.
    const across = axis ^ 2;
    const crosses =
      lanes[4 * next] | lanes[4 * next + 1] | lanes[4 * next + 2] | lanes[4 * next + 3] ||
      (isDiagonal &&
        lanes[4 * (node + DX[direction]) + across] &&
        lanes[4 * (node + DY[direction] * columns) + across]);
    return crosses ? length + (isCrowded ? 0.5 : COST.crossing) : length;
  }

  private reach(state: number, from: number, cost: number, { target, isCrowded }: RouteRequest): void {
    const visit = this.visits[state];
    if (visit === -this.visit || (visit === this.visit && this.costs[state] <= cost)) return;
    this.visits[state] = this.visit;
    this.costs[state] = cost;
    this.previous[state] = from;
    const { x, y } = this.grid.pointAt(state >> 3);
    const dx = Math.max(target.x - x, x - right(target), 0) / GRID;
    const dy = Math.max(target.y - y, y - bottom(target), 0) / GRID;
    const remaining = Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
    this.queue.push(state, cost + remaining * (isCrowded ? 2.2 : 1.02));
  }

  private pathTo(end: number): Path {
    const states: number[] = [];
    for (let state = end; state >= 0; state = this.previous[state]) states.push(state);
    states.reverse();
    return { nodes: states.map((state) => state >> 3), directions: states.map((state) => state & 7) };
  }
}

function tipCost(port: Port | undefined, direction: number, bend: number): number {
  if (!port || Math.abs(bend) > 1) return Infinity;
  const slant = (direction - port.direction) & 7;
  if (slant > 1 && slant < 7) return Infinity;
  return port.cost + (slant === 0 ? 0 : COST.slantedTip) + (bend === 0 ? 0 : COST.bendAtTip);
}
