// Boxes, rows and arrows: the part of types.ts that the diagram draws.

export type ArrowKind = "owning" | "counter" | "raw" | "weak" | "dangling";

export interface Arrow {
  kind: ArrowKind;
  box: string;
  /** The key of the row it points at, if not the box as a whole. */
  row?: string;
  inCycle?: boolean;
  /** The type that the pointer takes the object for, where that is not the object's own. */
  staticType?: string;
  /** Where it started before it changed hands. */
  movedFrom?: { box: string; row: string };
}

/** One line of a row: a value, or the start of an arrow. A smart pointer has two, such as `addr` and `counter`. */
export interface Cell {
  label?: string;
  /** "7", "\"hello\"", "null", "?" if never set; empty beside an arrow. */
  text: string;
  arrow?: Arrow;
  /** The half of a smart pointer that the compact view drops. */
  isCounter?: boolean;
  /** The field in which an object keeps its own count. */
  isCount?: boolean;
  /** It points to something that has ended and has no box; the text says so. */
  isDangling?: boolean;
  isNull?: boolean;
  isUnset?: boolean;
  changed?: boolean;
}

/** A variable, field or element. One with no cells heads the deeper rows that follow it. */
export interface Row {
  /** Unique in its box, and the same at every step. */
  key: string;
  depth: number;
  name: string;
  type: string;
  cells: Cell[];
  isTemporary?: boolean;
  isDestroyed?: boolean;
  /** A delete through the wrong type did not destroy it. */
  isLeftOut?: boolean;
  /** The `__vptr` or the vtable's slot through which the current call came. */
  inUse?: boolean;
  /** Set on a row that stands for this many elements, until its key is in `ViewOptions.unfolded`. */
  folded?: number;
  /** The pointers in those elements. */
  foldedArrows?: Arrow[];
}

/** The most that a box ever shows at once, so that it can be given one size. */
export interface Extent {
  rows: number;
  /** How many of those rows have a second, counter cell. */
  counterCells: number;
  /** In characters. The title's covers the subtitle too, and a name has two more for each level of depth. */
  title: number;
  name: number;
  type: number;
  text: number;
}

export type BoxKind = "frame" | "object" | "counter";

export interface Box {
  id: string;
  kind: BoxKind;
  /** "main", "Node#2", "counter of Node#2". */
  title: string;
  /** The number at the end of an object's title. */
  ordinal?: number;
  /** For a counter: the title of what it counts. */
  counted?: string;
  subtitle?: string;
  /** An exception. */
  isThrown?: boolean;
  state: "live" | "deleted" | "leaked";
  rows: Row[];
  extent: Extent;
  count?: number;
  weakCount?: number;
  /** Set if the count has changed. */
  previousCount?: number;
  /** How many owners there really are. Set only if a home-made pointer has made the count differ from that. */
  trueCount?: number;
  /** It was made, deleted or leaked, or its count changed. */
  changed?: boolean;
  /** A few words on what is wrong with it: "wrong size: 8, not 24". */
  note?: string;
  inCycle?: boolean;
  /** The fault of this step is about this box. */
  atFault?: boolean;
  /** Whether a tracing collector would reach it from the roots. */
  reachable: boolean;
}

/** A heap box over the whole run: all that is needed to give it one place. */
export interface BoxOutline {
  id: string;
  kind: "object" | "counter";
  title: string;
  /** The same for objects of the same type. */
  type?: number;
  extent: Extent;
  /** The first and last step at which it shows, as a ghost too. */
  first: number;
  last: number;
  /** For a counter: the object that it counts. A null pointer's has none, but names the box that first held it. */
  counts?: string;
  heldBy?: string;
  /** Its place in the first array or container that pointed to it, such as a hash table. */
  slot?: number;
  /** A counter that shares one allocation with its object, as from `make_shared`. */
  sharesBlock?: boolean;
  hasWeakCount?: boolean;
  /** A vtable, which has a box like an object's but is not on the heap. */
  isGlobal?: boolean;
  edges: Edge[];
}

/** A heap box that another ever points to, and for how many steps. `row` orders the pointers of one box. */
export interface Edge {
  to: string;
  row: number;
  kind: ArrowKind;
  first: number;
  steps: number;
}

/** A field through which an object can point to another of its kind, such as `next` or `left`. */
export interface Link {
  type: number;
  /** As in an `Edge`. */
  row: number;
  name: string;
}

export interface Outline {
  heap: BoxOutline[];
  links: Link[];
  /** One for the globals, and one for each function that is drawn. */
  frames: Extent[];
  /** The frames, globals included, when they take the most room. */
  tallestStack: Extent[];
  /** Whether `showRuntime` adds anything. */
  hasRuntime: boolean;
  /** Whether any weak count is ever above 0. */
  hasWeakPointers: boolean;
  /** Whether any step has a `header`. */
  usesPtrHeader: boolean;
  /** Whether a class allocates or frees by hand, and is no counted pointer. */
  hasClassToCheck: boolean;
}
