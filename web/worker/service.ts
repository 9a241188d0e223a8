// What the page may ask of the engine. This side of the conversation runs in the worker; every request names its
// program, so a restarted engine picks up where the last one stopped without being told anything.

import type { Anchor, DeltaRequest, Engine, Grain, Project, Queries, Run, ViewOptions } from "../engine/types";
import { trialOf } from "../exercises/trial";
import { missingFrom, type Task } from "../lessons/task";
import { handoutSteps, type Range } from "../queries/handout-steps";
import { hasQuestions } from "../queries/has-questions";

export interface Program {
  id: number;
  project: Project;
}

export type Target =
  | number
  /** The first of these that the run reaches. */
  | Anchor[]
  /** The neighbour of a step. The grains `over` and `out` step over and out of calls. */
  | { from: number; direction: 1 | -1; grain: Grain }
  /** The next or the previous visit of a line. It is not reached if there is none. */
  | { from: number; direction: 1 | -1; file?: string; line: number };

function resolve(run: Run, target: Target): number | null {
  if (typeof target === "number") return target;
  if ("line" in target) return run.nextVisit(target.from, target.direction, target);
  if ("grain" in target) return run.neighbour(target.from, target.direction, target.grain);
  for (const anchor of target) {
    const step = run.stepAt(anchor);
    if (step !== null) return step;
  }
  return null;
}

/** The engine's memory holds no more of the longest runs. One that was dropped is run again when it is next needed. */
const MOST_RUNS = 2;

type QueriesOfProgram = {
  [Name in keyof Queries]: (program: Program, ...args: Parameters<Queries[Name]>) => ReturnType<Queries[Name]>;
};

export function createService(engine: Engine) {
  /** The one used longest ago comes first. */
  const runs = new Map<number, Run>();

  function drop(id: number) {
    runs.get(id)?.dispose();
    runs.delete(id);
  }

  function runOf({ id, project }: Program): Run {
    const [oldest] = runs.keys();
    if (!runs.has(id) && runs.size === MOST_RUNS) drop(oldest);
    const run = runs.get(id) ?? engine.run(project);
    runs.delete(id);
    runs.set(id, run);
    return run;
  }

  const forward = (name: keyof Queries) => [
    name,
    (program: Program, ...args: unknown[]) => Reflect.apply(runOf(program)[name], undefined, args),
  ];
  const queries: QueriesOfProgram = Object.fromEntries(engine.queries.map(forward));

  return {
    ...queries,
    look(program: Program, target: Target, options: ViewOptions, delta: DeltaRequest) {
      const run = runOf(program);
      const step = resolve(run, target);
      if (step === null) return null;
      return { text: run.snapshotText(step, options, delta), anchor: step === 0 ? undefined : run.anchorOf(step) };
    },
    hasQuestions: (program: Program) => hasQuestions(runOf(program)),
    handout: (program: Program, options: ViewOptions, range?: Range) => handoutSteps(runOf(program), options, range),
    checkTask: (program: Program, task: Task) => missingFrom(task, program.project, runOf(program)),
    dispose: ({ id }: Program) => drop(id),
    checkPointer: (project: Project) => engine.checkPointer(project),
    test: (project: Project, index: number) => trialOf(engine, project, index),
    standalone: (project: Project) => engine.standalone(project),
  };
}

export type Service = ReturnType<typeof createService>;

export interface Request {
  method: keyof Service;
  args: unknown[];
}

export type Reply = { value: unknown } | { error: string };
