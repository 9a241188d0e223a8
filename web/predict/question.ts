// Makes Predict's questions from the run alone, so that they work for any program. Runs beside the engine.
import type { Box, Place, Run, Snapshot, StepSummary } from "../engine/types";

const MAX_COUNTERS = 2;
const MAX_OBJECTS = 8;
const MAX_EXPLANATIONS = 12;
/** A line that takes more steps than this is not one to predict. */
const MAX_STEPS = 2000;

export interface Question {
  place: Place;
  /** The step at which the answers hold. */
  until: number;
  /** Set if the line pauses there, inside this function that it has called. */
  entering?: string;
  counters: { box: string; object: string; answer: number }[];
  objects: { box: string; name: string; isDeleted: boolean }[];
  explanations: string[];
}

const livingObjects = ({ heap }: Snapshot) =>
  heap.filter(({ kind, state, isThrown }) => kind === "object" && state !== "deleted" && !isThrown);

const calledSince = (before: Snapshot, after: Snapshot) =>
  after.frames.filter((frame) => !before.frames.some(({ id }) => id === frame.id));

/**
 * The steps of the next line and where it stops, or null if it has none or too many. It runs on through destructors,
 * since stopping in one would give a deletion away. It only goes forwards, which is the engine's quick way.
 */
function nextLine(run: Run, before: Snapshot) {
  const isInDestructor = (now: Snapshot) =>
    calledSince(before, now).some((frame) => frame.isDestructor) || now.endsDestructor;
  const steps: StepSummary[] = [];
  let after = before;
  do {
    const next = run.neighbour(after.step, 1, "line");
    if (next === after.step) break;
    if (next - before.step > MAX_STEPS) return null;
    steps.push(...run.summaries(after.step + 1, next - after.step));
    after = run.snapshot(next, {});
  } while (isInDestructor(after));
  return steps.length > 0 ? { steps, after } : null;
}

/** Every object that goes, as far as there is room, among some that stay; in the picture's order. */
function objectChoices(objects: Box[], deleted: Set<string>): Question["objects"] {
  const going = objects.filter(({ id }) => deleted.has(id)).slice(0, MAX_OBJECTS);
  const staying = objects.filter(({ id }) => !deleted.has(id)).slice(0, MAX_OBJECTS - going.length);
  return objects
    .filter((box) => going.includes(box) || staying.includes(box))
    .map(({ id, title }) => ({ box: id, name: title, isDeleted: deleted.has(id) }));
}

function counterChoices(steps: StepSummary[], objects: Box[], before: Snapshot): Question["counters"] {
  const counters = new Map<string, Question["counters"][number]>();
  for (const { count } of steps) {
    // A null pointer's counter counts no object, and may not even be drawn.
    if (!count || !objects.some(({ id }) => id === count.objectBox)) continue;
    if (!before.heap.some(({ id }) => id === count.box)) continue;
    counters.set(count.box, { box: count.box, object: count.object, answer: count.to });
  }
  return [...counters.values()].slice(0, MAX_COUNTERS);
}

/** Where the last question about each run ended, since the next nearly always begins there. */
const lastEnds = new WeakMap<Run, Snapshot>();

/** The question about the line that follows `step`, or null if it changes no count and deletes nothing on show. */
export function nextQuestion(run: Run, step: number): Question | null {
  const lastEnd = lastEnds.get(run);
  const before = lastEnd?.step === step ? lastEnd : run.snapshot(step, {});
  const line = nextLine(run, before);
  if (!line) return null;
  const { steps, after } = line;
  lastEnds.set(run, after);

  const alive = livingObjects(before);
  const remaining = new Set(livingObjects(after).map(({ id }) => id));
  // A broken pointer can leave a count that nothing on show would confirm.
  const counters = counterChoices(steps, alive, before).filter(
    ({ box, answer }) => answer === (after.heap.find(({ id }) => id === box)?.count ?? 0),
  );
  const objects = objectChoices(alive, new Set(alive.map(({ id }) => id).filter((id) => !remaining.has(id))));
  if (counters.length === 0 && !objects.some(({ isDeleted }) => isDeleted)) return null;

  const asked = new Set<string | undefined>([...counters, ...objects].map(({ box }) => box));
  const telling = steps.filter(({ count, deleted }) => asked.has(count?.box) || asked.has(deleted?.box));
  return {
    place: steps[0].place,
    until: after.step,
    entering: calledSince(before, after).at(-1)?.title,
    counters,
    objects,
    explanations: telling.slice(0, MAX_EXPLANATIONS).map(({ sentence }) => sentence),
  };
}
