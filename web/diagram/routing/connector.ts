// What the router is asked to join, and what it gives back.

import type { Arrow, ArrowKind } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import { around, type Point, type Rect } from "../geometry";

/** A box or fold, and the y of one line in it unless it is meant as a whole. */
export interface End {
  id: string;
  rect: Rect;
  y?: number;
  /** Of a branch's dot, on the bottom edge of a tree's node. */
  x?: number;
  /** The field that is meant, where an arrow to the whole box could end in the same place. */
  field?: Rect;
}

/** An arrow as it is drawn. It stands for one of the engine's `Arrow`s, or for many that are folded away. */
export interface Connector {
  /** Names the pointer, wherever it points. */
  key: string;
  kind: ArrowKind;
  from: End;
  to: End;
  /** It may leave by the left side of its box. */
  mayExitLeft: boolean;
  /** It is a list's `next` or `prev`. */
  isAlongList?: boolean;
  /** It is raw, and nothing else holds its target. */
  holds?: boolean;
  /** It comes from a frame that is waiting for a call to return. */
  isWaiting?: boolean;
  /** None if it stands for pointers that are folded away. */
  arrow?: Arrow;
  changed?: boolean;
  inCycle?: boolean;
  /** It shows where a pointer was before it was moved. */
  isFormer?: boolean;
}

export interface RoutedConnector extends Connector {
  /** The corners of its path, from its dot to its tip. */
  points: Point[];
  /** It runs straight, and is drawn under the boxes in its way. */
  isBeneath?: boolean;
}

const memoBounds = weakMemo<Point[], Rect>();

export const boundsOf = ({ points }: RoutedConnector) => memoBounds(points, [], () => around(points));
