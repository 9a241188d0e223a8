// A program's run and the step on show.
//
// The engine answers later, so each command is a task in the engine's queue, and starts from the view that the one
// before it left. All that the screen shows of a step is published at once, in `view`.
//
// Opening another program cancels every task, even one that is under way. A newer edit, a newer jump and a pause cancel
// only what has not begun, or the picture would stand still for as long as the student typed or scrubbed.
import { batch, computed, signal } from "@preact/signals";
import { type Line, lineIn, lineName, lineTitle } from "../engine/project";
import type { Anchor, Diagnostic, Grain, Mark, Outline, Project, Report, Snapshot, ViewOptions } from "../engine/types";
import { hasRemarks, remarkAt } from "../lessons/remarks";
import { Quiz } from "../predict/quiz";
import { type Ask, Cancellable, type EngineClient, type Task } from "../worker/client";
import type { Program, Target } from "../worker/service";
import { isOnward, Moments } from "./moments";
import { anchorsAfterEdit, anchorsAtEdit, lineBeforeEdit } from "./place";

const STEP_MS = 1100;
/** Playing waits this much longer for each character of a remark that has just come up. */
const READING_MS = 40;

interface Recording {
  program: Program;
  /** Aborted when the run is no longer on show. That frees its memory and cancels the queries about it. */
  lifetime: AbortController;
  report: Report;
  marks: Mark[];
  options: ViewOptions;
  outline: Outline;
  /** It is the run that was on show, with more input. */
  goesOn: boolean;
}

export interface View extends Recording {
  snapshot: Snapshot;
  /** Undefined at the start. */
  anchor?: Anchor;
  /** The step that is likely to be shown next. */
  upcoming?: Promise<Snapshot | undefined>;
  /** Where Predict goes next. It takes a line whole, or it would ask about the second half of one. */
  lineEnd?: number;
}

/** Why the text in the editor has no run: it does not compile, or the engine failed. */
export interface Trouble {
  project?: Project;
  report?: Report;
  message?: string;
}

/** Over the calls of a line, out of the function, or to the next or the previous visit of the line. */
export type Leap = "over" | "out" | "next" | "previous";

export const isAtEnd = ({ snapshot, report }: View) => snapshot.step === report.steps;

/** The step on show is a read that has no input yet. */
export const isWaiting = (view: View) => isAtEnd(view) && view.report.status === "waiting";

/** A diagnostic with no step of its own belongs to the end. */
export const stepOf = (diagnostic: Diagnostic, report: Report) => diagnostic.step ?? report.steps;

const isClean = ({ diagnostics }: Report) => diagnostics.length === 0;

function neverRan({ status, steps }: Report): boolean {
  return status === "compile-error" || (status === "limit" && steps === 0);
}

export class Player {
  /** The last run that compiled. It is stale while there is `trouble`. */
  readonly view = signal<View | null>(null);
  readonly trouble = signal<Trouble | null>(null);
  readonly freshView = computed(() => (this.trouble.value ? null : this.view.value));
  readonly isRunning = signal(false);
  readonly isPlaying = signal(false);
  readonly isPredicting = signal(false);
  readonly speed = signal(1);
  readonly grain = signal<Grain>("operation");
  /** The grain that stepping uses: Predict asks line by line. */
  readonly stride = computed(() => (this.isPredicting.value ? "line" : this.grain.value));
  readonly quiz = new Quiz();

  /** The last step that anything on the page may tell of. Predict holds it at the step on show. */
  readonly visibleUntil = computed(() => (this.isPredicting.value ? (this.view.value?.snapshot.step ?? 0) : Infinity));
  /** For what speaks of the whole run at once, and so cannot be cut off at a step. */
  readonly hidesFuture = computed(() => this.visibleUntil.value !== Infinity);

  /** The lesson that the program began as. */
  readonly handedOut = signal<Project | undefined>(undefined);
  /** The author's, on the line of the step. Predict shows none, since they say what is going to happen. */
  readonly shownRemark = computed(() => {
    const view = this.freshView.value;
    if (!view || view.snapshot.followsLastLine || this.hidesFuture.value) return undefined;
    return remarkAt(view.program.project, view.snapshot.place, this.handedOut.value);
  });
  /** Some step has one. */
  readonly showsRemarks = computed(() => {
    const project = this.view.value?.program.project;
    return project !== undefined && !this.hidesFuture.value && hasRemarks(project);
  });

