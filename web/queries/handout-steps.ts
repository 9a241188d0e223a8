// Chooses the steps that are worth a picture. This runs beside the engine, so it draws nothing.

import { lineName } from "../engine/project";
import type { Box, BoxOutline, Run, Snapshot, ViewOptions } from "../engine/types";
import { contentOf, ownershipOf } from "./changes";

/** Both ends are steps, and lie within it. */
export interface Range {
  from: number;
  to: number;
}

export interface HandoutSteps {
  /** In the order of the run: a picture, or the steps whose pictures are left out. */
  parts: (Snapshot | Range)[];
  /** The range itself has more than is shown. */
  isThinned: boolean;
}

const MOST_PICTURES = 40;
/** A loop keeps this many times more turns at its start than at its end. */
const FIRST_TURNS_WEIGHT = 3;
/** A deletion is what the reader waits for, so a loop that deletes keeps this many times more of its turns. */
const DELETION_WEIGHT = 4;
/** Of a longer range, only the start, the end and the marked steps are looked at. A large heap allows fewer. */
const LOOKS = { most: 600, least: 20, inObjects: 50_000 };

/** One visit of a line: the steps after `start`, up to `end`. */
interface Visit {
  start: number;
  end: number;
}

interface Change {
  step: number;
  line: string;
  deletes: boolean;
  gone: BoxOutline[];
  /** Something goes wrong there, so it is never left out. */
  isTrouble: boolean;
}

function visitsToLookAt(run: Run, { from, to }: Range, most: number): Visit[] {
  const visits = new Map<number, Visit>();
  function visitOf(step: number): Visit {
    const end = run.neighbour(step - 1, 1, "line");
    const visit = { start: run.neighbour(end, -1, "line"), end };
    if (end <= to) visits.set(end, visit);
    return visit;
  }
  for (let step = from, left = most; step <= to && left > 0; left--) step = visitOf(step).end + 1;
  for (let step = to, left = most / 2; step >= from && left > 0; left--) step = visitOf(step).start;
  const marks = run.marks().filter(({ step }) => from <= step && step <= to);
  const stride = Math.ceil((2 * marks.length) / most);
  marks.forEach(({ step, kind }, index) => {
    if (index % stride === 0 || (kind !== "allocate" && kind !== "delete")) visitOf(step);
  });
  return [...visits.values()].sort((a, b) => a.end - b.end);
}

const isDeletedObject = ({ kind, state }: Box) => kind === "object" && state === "deleted";

/** The objects that a line deletes and whose boxes have gone by its end, as they do when nothing points to them. */
function goneBetween(before: Snapshot, end: number, objects: BoxOutline[]): BoxOutline[] {
  const deletedEarlier = new Set(before.heap.filter(isDeletedObject).map(({ id }) => id));
  return objects.filter(({ id, last }) => before.step < last && last < end && !deletedEarlier.has(id));
}

/** On paper nobody has seen them go, so their boxes stay, except where a newer object may have taken the place. */
function withGone(snapshot: Snapshot, gone: BoxOutline[], objects: BoxOutline[]): Snapshot {
  const newest = objects.reduce((latest, { first }) => (first <= snapshot.step ? Math.max(latest, first) : latest), 0);
  const ghosts = gone
    .filter(({ last }) => last >= newest)
    .map((box): Box => ({ ...box, state: "deleted", changed: true, rows: [], reachable: false }));
  return { ...snapshot, heap: [...snapshot.heap, ...ghosts] };
}

/** Each line keeps its first turns and its last, and loses those in the middle. */
function mostTelling(changes: Change[]): Set<Change> {
  const ranked = changes.map((change) => {
    const turns = changes.filter(({ line, deletes }) => line === change.line && deletes === change.deletes);
    const index = turns.indexOf(change);
    const depth = 1 + Math.min(index, FIRST_TURNS_WEIGHT * (turns.length - 1 - index));
    return { change, rank: change.isTrouble ? 0 : depth / (change.deletes ? DELETION_WEIGHT : 1) };
  });
  const best = ranked.sort((a, b) => a.rank - b.rank).slice(0, MOST_PICTURES);
  return new Set(best.map(({ change }) => change));
}

/** A picture after each line that changes ownership or goes wrong. With no heap, after each that changes a value. */
export function handoutSteps(run: Run, options: ViewOptions, range: Partial<Range> = {}): HandoutSteps {
  const { steps, status, diagnostics } = run.report();
  const [from, to] = [Math.max(1, range.from ?? 1), Math.min(steps, range.to ?? steps)];
  const look = (step: number) => run.snapshot(step, { ...options, grain: "line" });
  const objects = run.outline(options).heap.filter(({ kind, isGlobal }) => kind === "object" && !isGlobal);
  const stateOf = objects.length > 0 ? ownershipOf : contentOf;
  const looks = Math.max(LOOKS.least, Math.min(LOOKS.most, LOOKS.inObjects / objects.length));
  const troubles = [
    ...diagnostics.flatMap(({ step }) => step ?? []),
    ...(status === "ok" || status === "leak" ? [] : [steps]),
  ];

  const changes: Change[] = [];
  /** A step of each stretch that is not shown. */
  const gaps: number[] = [];
  let after = look(run.neighbour(from, -1, "line"));
  for (const { start, end } of visitsToLookAt(run, { from, to }, looks)) {
    if (start > after.step) gaps.push(start);
    const before = start === after.step ? after : look(start);
    after = look(end);
    const gone = goneBetween(before, end, objects);
    const deletes = gone.length > 0 || after.heap.some((box) => isDeletedObject(box) && box.changed);
    const isTrouble = troubles.some((step) => start < step && step <= end);
    if (deletes || isTrouble || stateOf(before) !== stateOf(after))
      changes.push({ step: end, line: lineName(after.place), deletes, gone, isTrouble });
  }

  const kept = mostTelling(changes);
  gaps.push(...changes.flatMap((change) => (kept.has(change) ? [] : change.step)));
  const shown = changes.flatMap((change) => (kept.has(change) ? change.step : []));
  const pictureAt = (step: number) =>
    withGone(look(step), changes.find((change) => change.step === step)?.gone ?? [], objects);
  const parts = [...(shown.length > 0 ? shown : [to]), steps + 1].flatMap((step, index, all) => {
    const between = { from: (all[index - 1] ?? 0) + 1, to: step - 1 };
    const isOutside = between.from < from || between.to > to;
    const isLeftOut =
      between.from <= between.to && (isOutside || gaps.some((gap) => between.from <= gap && gap < step));
    return [...(isLeftOut ? [between] : []), ...(step <= steps ? [pictureAt(step)] : [])];
  });
  return { parts, isThinned: gaps.length > 0 };
}
