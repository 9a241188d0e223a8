// One playground: its files and input, how it is viewed, and its player. The full page and each embed have one.

import { batch, computed, signal } from "@preact/signals";
import type { Detail } from "../diagram/props";
import type { DraftContent } from "../drafts/storage";
import type { Cursor } from "../editor/Editor";
import { anchorIn, inFile, interactive, lineIn, sourceOf, withReplaced, withTexts } from "../engine/project";
import type { Diagnostic, Fix, Grain, Place, Project, Report } from "../engine/types";
import { type Lesson, notesOf, projectOfLesson, titleOf } from "../lessons/lesson";
import { isWaiting, Player } from "../player/player";
import { cleaned } from "../project/changes";
import { isInTests, isTestProgram } from "../project/names";
import { type Link, PANELS, type Panel } from "../share/link";
import { viewOf } from "../share/program";
import { applyEdits } from "../text/difference";
import type { Theme } from "../ui/palette";
import { systemIsDark } from "../ui/system-theme";
import { Cancellable, type EngineClient } from "../worker/client";
import type { Program, Target } from "../worker/service";
import type { Checker, Findings, Trial } from "./checks/checker";
import { FixTrials } from "./fix-trials";
import { OpenFiles } from "./open-files";
import { isEditOf } from "./program-text";
import { Room } from "./room";

const TYPING_PAUSE_MS = 180;
/** Given the same array as at the last step, the editor leaves its marks alone. */
const NO_DIAGNOSTICS: Diagnostic[] = [];
const NOTHING = interactive("");
export const COMPACT_PANELS: Panel[] = ["code", "diagram", "output"];

export interface Notice {
  text: string;
  isError?: boolean;
  /** It is more than a remark, so it does not go by itself. */
  stays?: boolean;
  /** Gives an address to copy, as it is now. */
  address?(): string;
  action?: { label: string; run(): void };
  /** It goes as soon as the project is any other than this. */
  project?: Project;
}

export type Opened = Link & { project: Project };

export class Session {
  readonly player: Player;
  readonly trials: FixTrials;
  readonly room = new Room();
  readonly project = signal(NOTHING);
  /** The project that the editor started from, and the options that came with it. */
  readonly opened = signal<Opened>({ project: NOTHING });
  private readonly openedLesson = signal<Lesson | undefined>(undefined);
  readonly notice = signal<Notice | null>(null);

  readonly chosenTheme = signal<Theme | undefined>(undefined);
  /** The reader's choice at an earlier visit. It goes into no link. */
  readonly usualTheme = signal<Theme | undefined>(undefined);
  /** Only the full page has Present. */
  readonly isPresenting = signal(false);
  readonly detail = signal<Detail>("auto");
  readonly showReach = signal(false);
  readonly selected = signal<string | null>(null);
  /** The picture's folds that were clicked. */
  readonly openedFolds = signal<ReadonlySet<string>>(new Set());
  /** Set to have the editor go there. */
  readonly cursor = signal<Cursor | null>(null);
  readonly isEditingInput = signal(false);
  /** Where the student was when they followed a link of the verdict's. */
  private readonly leftStory = signal<{ report: Report; step: number; isPredicting: boolean } | null>(null);

  readonly check = signal<{ checker: Checker; project: Project; result?: Findings } | null>(null);
  /** A trial of that check, shown in place of the student's text until they go back. */
  readonly scenario = signal<Trial | null>(null);

  readonly theme = computed(
    () => this.chosenTheme.value ?? this.usualTheme.value ?? (systemIsDark.value ? "dark" : "light"),
  );
  readonly shownProject = computed(() => this.scenario.value?.project ?? this.project.value);
  /** What a link or a saved file holds. A test's build is no program to pass on, and may hold a hidden test. */
  readonly sharedProject = computed(() => {
    const shown = this.shownProject.value;
    return isInTests(shown.main ?? "") ? this.project.value : shown;
  });
  readonly isExercise = computed(() => this.project.value.files.some(({ name }) => isTestProgram(name)));
  readonly files = new OpenFiles(this.shownProject);
  /** The text of the lead file. */
  readonly source = computed(() => sourceOf(this.project.value));
  /** A lesson's notes go once another program has been pasted over it. */
  readonly lesson = computed(() => {
    const lesson = this.openedLesson.value;
    return lesson && isEditOf(this.source.value, lesson.code) ? lesson : undefined;
  });
  readonly title = computed(() => titleOf(this.source.value) ?? (this.lesson.value?.title || undefined));