  private readonly moments: Moments;
  private readonly allTasks = new Cancellable();
  private readonly running = new Cancellable();
  private readonly jumping = new Cancellable();
  private readonly playing = new Cancellable();
  private options: ViewOptions = {};
  /** Where the student last chose to be. Edits leave it alone, so a half-typed line cannot lose it. */
  private place?: { project: Project; anchor?: Anchor };
  /** How the student came to the step on show. After a read that waited, the run goes on in the same way. */
  private pace: "step" | "play" | "jump" = "jump";

  /** A visit of a line can end in a function that it calls. The next visit is still to be of that line. */
  private visited?: { line: Line; view: View | null };
  /** A failed query is told of once a run, or the notice would come back each time that a pane asked again. */
  private failedQueryOf?: Program;

  constructor(
    private readonly engine: EngineClient,
    /** Tells the student why a move was not made, or why a query about `project` has no answer. */
    private readonly tell: (notice: { text: string; isError?: boolean; project?: Project }) => void = () => {},
  ) {
    this.moments = new Moments(engine);
  }

  /** Shows another program. Resolves to false if it compiled but never reaches `target`. */
  open(project: Project, target: Target, options: ViewOptions): Promise<boolean> {
    this.close();
    this.options = options;
    this.pace = "jump";
    // A finished run has nothing left to predict.
    const start = this.isPredicting.value && Array.isArray(target) && target[0] === "end" ? 0 : target;
    this.place = Array.isArray(start) ? { project, anchor: start[0] } : undefined;
    return this.run(project, () => start);
  }

  /**
   * Runs the edited text, keeping the place. Until the student has chosen one, the picture follows their typing.
   * So it does at the end of a clean run, where there is nothing to see. Predict starts again, with other questions.
   */
  rerun(project: Project): Promise<boolean> {
    return this.run(project, (shown, report) => {
      const { place } = this;
      if (this.isPredicting.value) return 0;
      const typed = shown ? anchorsAtEdit(shown.program.project, project) : [];
      // Whoever has just mended a problem is shown the verdict that says so.
      if (place?.anchor === "end" && isClean(report) && shown && isClean(shown.report)) return [...typed, "end"];
      if (place) return place.anchor ? anchorsAfterEdit(place.anchor, place.project, project) : 0;
      return typed;
    });
  }

  /** Runs the program that is waiting with more input, or with the end of it. The steps so far are the same. */
  async goOn(project: Project): Promise<void> {
    const { pace } = this;
    this.pause();
    const { signal } = this.playing;
    const isJump = pace === "jump" && !this.isPredicting.value;
    const targetOf = (shown: View | null, { steps, typed }: Report) => {
      const read = typed?.[shown?.report.typed?.length ?? 0]?.step ?? shown?.snapshot.step ?? 0;
      return isJump ? steps : Math.min(read, steps);
    };
    await this.run(project, targetOf, true);
    const view = this.freshView.value;
    if (view?.program.project !== project) return;
    this.place = { project, anchor: view.anchor };
    if (pace === "play" && !signal.aborted && this.canAdvance) this.play();
  }

  /** Resolves to false if the run never reaches `target`. Of many quick jumps, as in scrubbing, only the last is made. */
  jump(target: Target): Promise<boolean> {
    const signal = this.jumping.cancel();
    this.pace = "jump";
    this.pause();
    return this.withView((ask, view) => signal.aborted || this.moveTo(ask, view, target));
  }

  /** Goes to just after the line's next visit, or else its first. The line is one of `project`, as it is now. */
  async jumpToLine(wanted: Line, project: Project): Promise<void> {
    if (!this.view.value) return;
    const { anchor, program } = this.view.value;
    const line = lineBeforeEdit(wanted, program.project, project);
    if (!line) return this.tell({ text: `${lineTitle(wanted)} is new since the last version that ran.` });
    const isThere = typeof anchor === "object" && lineName(anchor) === lineName(line) && anchor.operation === undefined;
    const isReached = await this.jump(isThere ? [{ ...line, visit: (anchor.visit ?? 1) + 1 }, line] : [line]);
    if (!isReached) this.tell({ text: `Nothing runs on ${lineName(wanted)}.` });
  }

