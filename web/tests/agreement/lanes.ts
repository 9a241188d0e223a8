// What the lanes and "Why is it alive?" must have in common with the pictures and the report.
import type { Box, Lane, Lanes, Report, Run } from "../../engine/types";
import { countOf } from "./cards";
import { keyOf, Memory } from "./memory";

const MOST_ROWS = 400;
const MOST_OBJECTS_JUDGED = 6;

const covers = ({ from, to = Infinity }: Lane, step: number) => from <= step && step < to;

function stateOf(lane: Lane, step: number) {
  if (step >= (lane.to ?? Infinity)) return "deleted";
  return step >= (lane.troubleFrom ?? Infinity) ? "leaked" : "live";
}

function* faultsOfLane(memory: Memory, box: Box, lane: Lane, bars: Lane[], countsTruly: boolean) {
  const { step } = memory.snapshot;
  if (lane.name !== box.title || step < lane.from) yield `is ${lane.name} from step ${lane.from}`;
  if (stateOf(lane, step) !== box.state) yield `is ${stateOf(lane, step)}, not ${box.state}`;

  const count = countOf(memory, box);
  const segment = lane.segments.findLast(({ from }) => from <= step);
  const present = bars.filter((bar) => covers(bar, step));
  if (count !== undefined && segment && (count < segment.least || count > segment.most))
    yield `has a count of ${segment.least}, not ${count}`;
  if (countsTruly && count && !segment) yield `has no count, not ${count}`;
  // A `unique_ptr` is emptied a step after the `shared_ptr` that takes over has its count.
  const owners = present.filter(
    (bar) => bar.kind === "owner" && (bar.ending || bar.addsToCount || bar.to !== step + 1),
  );
  // The first share may be counted before there is a pointer, and a student's move takes several steps.
  const isOwned = bars.some(({ kind, from }) => kind === "owner" && from <= step);
  const isSettled = memory.snapshot.frames.every(({ title }) => !/::(?!~)/.test(title));
  if (countsTruly && isOwned && isSettled && count !== undefined && owners.length !== count)
    yield `has ${owners.length} owners at ${count}`;

  const arrows = memory.pointersTo(box).filter(({ place }) => !place.names[0].startsWith("this in"));
  const drawn = (kind: string) => arrows.filter(({ arrow }) => arrow.kind === kind).length;
  const dangling = present.filter((bar) => bar.ending === "dangling" && step >= bar.troubleFrom).length;
  if (dangling > 0 && box.state !== "deleted") yield "has a bar that dangles from a live object";
  if (box.state === "deleted" && isSettled && dangling < drawn("dangling") - lettingGo(memory, box))
    yield `has ${dangling} bars for ${drawn("dangling")} dangling arrows`;
  if (present.filter(({ kind }) => kind === "weak").length < drawn("weak")) yield "lacks a weak pointer";
}

/** An owner that has just deleted the object still has its address. */
const lettingGo = (memory: Memory, box: Box) =>
  memory.pointersTo(box).filter(({ place }) => !/[*&]$/.test(place.row.type)).length;

/** Each link must lie in the object that the one before leads to. A link that is not drawn proves nothing. */
function* faultsOfChain(memory: Memory, names: string[], kinds: string[], beginsAtVariable: boolean) {
  for (const [index, name] of names.slice(0, -1).entries()) {
    const [places, next] = [memory.named(name), names[index + 1]];
    const hosts = index === names.length - 2 ? [memory.box(next)] : memory.named(next).map(({ box }) => box);
    if (places.length === 0 || !hosts[0]) continue;
    // A student's pointer may keep the address in its control block.
    const targets = hosts.flatMap((host) => [host, ...memory.countersOf(host.title)]).map(({ id }) => id);
    const leadsOn = ({ row }) => kinds.includes(row.cells[0]?.arrow?.kind) && targets.includes(row.cells[0].arrow.box);
    const isArriving =
      memory.snapshot.kind === "count" || memory.snapshot.frames.some(({ title }) => title.includes("::"));
    if (!places.some(leadsOn) && !hosts.some(({ title }) => memory.sharesCounter(name, title)) && !isArriving)
      yield `${name} does not lead to ${next}`;
    if (index === 0 && beginsAtVariable && !places.some(({ box }) => box.kind === "frame"))
      yield `${name} is no variable`;
  }
}

