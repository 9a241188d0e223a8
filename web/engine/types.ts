// What the engine tells the page. The page draws it and knows no C++.
// web/tests/engine/wire.test.ts fails if this file and the engine part.
//
// Step 0 is the moment before the program starts; step `report.steps` is the end, or the fault.
// In every text here, `backticks` mark code.

import type { ChartOptions, Lanes, ObjectDetails } from "./lifetimes.ts";
import type { Box, BoxKind, Outline } from "./picture.ts";

export type * from "./lifetimes.ts";
export type * from "./picture.ts";

/** All that the user gives to one run. */
export interface Project {
  /** By their paths, with `/`. A lone file may have no name. */
  files: { name: string; text: string }[];
  /** Which to run, of several files that each have a `main`. */
  main?: string;
  input: string;
  /** More may be typed, so a read past the end of `input` waits instead of failing. */
  isInputOpen?: boolean;
  /** A file that `main` includes first without saying so, if `main` is a test in `tests/`. */
  preamble?: string;
}

/** Lines and columns count from 1; line 0 is nowhere. Columns and offsets are in UTF-16 units, as the editor counts. */
export interface Place {
  /** Left out, here and elsewhere, for a file with no name. */
  file?: string;
  line: number;
  column: number;
  from: number;
  to: number;
}

export interface Note extends Place {
  message: string;
  step?: number;
}

export interface Diagnostic extends Place {
  severity: "error" | "warning";
  kind: string;
  message: string;
  notes: Note[];
  /** `background` and `remedy` as one text, with a blank line between paragraphs. */
  advice?: string;
  background?: string;
  /** Completes "What to do: ". */
  remedy?: string;
  step?: number;
  /** Its cause proposes a fix, which the query `fix` will try. */
  hasProposal?: boolean;
}

/** Replaces a stretch of the text; the end is excluded. */
export interface Edit extends Place {
  endLine: number;
  endColumn: number;
  text: string;
}

/** A change that has been tried, and what the changed program did. */
export interface Fix {
  title: string;
  edits: Edit[];
  /** What the trial showed, as a sentence. */
  outcome: string;
  status: Report["status"];
  stdout: string;
}

export interface Leak {
  type: string;
  file?: string;
  line: number;
  cause: "cycle" | "held-by-leak" | "lost";
  /** Its box, and its name there. */
  id: string;
  name: string;
}

export interface TypedLine {
  /** How much of `stdout` had been printed by then. */
  at: number;
  /** Without its line break. */
  text: string;
  step: number;
}

export interface Report {
  format: 1;
  /** It is "waiting" only with `isInputOpen`: the last step is a read that needs more input. */
  status: "ok" | "leak" | "fault" | "compile-error" | "limit" | "waiting";
  stdout: string;
  stderr: string;
  steps: number;
  diagnostics: Diagnostic[];
  leaks: Leak[];
  /** What a `std::function` in a leaked object holds. It leaks too and has a box, but is the library's own. */
  leakedFunctions: Leak[];
  /** Of a run that reached its end: objects that a raw global still leads to, and heap blocks of any kind left over. */
  reachableObjects: number;
  unfreedBlocks: number;
  /** The limit of the playground's that stopped the run: "10,000 nested calls". */
  limit?: string;
  /** If `exit` was called, which was at that line, or `main` returned a status other than 0. */
  exit?: { status: number; file?: string; line?: number; step: number };
  /** The files that have a `main`, if there are several. */
  mains?: string[];
  /** The lines of input that the program began to read, if any; of very many, the first 10,000. */
  typed?: TypedLine[];
}

export interface ViewOptions {
  /** Show the Java runtime's class objects and the vtables. */
  showRuntime?: boolean;
  /** `box id/row key` of each folded row that is opened. */
  unfolded?: string[];
  /** What is marked as changed goes back to the last stop at this grain, not just one step. It leaves the outline alone. */
  grain?: Grain;
  /** Keeps warnings out of the sentence until the end, since they tell what is going to happen. */
  hidesWarnings?: boolean;
}

export type StepKind =
  | "start"
  | "statement"
  | "store"
  | "call"
  | "return"
  | "allocate"
  | "count"
  | "delete"
  | "output"
  | "stream"
  | "throw"
  | "catch"
  | "fault"
  | "end";

/** A row of the event log. */
export interface StepSummary {
  step: number;
  kind: StepKind;
  place: Place;
  /** How deep within other operations, such as a deletion's cascade. */
  depth: number;
  /** A few words: "counter of Node#2: 2 → 3". */
  label: string;
  sentence: string;
  count?: { box: string; objectBox: string; object: string; from: number; to: number };
  deleted?: { box: string; kind: BoxKind; name: string };
}

