// A program's run and the step on show. The engine answers later, so all work goes through one queue, and all that
// the screen shows of a step is published at once, in `view`.
import { batch, computed, signal } from "@preact/signals";
import { SnapshotReader } from "../engine/snapshot-text";
import type { Anchor, Diagnostic, Grain, Mark, Outline, Report, Snapshot, ViewOptions } from "../engine/types";
import { Quiz } from "../predict/quiz";
import { ask, inTurn, newProgram, release } from "../worker/client";
import type { Program, Target } from "../worker/service";
import { anchorsAfterEdit, anchorsAtEdit } from "./place";

const STEP_MS = 1100;

interface Recording {
  program: Program;
  report: Report;
  marks: Mark[];
  options: ViewOptions;
  outline: Outline;
}

export interface View extends Recording {
  snapshot: Snapshot;
  /** Undefined at the start. */
  anchor?: Anchor;
}

/** Why the text in the editor has no run: it does not compile, or the engine failed. */
export interface Trouble {
  diagnostics?: Diagnostic[];
  message?: string;
}

export const isAtEnd = ({ snapshot, report }: View) => snapshot.step === report.steps;

export const hasReached = ({ snapshot, report }: View, { step = report.steps }: Diagnostic) => step <= snapshot.step;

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

  private readonly reader = new SnapshotReader();
  private queue: Promise<unknown> = Promise.resolve();
  private latest = { run: 0, jump: 0, play: 0 };
  private options: ViewOptions = {};
  /** Where the student last chose to be. Edits leave it alone, so a half-typed line cannot lose it. */
  private place?: { source: string; anchor?: Anchor };

  /** Shows another program. Resolves to false if it compiled but never reaches `target`. */
  open(source: string, target: Target, options: ViewOptions): Promise<boolean> {
    this.close();
    this.options = options;
    this.place = Array.isArray(target) ? { source, anchor: target[0] } : undefined;
    return this.run(source, () => target);
  }

  /** Runs the edited text, keeping the place. Until the student has chosen one, the picture follows their typing. */
  rerun(source: string): Promise<boolean> {
    return this.run(source, (shown) => {
      const { place } = this;
      if (place) return place.anchor ? anchorsAfterEdit(place.anchor, place.source, source) : 0;
      return shown && !this.isPredicting.value ? anchorsAtEdit(shown.program.source, source) : 0;
    });
  }

  /** Resolves to false if the run never reaches `target`. Of many quick jumps, as in scrubbing, only the last is made. */
  jump(target: Target): Promise<boolean> {
    const ticket = ++this.latest.jump;
    this.pause();
    return this.withView((view) => (ticket === this.latest.jump ? this.moveTo(view, target) : true));
  }

  /** Goes to just after the line's next visit, or else its first. */
  jumpToLine(line: number): Promise<boolean> {
    const anchor = this.view.value?.anchor;
    const isThere = typeof anchor === "object" && anchor.line === line && anchor.operation === undefined;
    return this.jump(isThere ? [{ line, visit: (anchor.visit ?? 1) + 1 }, { line }] : [{ line }]);
  }

  step(direction: 1 | -1): Promise<boolean> {
    this.pause();
    return this.withView((view) => this.advance(view, direction));
  }

  /** Marks the open question and plays its line. */
  answer(isSkipped: boolean): Promise<boolean> {
    return this.withView((view) => {
      const attempt = this.quiz.open;
      return attempt !== null && this.moveTo(view, attempt.question.until, () => this.quiz.mark(attempt, isSkipped));
    });
  }

  async play(): Promise<void> {
    const ticket = ++this.latest.play;
    const isCurrent = () => ticket === this.latest.play;
    this.isPlaying.value = true;
    while (isCurrent()) {
      await this.withView((view) => isCurrent() && this.advance(view, 1));
      if (isCurrent() && !this.canAdvance) return this.pause();
      await new Promise((resolve) => setTimeout(resolve, STEP_MS / this.speed.value));
    }
  }

  pause(): void {
    this.latest.play++;
    this.isPlaying.value = false;
  }

  togglePlay(): void {
    if (this.isPlaying.value) this.pause();
    else this.play();
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
  }

  setGrain(grain: Grain): void {
    this.grain.value = grain;
  }

  /** A finished run has nothing left to predict, so it starts again. */
  setPredicting(isPredicting: boolean): Promise<boolean> {
    this.pause();
    this.quiz.reset();
    this.isPredicting.value = isPredicting;
    return this.withView((view) => this.show(view, isPredicting && isAtEnd(view) ? 0 : view.snapshot.step));
  }

  setOptions(options: ViewOptions): Promise<boolean> {
    this.options = options;
    return this.withView(async (view) => {
      const outline = await ask("outline", view.program, options);
      return this.show({ ...view, options, outline }, view.snapshot.step, () => {});
    });
  }

  close(): void {
    this.latest.run++;
    this.isRunning.value = false;
    this.pause();
    this.enqueue(() => {
      if (this.view.value) release(this.view.value.program);
      batch(() => {
        this.view.value = null;
        this.trouble.value = null;
        this.quiz.reset();
      });
      return true;
    });
  }

  /** Shows why there is no program. */
  fail(error: Error): void {
    this.close();
    this.enqueue(() => Promise.reject(error));
  }

  get canAdvance(): boolean {
    const view = this.view.value;
    return view !== null && !isAtEnd(view) && !this.quiz.open;
  }

  private enqueue(task: () => Promise<boolean> | boolean): Promise<boolean> {
    const result = this.queue.then(task).catch((error: Error) => {
      this.pause();
      this.trouble.value = { message: error.message };
      return true;
    });
    this.queue = result;
    return result;
  }

  private withView(task: (view: View) => Promise<boolean> | boolean): Promise<boolean> {
    return this.enqueue(() => this.view.value !== null && task(this.view.value));
  }

  private run(source: string, targetOf: (shown: View | null) => Target): Promise<boolean> {
    const ticket = ++this.latest.run;
    const isCurrent = () => ticket === this.latest.run;
    this.isRunning.value = true;
    return this.enqueue(async () => {
      const shown = this.view.value;
      const program = newProgram(source);
      try {
        return await inTurn(async () => !isCurrent() || this.record(program, targetOf(shown)));
      } finally {
        for (const used of [shown?.program, program]) if (used && used !== this.view.value?.program) release(used);
        if (isCurrent()) this.isRunning.value = false;
      }
    });
  }

  private async record(program: Program, target: Target): Promise<boolean> {
    const report = await ask("report", program);
    const neverRan = report.status === "compile-error" || (report.status === "limit" && report.steps === 0);
    if (neverRan) {
      this.pause();
      this.quiz.pose(null);
      this.trouble.value = { diagnostics: report.diagnostics };
      return true;
    }
    const { options } = this;
    const [marks, outline] = await Promise.all([ask("marks", program), ask("outline", program, options)]);
    const recording = { program, report, marks, options, outline };
    const isReached = await this.show(recording, target);
    if (!isReached) await this.show(recording, 0);
    return isReached;
  }

  /** Predict asks about the line that follows, unless `updateQuiz` has something else for it to show. */
  private async show(recording: Recording, target: Target, updateQuiz?: () => void): Promise<boolean> {
    const { program, options } = recording;
    const sequel = this.reader.sequel();
    const moment = await ask("look", program, target, { ...options, grain: this.stride.value }, sequel);
    if (!moment) return false;
    const snapshot = this.reader.read(moment.text, sequel);
    const asks = this.isPredicting.value && !updateQuiz;
    const question = asks ? await ask("question", program, snapshot.step) : null;
    batch(() => {
      if (program !== this.view.value?.program) this.trouble.value = null;
      this.view.value = { ...recording, snapshot, anchor: moment.anchor };
      if (updateQuiz) updateQuiz();
      else this.quiz.pose(question);
    });
    return true;
  }

  private async moveTo(view: View, target: Target, updateQuiz?: () => void): Promise<boolean> {
    const isReached = await this.show(view, target, updateQuiz);
    if (isReached) this.place = { source: view.program.source, anchor: this.view.value?.anchor };
    return isReached;
  }

  private async advance(view: View, direction: 1 | -1): Promise<boolean> {
    const from = view.snapshot.step;
    if (direction === 1 && this.quiz.attempt.value?.outcome) await this.show(view, from);
    if (direction === 1 && this.quiz.open) return false;
    return this.moveTo(view, { from, direction, grain: this.stride.value });
  }
}