  /** Not under Predict, where it would pass the questions by. */
  leap(leap: Leap): Promise<boolean> {
    this.pace = "step";
    this.pause();
    return this.withView(async (ask, view) => {
      const { step: from, place } = view.snapshot;
      if (this.isPredicting.value) return true;
      if (leap === "over" || leap === "out") return this.moveTo(ask, view, { from, direction: 1, grain: leap });
      const line = this.visited?.view === view ? this.visited.line : lineIn(place.file, place.line);
      if (line.line === 0) return false;
      const isReached = await this.moveTo(ask, view, { from, direction: leap === "next" ? 1 : -1, ...line });
      this.visited = { line, view: this.view.value };
      if (!isReached) this.tell({ text: `${lineTitle(line)} has no ${leap === "next" ? "later" : "earlier"} visit.` });
      return isReached;
    });
  }

  step(direction: 1 | -1): Promise<boolean> {
    this.pace = "step";
    this.pause();
    return this.withView((ask, view) => this.advance(ask, view, direction));
  }

  /** Marks the open question and plays its line. */
  answer(isSkipped: boolean): Promise<boolean> {
    return this.withView(async (ask, view) => {
      const attempt = this.quiz.open;
      if (!attempt) return false;
      const { from, until } = attempt.question;
      const explanation = await ask("explanation", view.program, from);
      return this.moveTo(ask, view, until, () => this.quiz.mark(attempt, isSkipped, explanation));
    });
  }

  /** At the end, it plays again from the start. */
  async play(): Promise<void> {
    const signal = this.playing.cancel();
    this.isPlaying.value = true;
    this.pace = "play";
    await this.withView((ask, view) => signal.aborted || (isAtEnd(view) && this.moveTo(ask, view, 0)));
    for (let read: string | undefined; !signal.aborted; ) {
      await this.withView((ask, view) => signal.aborted || this.advance(ask, view, 1));
      if (signal.aborted) return;
      if (!this.canAdvance) return this.pause();
      const remark = this.shownRemark.value;
      const wait = STEP_MS + (remark && remark !== read ? remark.length * READING_MS : 0);
      read = remark;
      await new Promise((resolve) => setTimeout(resolve, wait / this.speed.value));
    }
  }

  pause(): void {
    this.playing.cancel();
    this.isPlaying.value = false;
  }

  togglePlay(): void {
    if (this.isPlaying.value) this.pause();
    else this.play();
  }

  /** A finished run has nothing left to predict, so it starts again. */
  setPredicting(isPredicting: boolean): Promise<boolean> {
    this.pause();
    this.quiz.reset();
    this.isPredicting.value = isPredicting;
    return this.withView((ask, view) => this.show(ask, view, isPredicting && isAtEnd(view) ? 0 : view.snapshot.step));
  }

  setOptions(options: ViewOptions): Promise<boolean> {
    this.options = options;
    return this.withView(async (ask, view) => {
      const outline = await ask("outline", view.program, options);
      const keepQuestion = () => {};
      return this.show(ask, { ...view, options, outline }, view.snapshot.step, keepQuestion);
    });
  }

  close(): void {
    this.allTasks.cancel();
    this.running.cancel();
    this.view.value?.lifetime.abort();
    batch(() => {
      this.pause();
      this.isRunning.value = false;
      this.view.value = null;
      this.trouble.value = null;
      this.quiz.reset();
    });
  }

  /** Shows why there is no program. */
  fail(error: Error): void {
    this.close();
    this.stop({ message: error.message });
  }

  /** Asks about a run. Rejects if an edit ends that run, or if the engine fails, which the student is told. */
  query<Answer>({ program, lifetime }: View, task: Task<Answer>): Promise<Answer> {
    return this.engine.enqueue(task, lifetime.signal).catch((error: Error) => {
      if (!lifetime.signal.aborted && program !== this.failedQueryOf) {
        this.failedQueryOf = program;
        this.tell({ text: error.message, isError: true, project: program.project });
      }
      throw error;
    });
  }

  get canAdvance(): boolean {
    const view = this.view.value;
    return view !== null && !isAtEnd(view) && !this.quiz.open;
  }

  private stop(trouble: Trouble): void {
    this.pause();
    this.trouble.value = trouble;
  }

