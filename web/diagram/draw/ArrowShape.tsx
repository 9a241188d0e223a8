import type { ArrowKind } from "../../engine/types";
import type { Palette } from "../../ui/palette";
import { distance, type Point } from "../geometry";
import type { RoutedConnector } from "../routing/connector";
import { beforeTip, pair, pathData } from "../routing/curve";

/** A leaked cycle's arrows are a kind of their own in the legend, and so are raw pointers to what has no owner. */
export type Stroke = ArrowKind | "cycle" | "holding";

interface Pen {
  meaning: string;
  colour: keyof Palette;
  width: number;
  dashes?: string;
  /** A head is filled if the pointer keeps its target alive. */
  head: "filled" | "hollow" | "open";
}

export const PENS: Record<Stroke, Pen> = {
  owning: { meaning: "owns", colour: "owning", width: 2.2, head: "filled" },
  counter: { meaning: "counter", colour: "safe", width: 1.1, head: "open" },
  holding: { meaning: "raw pointer", colour: "ink", width: 1.7, head: "open" },
  raw: { meaning: "does not own", colour: "muted", width: 2, dashes: "0.1 4.5", head: "open" },
  weak: { meaning: "weak", colour: "weak", width: 1.7, dashes: "9 5", head: "hollow" },
  dangling: { meaning: "dangling", colour: "danger", width: 2, dashes: "7 5 0.1 5", head: "hollow" },
  cycle: { meaning: "cycle", colour: "leak", width: 3, head: "filled" },
};

export function strokeOf({ kind, inCycle, holds }: RoutedConnector): Stroke {
  if (holds) return "holding";
  return inCycle && kind !== "counter" ? "cycle" : kind;
}

const DOT = 3.4;

/** The three paths of an arrow, in the order in which they are drawn. */
export function arrowPaths(points: Point[], stroke: Stroke) {
  const { head: style, width } = PENS[stroke];
  const length = style === "open" ? 6.5 : 6 + width * 1.3;
  const [end, base] = [points[points.length - 1], beforeTip(points, length + 2)];
  const reach = distance(end, base) || 1;
  const [dx, dy] = [(end.x - base.x) / reach, (end.y - base.y) / reach];
  const back = (by: number, aside = 0) => ({ x: end.x - dx * by - dy * aside, y: end.y - dy * by + dx * aside });
  const [wing, { x, y }] = [0.46 * length, points[0]];
  return {
    line: pathData([...points.slice(0, -1), back(style === "open" ? 2 : 4)]),
    head: `M${pair(back(length + 2, wing))}L${pair(back(2))}L${pair(back(length + 2, -wing))}${style === "open" ? "" : "z"}`,
    dot: `M${x - DOT} ${y}a${DOT} ${DOT} 0 1 0 ${2 * DOT} 0a${DOT} ${DOT} 0 1 0 ${-2 * DOT} 0`,
  };
}

interface ArrowProps {
  points: Point[];
  stroke: Stroke;
  palette: Palette;
  hasDot?: boolean;
  isChanged?: boolean;
}

export function ArrowShape({ points, stroke, palette, hasDot, isChanged }: ArrowProps) {
  const pen = PENS[stroke];
  const colour = palette[pen.colour];
  const { line, head, dot } = arrowPaths(points, stroke);
  const glow = isChanged ? palette.changeGlow : stroke === "cycle" && palette.leakGlow;
  const headFill = { filled: colour, hollow: palette.canvas, open: "none" }[pen.head];
  return (
    <>
      {glow && <path data-part="line" d={line} stroke={glow} stroke-width={pen.width + 5} opacity={0.7} />}
      <path data-part="line" d={line} stroke={colour} stroke-width={pen.width} stroke-dasharray={pen.dashes} />
      <path data-part="head" d={head} stroke={colour} stroke-width={1.6} fill={headFill} />
      {hasDot && <path data-part="dot" d={dot} fill={colour} />}
    </>
  );
}

/** What every group of arrows needs. */
export const ARROW_GROUP = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" } as const;

/** The strokes among these arrows, in the legend's order. */
export function strokesIn(connectors: RoutedConnector[]): Stroke[] {
  const used = new Set(connectors.map(strokeOf));
  return (Object.keys(PENS) as Stroke[]).filter((stroke) => used.has(stroke));
}

export const SAMPLE_WIDTH = 34;

export function ArrowSample({ x, y, stroke, palette }: Point & Pick<ArrowProps, "stroke" | "palette">) {
  const points = [
    { x: x + 2, y },
    { x: x + SAMPLE_WIDTH, y },
  ];
  return (
    <g {...ARROW_GROUP}>
      <ArrowShape points={points} stroke={stroke} palette={palette} />
    </g>
  );
}
