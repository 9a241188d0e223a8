// Rounds a route's corners into a flowing line.

import { between, distance, type Point } from "../geometry";

/** How far inside a corner its curve may pass, in pixels. More would touch a box that the route goes round. */
const DEEPEST_CUT = 8;

interface Bend {
  start: Point;
  corner: Point;
  end: Point;
}

function bendsOf(points: Point[]): Bend[] {
  return points.slice(1, -1).map((corner, i) => {
    const [before, after] = [points[i], points[i + 2]];
    const turn =
      Math.atan2(after.y - corner.y, after.x - corner.x) - Math.atan2(corner.y - before.y, corner.x - before.x);
    const reach = (2 * DEEPEST_CUT) / Math.abs(Math.sin(turn / 2));
    const towards = (other: Point, most: number) =>
      between(corner, other, Math.min(most, reach / distance(corner, other)));
    return {
      start: towards(before, i === 0 ? 1 : 0.5),
      corner,
      end: towards(after, i === points.length - 3 ? 1 : 0.5),
    };
  });
}

export const pair = ({ x, y }: Point) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export function pathData(points: Point[]): string {
  const bends = bendsOf(points).map(({ start, corner, end }) => `L${pair(start)}Q${pair(corner)} ${pair(end)}`);
  return `M${pair(points[0])}${bends.join("")}L${pair(points[points.length - 1])}`;
}

function flattened(points: Point[]): Point[] {
  const alongBends = bendsOf(points).flatMap(({ start, corner, end }) =>
    [0, 0.25, 0.5, 0.75, 1].map((t) => between(between(start, corner, t), between(corner, end, t), t)),
  );
  return [points[0], ...alongBends, points[points.length - 1]];
}

/** The points at these rising distances along a line. */
function pointsAlong(line: Point[], distances: number[]): Point[] {
  let [index, covered] = [1, 0];
  return distances.map((wanted) => {
    while (index < line.length - 1 && covered + distance(line[index - 1], line[index]) < wanted) {
      covered += distance(line[index - 1], line[index]);
      index++;
    }
    return between(line[index - 1], line[index], (wanted - covered) / (distance(line[index - 1], line[index]) || 1));
  });
}

/** `count` points, evenly spaced from the start of the curve to its end. */
export function sampled(points: Point[], count: number): Point[] {
  const line = flattened(points);
  const length = line.reduce((sum, point, i) => sum + distance(point, line[i - 1] ?? point), 0);
  return pointsAlong(
    line,
    Array.from({ length: count }, (_, i) => (length * i) / (count - 1)),
  );
}

export function beforeTip(points: Point[], length: number): Point {
  return pointsAlong(flattened(points).reverse(), [length])[0];
}