  /** Never rejects. False tells the student that a target was not reached, so a failed or cancelled task gives true. */
  private enqueue(task: Task<boolean>): Promise<boolean> {
    const { signal } = this.allTasks;
    return this.engine.enqueue(task, signal).catch((error: Error) => {
      if (!signal.aborted) this.stop({ message: error.message });
      return true;
    });
  }

  private withView(task: (ask: Ask, view: View) => Promise<boolean> | boolean): Promise<boolean> {
    return this.enqueue((ask) => this.view.value !== null && task(ask, this.view.value));
  }

  private run(
    project: Project,
    targetOf: (shown: View | null, report: Report) => Target,
    goesOn = false,
  ): Promise<boolean> {
    const signal = this.running.cancel();
    this.isRunning.value = true;
    return this.enqueue(async (ask) => {
      if (signal.aborted) return true;
      const shown = this.view.value;
      const lifetime = new AbortController();
      try {
        return await this.record(ask, project, lifetime, (report) => targetOf(shown, report), goesOn);
      } finally {
        // Of the old run and the new, only the one on show is kept.
        const isShown = this.view.value?.lifetime === lifetime;
        (isShown ? shown?.lifetime : lifetime)?.abort();
        if (!signal.aborted) this.isRunning.value = false;
      }
    });
  }

  private async record(
    ask: Ask,
    project: Project,
    lifetime: AbortController,
    targetOf: (report: Report) => Target,
    goesOn: boolean,
  ): Promise<boolean> {
    const program = this.engine.newProgram(project, lifetime.signal);
    const report = await ask("report", program);
    if (neverRan(report)) {
      this.quiz.pose(undefined);
      this.stop({ project, report });
      return true;
    }
    const { options } = this;
    const marks = await ask("marks", program);
    const outline = await ask("outline", program, options);
    const recording = { program, lifetime, report, marks, options, outline, goesOn };
    const isReached = await this.show(ask, recording, targetOf(report));
    if (!isReached) await this.show(ask, recording, 0);
    return isReached;
  }

  /** Predict asks about the line that follows, unless `updateQuiz` has something else for it to show. */
  private async show(ask: Ask, recording: Recording, target: Target, updateQuiz?: () => void): Promise<boolean> {
    const { program, options } = recording;
    const grain = typeof target === "object" && "grain" in target ? target.grain : this.stride.value;
    const look = { program, options: { ...options, grain, hidesWarnings: this.isPredicting.value } };
    const moment = await this.moments.at(ask, look, target);
    if (!moment) return false;
    const { snapshot, anchor } = moment;
    const shown = this.view.value;
    const isWalking = program === shown?.program && isOnward(target, shown.snapshot.step);
    const upcoming = isWalking ? this.moments.fetchAfter(moment, look, recording.lifetime.signal) : undefined;
    const needsQuestion = this.isPredicting.value && !updateQuiz;
    const next = needsQuestion ? await ask("nextLine", program, snapshot.step) : undefined;
    batch(() => {
      if (program !== this.view.value?.program) {
        this.trouble.value = null;
        if (!recording.goesOn) this.quiz.reset();
      }
      this.view.value = { ...recording, snapshot, anchor, upcoming, lineEnd: next?.until };
      if (updateQuiz) updateQuiz();
      else this.quiz.pose(next?.question);
    });
    return true;
  }

  /** Shows a step that the student chose, and remembers it as their place. */
  private async moveTo(ask: Ask, view: View, target: Target, updateQuiz?: () => void): Promise<boolean> {
    const isReached = await this.show(ask, view, target, updateQuiz);
    if (isReached) this.place = { project: view.program.project, anchor: this.view.value?.anchor };
    return isReached;
  }

  private async advance(ask: Ask, view: View, direction: 1 | -1): Promise<boolean> {
    const from = view.snapshot.step;
    const neighbour = { from, direction, grain: this.stride.value };
    if (direction === -1) return this.moveTo(ask, view, this.quiz.startOfLineAt(from) ?? neighbour);
    // While an answer is on show, the next line has not been asked about yet. No step passes an open question.
    if (this.isPredicting.value && !this.quiz.open && view.lineEnd === undefined) await this.show(ask, view, from);
    return !this.quiz.open && this.moveTo(ask, view, this.view.value?.lineEnd ?? neighbour);
  }
}
