// The grid that arrows run on, in eight directions: which of its nodes boxes cover, and which lanes arrows have taken.

import { between, bottom, distance, isSameRect, type Point, type Rect, right, type Size } from "../geometry";
import { GRID } from "../layout/metrics";

/** Directions count clockwise from east, in eighths of a turn. */
export const [EAST, SOUTH, WEST, NORTH] = [0, 2, 4, 6];
export const DX = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY = [0, 1, 1, 1, 0, -1, -1, -1];

/** What lies at a node. */
export const [OPEN, BESIDE_BOX, UNDER_TAG, BLOCKED] = [0, 1, 2, 3];

export interface Obstacles {
  boxes: Rect[];
  tags: Rect[];
}

export interface Path {
  nodes: number[];
  /** Of the move into each node. */
  directions: number[];
}

const areAlike = (a: Rect[], b: Rect[]) => a.length === b.length && a.every((rect, i) => isSameRect(rect, b[i]));

export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly ground: Uint8Array;
  /** For each node and each of the four axes, the bundle of the arrow that runs there, or 0. */
  readonly lanes: Int32Array;
  private obstacles?: Obstacles;

  constructor(readonly size: Size) {
    this.columns = Math.ceil(size.width / GRID) + 1;
    this.rows = Math.ceil(size.height / GRID) + 1;
    this.ground = new Uint8Array(this.columns * this.rows);
    this.lanes = new Int32Array(4 * this.ground.length);
  }

  /** The outermost nodes are blocked, so a search needs no test of its own for the edge. */
  reset({ boxes, tags }: Obstacles): void {
    this.lanes.fill(0);
    if (this.obstacles && areAlike(boxes, this.obstacles.boxes) && areAlike(tags, this.obstacles.tags)) return;
    this.obstacles = { boxes, tags };
    this.ground.fill(BLOCKED);
    this.cover({ x: GRID, y: GRID, width: (this.columns - 3) * GRID, height: (this.rows - 3) * GRID }, 0, OPEN);
    for (const box of boxes) this.cover(box, GRID, BESIDE_BOX);
    for (const tag of tags) this.cover(tag, 4, UNDER_TAG);
    for (const box of boxes) this.cover(box, 0, BLOCKED);
  }

  /** The nearest node. */
  nodeAt({ x, y }: Point): number {
    return Math.round(y / GRID) * this.columns + Math.round(x / GRID);
  }

  pointAt(node: number): Point {
    return { x: (node % this.columns) * GRID, y: Math.floor(node / this.columns) * GRID };
  }

  /** Along square corners. */
  pathThrough(corners: Point[]): Path {
    const path: Path = { nodes: [this.nodeAt(corners[0])], directions: [] };
    corners.slice(1).forEach((corner, i) => {
      const [dx, dy] = [corner.x - corners[i].x, corner.y - corners[i].y];
      const direction = dy === 0 ? (dx > 0 ? EAST : WEST) : dy > 0 ? SOUTH : NORTH;
      for (let along = 0; along < Math.abs(dx + dy); along += GRID) {
        path.nodes.push(path.nodes[path.nodes.length - 1] + DX[direction] + DY[direction] * this.columns);
        path.directions.push(direction);
      }
    });
    path.directions.unshift(path.directions[0]);
    return path;
  }

  /** Whether a straight line meets no ground of this kind or worse, but at its ends. */
  isClear(a: Point, b: Point, worst: number): boolean {
    const [length, rise] = [distance(a, b), Math.abs(b.y - a.y)];
    // A flat line stays near the edges that it joins for longer.
    const inset = worst === BLOCKED ? (0.6 * GRID * length) / rise : GRID;
    for (let along = inset; along <= length - inset; along += GRID / 3) {
      if (this.ground[this.nodeAt(between(a, b, along / length))] >= worst) return false;
    }
    return true;
  }

  take({ nodes, directions }: Path, bundle: number): void {
    for (let i = 1; i < nodes.length; i++) {
      const axis = directions[i] % 4;
      this.lanes[4 * nodes[i - 1] + axis] = bundle;
      this.lanes[4 * nodes[i] + axis] = bundle;
    }
  }

  /** How many of its nodes are in another bundle's lane; Infinity if a box or a tag is in its way. */
  conflicts({ nodes, directions }: Path, bundle: number): number {
    let count = 0;
    for (let i = 1; i < nodes.length; i++) {
      if (i < nodes.length - 1 && this.ground[nodes[i]] >= UNDER_TAG) return Infinity;
      const other = this.lanes[4 * nodes[i] + (directions[i] % 4)];
      if (other !== 0 && (other !== bundle || i === nodes.length - 1)) count++;
    }
    return count;
  }

  private cover(rect: Rect, margin: number, ground: number): void {
    const first = Math.max(1, Math.ceil((rect.x - margin) / GRID));
    const last = Math.min(this.columns - 2, Math.floor((right(rect) + margin) / GRID));
    const lastRow = Math.min(this.rows - 2, Math.floor((bottom(rect) + margin) / GRID));
    for (let row = Math.max(1, Math.ceil((rect.y - margin) / GRID)); row <= lastRow; row++) {
      this.ground.fill(ground, row * this.columns + first, row * this.columns + last + 1);
    }
  }
}