  /** The text that the messages on show are about, which the editor's may have left behind, and its report. */
  readonly diagnosed = computed(() => {
    const [trouble, view] = [this.player.trouble.value, this.player.view.value];
    const { project, report } = trouble ?? { project: view?.program.project, report: view?.report };
    return project && report ? { project, report } : undefined;
  });

  /** The files that have a `main`, if several do. */
  readonly mains = computed(() => this.diagnosed.value?.report.mains ?? []);

  /** What the editor marks: the line that Predict asks about, or else the step. */
  readonly markedPlace = computed(() => {
    const place = this.player.quiz.open?.question.place ?? this.player.freshView.value?.snapshot.place;
    return place?.line ? place : undefined;
  });

  readonly isAsking = computed(() => {
    const view = this.player.freshView.value;
    return view !== null && isWaiting(view) && !this.scenario.value;
  });

  /** The verdict tells of the run up to this step. Following one of its links back takes nothing away from it. */
  readonly toldUntil = computed(() => {
    const [view, left] = [this.player.view.value, this.leftStory.value];
    const isOpen = left && left.report === view?.report && left.isPredicting === this.player.isPredicting.value;
    return Math.max(view?.snapshot.step ?? 0, isOpen ? left.step : 0);
  });

  /** Those of the text in the editor. Predict keeps them all to the end, as even an early one tells what will happen. */
  readonly diagnostics = computed((): Diagnostic[] => {
    const [trouble, view] = [this.player.trouble.value, this.player.view.value];
    if (this.needsMain) return NO_DIAGNOSTICS;
    if (trouble || !view) return trouble?.report?.diagnostics ?? [];
    const until = Math.max(this.player.visibleUntil.value, this.toldUntil.value);
    return until < view.report.steps ? NO_DIAGNOSTICS : view.report.diagnostics;
  });

  /** How the student was stepping before they opened a scenario, and in which file. */
  private own?: { grain: Grain; file: string };
  private typingTimer?: ReturnType<typeof setTimeout>;
  private readonly opening = new Cancellable();
  private readonly checking = new Cancellable();

  constructor(
    readonly engine: EngineClient,
    readonly isEmbedded: boolean,
    /** Hears each edit, with the text that it took out. */
    private readonly onEdit: (removed: string) => void,
  ) {
    this.player = new Player(engine, (notice) => this.notify(notice));
    this.trials = new FixTrials(engine);
    let shown: Program | undefined;
    this.player.view.subscribe((view) => {
      // Whoever starts again has done with the story.
      if (view?.snapshot.step === 0) this.closeStory();
      // In another run, the same box may be another object.
      if (shown && view?.program !== shown) this.select(null);
      // The run after an edit leaves the student in the file that they edited.
      if (!shown || view?.program === shown || view?.goesOn) this.files.follow(this.markedPlace.value?.file);
      shown = view?.program;
    });
  }

  shows(panel: Panel): boolean {
    const usual = this.isEmbedded || this.isPresenting.value ? COMPACT_PANELS : PANELS;
    return (this.opened.value.panels ?? usual).includes(panel);
  }

  get isEditable(): boolean {
    return this.shows("code") && !this.opened.value.readonly && !this.scenario.value;
  }

  /** That is a question for the student, and no mistake in any file. */
  get needsMain(): boolean {
    return this.player.trouble.value?.report?.diagnostics[0]?.kind === "several-mains";
  }

  /** A scenario's text is not the student's to mend, and an exercise or a task is theirs alone. */
  get offersFixes(): boolean {
    const isSet = this.isExercise.value || this.lesson.value?.task;
    return this.opened.value.fixes !== false && !this.scenario.value && !isSet;
  }

