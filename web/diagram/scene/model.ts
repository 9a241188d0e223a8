// A scene is all that shows at one step, with its place. It is what gets routed and drawn.

import type { Box, Row } from "../../engine/types";
import type { Rect, Size } from "../geometry";
import type { Layout } from "../layout/layout";
import type { RoutedConnector } from "../routing/connector";

export interface PlacedRow {
  /** With only the cells that this view shows. */
  row: Row;
  y: number;
  height: number;
}

export interface PlacedBox {
  box: Box;
  rect: Rect;
  rows: PlacedRow[];
  isNullCounter: boolean;
}

/** Stands for the frames or objects that are out of sight. */
export interface PlacedFold {
  id: string;
  rect: Rect;
  hidden: Box[];
}

export type Tone = "muted" | "owning" | "safe" | "leak" | "danger" | "change";

/** A few words beside a box or on an arrow. */
export interface Tag {
  text: string;
  rect: Rect;
  tone: Tone;
  /** It lies over a line, and needs a ground of its own. */
  isFramed: boolean;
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
  /** The boxes again, by id. */
  shown: Map<string, PlacedBox>;
  /** The fold that a box is behind. */
  foldOf: Map<string, PlacedFold>;
}

export interface Scene extends Placement {
  layout: Layout;
  size: Size;
  connectors: RoutedConnector[];
  tags: Tag[];
  /** How many objects the engine left out. */
  omitted: number;
  /** What this step is about, most important first. */
  focus: Rect[];
}