function* faultsOfWhy(memory: Memory, box: Box, why: string) {
  if (why.startsWith("It was deleted") !== (box.state === "deleted")) yield `is ${box.state}`;
  if (why.endsWith("has leaked.") !== (box.state === "leaked")) yield `is ${box.state}`;
  if (box.state === "deleted") return;
  const isByVariable = /^(A chain of owners [^.]*(\.\S[^.]*)*|.* owns it)\.$/.test(why) && !why.startsWith("No ");
  const chainAfter = (words: RegExp) => new RegExp(`${words.source}: (.*?\`)\\.(?: |$)`).exec(why)?.[1].split(" → ");
  const [, owner] = /^(?!No )(.*?) owns it\./.exec(why) ?? [];
  const owners = owner ? [owner, box.title] : chainAfter(/leads to it/);
  const [cycle, route] = [chainAfter(/alive/), chainAfter(/can be reached/)];
  if (owners) yield* faultsOfChain(memory, owners, ["owning"], isByVariable);
  if (owners && keyOf(owners.at(-1)) !== box.title) yield "ends elsewhere";
  if (cycle) yield* faultsOfChain(memory, cycle, ["owning"], false);
  if (cycle && !memory.named(cycle[0]).every(({ box }) => box.title === keyOf(cycle.at(-1)))) yield "is no cycle";
  if (route) yield* faultsOfChain(memory, route, ["owning", "raw"], true);

  const distance = memory.distanceByOwners(box);
  const isInOperation =
    memory.snapshot.kind === "count" || memory.snapshot.frames.some(({ title }) => title.includes("::"));
  if (isInOperation) return;
  if (distance !== undefined && !isByVariable) yield "is owned from a variable";
  if (isByVariable && distance < owners.length - 1) yield `has a chain of ${distance}`;
  if (why.startsWith("No smart pointer owns it") && memory.pointersTo(box).some(({ arrow }) => arrow.kind === "owning"))
    yield "has an owner";
}

function* faultsOfTotals({ totals, lanes }: Lanes, report: Report) {
  const leaked = new Set(lanes.filter(({ ending }) => ending === "leaked").map(({ box }) => box));
  const reported = [...report.leaks, ...report.leakedFunctions];
  const isWhole = lanes.length === totals.objects && !lanes.some(({ fold }) => fold);
  if (isWhole && lanes.filter(({ ending }) => ending === "deleted").length !== totals.deleted) yield "deleted";
  if (report.status === "ok" && totals.leaked + totals.leakedCounters > 0) yield "leaks in a clean run";
  if (report.status === "leak" && totals.leaked + totals.leakedCounters === 0) yield "no leak";
  if (report.status === "leak" && isWhole && reported.filter(({ id }) => leaked.has(id)).length !== totals.leaked)
    yield "leaked";
}

/** `reword` stands between the engine and the judge, to show that a false answer is caught. */
export function* faultsOfLifetimes(run: Run, countsTruly: boolean, reword = (why: string) => why) {
  const report = run.report();
  const chart = run.lanes(0, MOST_ROWS, {});
  for (const fault of faultsOfTotals(chart, report)) yield `the totals: ${fault}`;
  const memories = Array.from({ length: report.steps + 1 }, (_, step) => new Memory(run.snapshot(step, {})));
  for (const lane of chart.lanes.filter(({ box }) => box).slice(0, MOST_OBJECTS_JUDGED)) {
    const rows = run.lanes(0, MOST_ROWS, { selected: lane.box }).lanes;
    const unfolded = rows.flatMap(({ kind, fold }) => (kind === "pointers" ? fold.key : []));
    const bars = run
      .lanes(0, 10 * MOST_ROWS, { selected: lane.box, unfolded })
      .lanes.filter(({ box, fold }) => !box && !fold);
    if (report.status === "ok" && bars.some(({ ending }) => ending === "forgotten" || ending === "kept"))
      yield `${lane.name} has an owner that never lets go, in a clean run`;
    for (const memory of memories) {
      const { step, heap } = memory.snapshot;
      const box = heap.find(({ id }) => id === lane.box);
      if (!box) continue;
      for (const fault of faultsOfLane(memory, box, lane, bars, countsTruly))
        yield `step ${step}: ${box.title}'s lane ${fault}`;
      const why = reword(run.details(box.id, step).why);
      for (const fault of faultsOfWhy(memory, box, why)) yield `step ${step}: ${box.title} (${why}) ${fault}`;
    }
  }
}