  /** Resolves to false if another program has taken its place meanwhile. */
  async open(link: Opened, lesson?: Lesson, start: Target = 0): Promise<boolean> {
    const { player } = this;
    const signal = this.opening.cancel();
    const project = cleaned(link.project);
    const usual = viewOf(lesson);
    clearTimeout(this.typingTimer);
    batch(() => {
      this.forgetProgram();
      this.opened.value = { ...link, project };
      this.project.value = project;
      this.openedLesson.value = lesson;
      player.handedOut.value = lesson?.name ? projectOfLesson(lesson) : lesson && project;
      this.chosenTheme.value = link.theme;
      this.detail.value = link.counters ?? "auto";
      this.openedFolds.value = new Set(link.open);
      this.showReach.value = link.collector ?? usual.collector ?? false;
      player.grain.value = link.by ?? usual.by ?? "operation";
      player.isPredicting.value = link.predict ?? false;
    });
    const options = { showRuntime: link.vtables ?? usual.vtables ?? false };
    const target = link.at ? [anchorIn(project, link.at)] : start;
    const hasNothingToPlay = link.autoplay && Array.isArray(target) && target[0] === "end";
    const isReached = await player.open(project, hasNothingToPlay ? 0 : target, options);
    if (signal.aborted) return false;
    this.showTrouble();
    const named = link.select && player.view.value?.outline.heap.find(({ title }) => title === link.select);
    if (named) this.select(named.id);
    if (!isReached) this.notice.value = { text: "The run never reaches the linked step, so it opens at the start." };
    if (link.autoplay) player.play();
    return true;
  }

  /** Shows why there is no program, in a view that still has the link's look. */
  fail(link: Link, error: Error): void {
    this.close();
    this.player.fail(error);
    batch(() => {
      this.forgetProgram();
      this.opened.value = { ...link, project: NOTHING };
      this.project.value = NOTHING;
      this.chosenTheme.value = link.theme;
    });
  }

  /** Takes the new text of the file on show. */
  edit(text: string, removed: string): void {
    const file = this.files.shown.value;
    if (text !== file.text) this.change(withReplaced(this.project.value, [{ ...file, text }]), removed);
  }

  /** For a change that the editor's own history cannot take back. */
  changeWithUndo(project: Project, text: string, removed = ""): void {
    const [before, file] = [this.project.value, this.files.shown.value.name];
    const undo = () => {
      this.change(before, "");
      this.files.show(file);
    };
    this.change(project, removed);
    this.notice.value = { text, action: { label: "Undo", run: undo }, project };
  }

  /** Makes it the student's project, without running it. */
  take(project: Project, removed: string): void {
    clearTimeout(this.typingTimer);
    batch(() => {
      this.files.carryOver(project);
      this.project.value = project;
    });
    this.trials.forget();
    this.room.takeFrom("verdict");
    this.room.takeFrom("check");
    if (this.notice.value?.project) this.notice.value = null;
    this.onEdit(removed);
    this.player.pause();
  }

  /** Runs the project on show from nothing, with no place to keep. */
  async restart(step = 0): Promise<void> {
    clearTimeout(this.typingTimer);
    await this.player.open(this.shownProject.value, step, { showRuntime: this.showsRuntime });
    this.showTrouble();
  }

  /** In the file on show. */
  jumpToLine(line: number): Promise<void> {
    return this.player.jumpToLine(lineIn(this.files.shown.value.name, line), this.shownProject.value);
  }

  /** Puts the cursor there. */
  point({ file = "", from }: Pick<Place, "file" | "from">, isAfterChange?: boolean): void {
    this.files.show(file);
    this.cursor.value = { at: from, isAfterChange };
  }

  /** Goes to the moment that a message speaks of, or if it has none to its place in the text. */
  visit(spot: Place & { step?: number }): void {
    const { freshView, isPredicting } = this.player;
    if (spot.step === undefined || !freshView.value) {
      this.point(spot);
      return;
    }
    const { report } = freshView.value;
    this.leftStory.value = { report, step: this.toldUntil.value, isPredicting: isPredicting.value };
    this.player.jump(spot.step);
  }

  closeStory(): void {
    this.leftStory.value = null;
  }

  /** For a moment after an edit, the messages on show are those of the text before it. */
  get isDiagnosisStale(): boolean {
    return this.diagnosed.value?.project !== this.project.value;
  }

  tryFix(diagnostic: Diagnostic): void {
    const diagnosed = this.diagnosed.value;
    if (diagnosed && !this.isDiagnosisStale)
      this.trials.start(diagnosed.project, diagnosed.report.diagnostics, diagnostic);
  }

