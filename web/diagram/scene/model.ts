// A scene is all that shows at one step, with its place. It is what gets routed and drawn.

import type { Arrow, ArrowKind, Box, Cell, Row } from "../../engine/types";
import type { Point, Rect } from "../geometry";
import type { Layout } from "../layout/layout";
import type { RoutedConnector } from "../routing/connector";

export interface ShownCell extends Cell {
  /** Its text names what it points to, in place of an arrow of this kind. */
  named?: ArrowKind;
}

/** With only the cells that this view shows. */
export interface ShownRow extends Row {
  cells: ShownCell[];
}

export interface PlacedRow {
  row: ShownRow;
  rect: Rect;
  /** It is the left or the right half of a tree node's last line. */
  side?: -1 | 1;
}

export interface PlacedBox {
  box: Box;
  rect: Rect;
  /** Of its title, or of a counter's counts. */
  headHeight: number;
  rows: PlacedRow[];
  isNullCounter: boolean;
}

/** Stands for the frames or objects that are out of sight. */
export interface PlacedFold {
  id: string;
  rect: Rect;
  hidden: Box[];
}

/** A pointer on the stack that is drawn as a label on its target. */
export interface Cursor {
  name: string;
  arrow: Arrow;
  changed?: boolean;
}

export type Tone = "muted" | "ink" | "owning" | "safe" | "leak" | "danger" | "change";

/** A few words beside a box or on an arrow. */
export interface Tag {
  text: string;
  rect: Rect;
  tone: Tone;
  /** It lies over a line, and needs a ground of its own. */
  isFramed: boolean;
  /** A cursor's: where it touches its node. */
  tip?: Point;
  changed?: boolean;
}

/** Joins a counter to its object: a short line, or an enclosure if both are one allocation. */
export interface Tie {
  id: string;
  object: Rect;
  counter: Rect;
  sharesBlock: boolean;
}

export interface Placement {
  boxes: PlacedBox[];
  folds: PlacedFold[];
  ties: Tie[];
  cursors: Cursor[];
  /** The boxes again, by id. */
  shown: Map<string, PlacedBox>;
  /** The fold that a box is behind. */
  foldOf: Map<string, PlacedFold>;
}

export interface Scene extends Placement {
  layout: Layout;
  step: number;
  /** Round all that is drawn. */
  bounds: Rect;
  connectors: RoutedConnector[];
  tags: Tag[];
  /** What this step is about, most important first. */
  focus: Rect[];
}
