// What the engine tells of objects along the run: the rows of Lifetimes, and the selected object's card.

export interface ChartOptions {
  /** Nothing that happens after this step shows in any way. Left out, it is the last. */
  until?: number;
  /** The box whose lane is opened. A counter stands for its object. */
  selected?: string;
  /** The keys of the folds that are opened. */
  unfolded?: number[];
}

/** It lasts until the next. Where changes are too close to be told apart, it gives their range. */
export interface Segment {
  from: number;
  least: number;
  most: number;
}

/**
 * The first two are an object's. An owner has `released` its share of the count, or has `moved` it to another, or has
 * gone and `forgotten` to do either, or has `kept` a leak. The last two outlast the object.
 */
export type Ending = "deleted" | "leaked" | "released" | "moved" | "forgotten" | "kept" | "dangling" | "expired";

/** One row: an object, a pointer to the selected object, or a fold of many of either that one line made. */
export interface Lane {
  kind: "object" | "owner" | "weak" | "raw" | "objects" | "pointers";
  /** Empty for a fold. */
  name: string;
  box?: string;
  /** `troubled` of its members leak, dangle or never take their share from the count. */
  fold?: { key: number; members: number; troubled: number };
  from: number;
  /** The first step at which it is over. */
  to?: number;
  /** From here on an object has leaked, or a pointer's object has gone. */
  troubleFrom?: number;
  /** The lines of `from`, and of `to` or the leak. Line 0 is the end of the program. */
  begins: { file?: string; line: number };
  ends: { file?: string; line: number };
  /** This owner began with a +1. */
  addsToCount?: boolean;
  ending?: Ending;
  /** An object's count, or how many of a fold's members there are at a time. About 100 at most. */
  segments: Segment[];
}

export interface Totals {
  objects: number;
  countChanges: number;
  deleted: number;
  leaked: number;
  /** A student's own, or a control block that outlives its object. */
  leakedCounters: number;
}

export interface Lanes {
  /** How many there are in all. */
  rows: number;
  selectedRow?: number;
  totals: Totals;
  lanes: Lane[];
}

/** Half way through an operation, a pointer may have the address without a share of the count: the last two. */
export type Relation = "owning" | "weak" | "raw" | "dangling" | "letting-go" | "uncounted";

export interface ObjectDetails {
  title: string;
  /** `transit` marks an owner that has its share of the count, but not yet or no longer the address. */
  owners: { name: string; kind: Relation; transit?: "arriving" | "leaving" }[];
  /** The title of the box's object, of which the rest tells. A null's counter and a vtable have none. */
  object?: string;
  isAlive?: boolean;
  /** Why it is alive, or that it is not. */
  why?: string;
  /** The nearest steps at which it is made or deleted, or an owner comes or goes. If it never has one, any pointer. */
  previousChange?: number;
  nextChange?: number;
}