  /** `tried` is the project that the fix was tried on. It is applied to no other. */
  applyFix({ edits }: Fix, tried: Project): void {
    if (!this.isEditable || tried !== this.project.value) return;
    const mended = withTexts(tried, ({ name, text }) => applyEdits(text, inFile(edits, name)));
    this.changeWithUndo(mended, "The fix is applied.");
    this.point(edits[0], true);
  }

  select(box: string | null): void {
    this.selected.value = box;
  }

  notify(notice: Notice | null): void {
    this.notice.value = notice;
  }

  async runCheck(checker: Checker): Promise<void> {
    const signal = this.checking.cancel();
    const project = this.project.value;
    if (this.scenario.value) this.showScenario(null);
    this.check.value = { checker, project };
    try {
      const result = await this.engine.enqueue((ask) => checker.run(ask, project), signal);
      this.check.value = { checker, project, result };
    } catch (error) {
      if (signal.aborted) return;
      this.closeCheck();
      this.report(error as Error);
    }
  }

  closeCheck(): void {
    this.checking.cancel();
    this.check.value = null;
  }

  /** Shows a scenario where it first goes wrong, or with null the student's own text again. */
  showScenario(scenario: Trial | null): void {
    // Its Undo is not for the text that is shown now.
    if (this.notice.value?.project) this.notice.value = null;
    this.own ??= { grain: this.player.grain.value, file: this.files.shown.value.name };
    // The guilty line is in a member, where the other grains show only the call.
    this.player.grain.value = scenario?.result === "failed" ? "inside" : this.own.grain;
    this.files.show(scenario ? scenario.project.main : this.own.file);
    if (!scenario) this.own = undefined;
    this.scenario.value = scenario;
    this.selected.value = null;
    this.restart(scenario?.step);
  }

  report(error: Error): void {
    this.notice.value = { text: error.message, isError: true };
  }

  /** The project in the editor, with what a draft needs to show its lesson again. */
  content(): DraftContent {
    const lesson = this.lesson.value;
    const notes = lesson && !lesson.name ? notesOf(lesson) : undefined;
    return { project: this.project.value, example: lesson?.name || undefined, notes };
  }

  /** This program at this step, viewed this way. What is off is left unsaid, unless the lesson would switch it on. */
  link(): Link {
    const { player } = this;
    const { readonly, panels, fixes } = this.opened.value;
    const [project, view] = [this.sharedProject.value, player.view.value];
    const { example, notes } = this.content();
    const usual = viewOf(this.lesson.value);
    const current = view?.program.project === project ? view : undefined;
    const selected = this.selected.value;
    return {
      project,
      lesson: example,
      notes,
      at: current?.anchor,
      // By name, since a later engine might give the box another id.
      select: selected ? current?.outline.heap.find(({ id }) => id === selected)?.title : undefined,
      open: [...this.openedFolds.value],
      readonly,
      panels,
      fixes,
      predict: player.isPredicting.value,
      present: this.isPresenting.value,
      theme: this.chosenTheme.value,
      by: player.grain.value === "operation" && !usual.by ? undefined : player.grain.value,
      counters: this.detail.value === "auto" ? undefined : this.detail.value,
      vtables: this.showsRuntime || (usual.vtables ? false : undefined),
      collector: this.showReach.value || (usual.collector ? false : undefined),
    };
  }

  close(): void {
    clearTimeout(this.typingTimer);
    this.opening.cancel();
    this.trials.forget();
    this.player.close();
  }

  private change(project: Project, removed: string): void {
    this.take(project, removed);
    this.typingTimer = setTimeout(() => this.player.rerun(project), TYPING_PAUSE_MS);
  }

  /** A program that does not compile opens at its first error. */
  private showTrouble(): void {
    this.files.follow(this.player.trouble.value?.report?.diagnostics[0]?.file);
  }

  private forgetProgram(): void {
    this.files.show(undefined);
    this.isEditingInput.value = false;
    this.openedLesson.value = undefined;
    this.closeCheck();
    this.trials.forget();
    for (const state of [this.notice, this.selected, this.cursor, this.scenario, this.leftStory, this.files.naming])
      state.value = null;
    this.openedFolds.value = new Set();
    this.own = undefined;
  }

  private get showsRuntime(): boolean | undefined {
    const { view } = this.player;
    return view.value
      ? view.value.options.showRuntime
      : (this.opened.value.vtables ?? viewOf(this.lesson.value).vtables);
  }
}