export interface Snapshot extends StepSummary {
  /** Globals, then the stack from `main` down. */
  frames: Box[];
  heap: Box[];
  /** How many more objects there are than can be drawn, in a run that makes tens of thousands. */
  omitted: number;
  /** `main` has returned, or a snippet's variables are ending. The step's `place` then has nothing to do with it. */
  followsLastLine?: boolean;
  /** The line of ptr.h that is running. */
  header?: { line: number; member: string };
  /** How much of `report.stdout` and `report.stderr` has been printed, in UTF-16 units. */
  stdoutLength: number;
  stderrLength: number;
}

/** Numbers a snapshot, and names the one that its reader holds. If that was the run's last, only changes are sent. */
export interface DeltaRequest {
  serial: number;
  after: number;
}

export interface Mark {
  step: number;
  kind: "allocate" | "delete" | "warning" | "leak" | "fault";
}

/** A moment that survives edits and later engines: the end, or an operation within one visit of a line. */
export type Anchor = "end" | { file?: string; line: number; visit?: number; operation?: number };

/**
 * `operation` steps over the members of a student's own pointer, and `inside` goes into them. `over` goes by line but
 * into no call. `out` stops only in the caller: as the call returns or, backwards, as it is made. Given as the grain of
 * a snapshot, these two tell what the whole line did, and show a return at the line that called.
 */
export type Grain = "out" | "over" | "line" | "operation" | "inside";

/** What Predict asks about one line, with the right answers. */
export interface Question {
  /** The step before the line, and the one at which the answers hold. */
  from: number;
  until: number;
  place: Place;
  /** What has ended at `until`. A `call` has only begun: the line pauses in the function that it has `entered`. */
  kind: "line" | "statement" | "call" | "program";
  entered?: string;
  /** The run stops before the line has finished. */
  isCutShort?: boolean;
  /** `usedBy` tells apart the counters of an object that has two. */
  counters: { box: string; object: string; usedBy?: string; answer: number }[];
  /** `answer` is the name of a choice: an object, a variable or "null". */
  links: { pointer: string; writtenAs?: string; choices: { name: string; box?: string }[]; answer: string }[];
  /** All that the line could delete, with those that it makes itself. Empty if that is not asked. */
  objects: { box: string; name: string; isNew?: boolean; isDeleted: boolean }[];
  /** How many it deletes, which is asked instead where there are too many to list. */
  deletions?: number;
}

export interface Scenario {
  name: string;
  description: string;
  result: "passed" | "failed" | "not-applicable";
  message: string;
  /** The student's file with this scenario in it, and where its run first goes wrong. */
  source: string;
  step?: number;
}

export interface PointerCheck {
  /** The pointer or the classes that were checked, if any. */
  pointer?: string;
  file?: string;
  /** Why there is none, or why it could not be fully checked. */
  problem?: Diagnostic;
  scenarios: Scenario[];
}

/** What cpp/engine/queries.cpp answers. */
export interface Queries {
  report(): Report;
  outline(options: ViewOptions): Outline;
  snapshot(step: number, options: ViewOptions): Snapshot;
  summaries(first: number, count: number): StepSummary[];
  /** Thinned to a few hundred. */
  marks(): Mark[];
  /** The next stop in that direction, or `step` itself if there is none. */
  neighbour(step: number, direction: 1 | -1, grain: Grain): number;
  /** The end of the line's nearest visit in that direction, if there is one. */
  nextVisit(step: number, direction: 1 | -1, line: { file?: string; line: number }): number | null;
  /** Null if that line never ran. Any line of a statement stands for it. */
  stepAt(anchor: Anchor): number | null;
  anchorOf(step: number): Anchor;
  /** Some of the rows of Lifetimes. */
  lanes(first: number, count: number, options: ChartOptions): Lanes;
  /** Null if that box is not on the heap by the step `options.until`. */
  details(boxId: string, step: number, options?: ChartOptions): ObjectDetails | null;
  /** Where the line that follows `step` ends, with all the destructors that it sets off, and any question about it. */
  nextLine(step: number): { until: number; question?: Question };
  /** The sentences of the steps that account for that question's answers. */
  explanation(step: number): string[];
  /** Tries what the report's diagnostic of that index proposes. Null if nothing passes its trial. */
  fix(diagnostic: number): Fix | null;
}

/** One finished run. It holds engine memory until it is disposed. */
export interface Run extends Queries {
  /** `snapshot`, for a `SnapshotReader` on another thread. */
  snapshotText(step: number, options: ViewOptions, delta: DeltaRequest): string;
  dispose(): void;
}

export interface Engine {
  queries: (keyof Queries)[];
  run(project: Project, maxSteps?: number): Run;
  checkPointer(project: Project): PointerCheck;
  /** The files that must change for a real compiler: a snippet gains its includes and `main`. */
  standalone(project: Project): Project["files"];
}
