// One playground: its text, how it is viewed, and its player. The full page and each embed have one.

import { batch, computed, signal } from "@preact/signals";
import type { Detail } from "../diagram/props";
import type { DraftContent } from "../drafts/storage";
import type { Command } from "../editor/commands";
import { projectOf, sourceOf } from "../engine/project";
import type { Diagnostic, Fix, Grain, Place, PointerCheck, Report, Scenario } from "../engine/types";
import { type Lesson, notesOf, titleOf } from "../lessons/lesson";
import { Player } from "../player/player";
import { type Link, PANELS, type Panel } from "../share/link";
import { viewOf } from "../share/program";
import { applyEdits } from "../text/difference";
import { cleanText } from "../text/encoding";
import type { Theme } from "../ui/palette";
import { systemIsDark } from "../ui/system-theme";
import { Cancellable, type EngineClient } from "../worker/client";
import type { Program, Target } from "../worker/service";
import { FixTrials } from "./fix-trials";
import { isEditOf } from "./program-text";
import { Room } from "./room";

const TYPING_PAUSE_MS = 180;
/** Given the same array as at the last step, the editor leaves its marks alone. */
const NO_DIAGNOSTICS: Diagnostic[] = [];
export const COMPACT_PANELS: Panel[] = ["code", "diagram", "output"];

export interface Notice {
  text: string;
  isError?: boolean;
  /** It is more than a remark, so it does not go by itself. */
  stays?: boolean;
  /** Gives an address to copy, as it is now. */
  address?(): string;
  action?: { label: string; run(): void };
  /** It goes as soon as the editor holds any other text than this. */
  source?: string;
}

export type Opened = Link & { source: string };

export class Session {
  readonly player: Player;
  readonly trials: FixTrials;
  readonly room = new Room();
  readonly source = signal("");
  /** The text that the editor started from, and the options that came with it. */
  readonly opened = signal<Opened>({ source: "" });
  private readonly openedLesson = signal<Lesson | undefined>(undefined);
  readonly notice = signal<Notice | null>(null);

  readonly chosenTheme = signal<Theme | undefined>(undefined);
  /** The reader's choice at an earlier visit. It goes into no link. */
  readonly usualTheme = signal<Theme | undefined>(undefined);
  readonly detail = signal<Detail>("auto");
  readonly showReach = signal(false);
  readonly selected = signal<string | null>(null);
  /** The picture's folds that were clicked. */
  readonly openedFolds = signal<ReadonlySet<string>>(new Set());
  /** Set to have the editor do it. */
  readonly command = signal<Command | null>(null);
  /** Where the student was when they followed a link of the verdict's. */
  private readonly leftStory = signal<{ report: Report; step: number; isPredicting: boolean } | null>(null);

  readonly check = signal<{ source: string; result?: PointerCheck } | null>(null);
  /** A scenario of Check my pointer, shown in place of the student's text until they go back. */
  readonly scenario = signal<Scenario | null>(null);

  readonly theme = computed(
    () => this.chosenTheme.value ?? this.usualTheme.value ?? (systemIsDark.value ? "dark" : "light"),
  );
  readonly shownSource = computed(() => this.scenario.value?.source ?? this.source.value);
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

  /** The verdict tells of the run up to this step. Following one of its links back takes nothing away from it. */
  readonly toldUntil = computed(() => {
    const [view, left] = [this.player.view.value, this.leftStory.value];
    const isOpen = left && left.report === view?.report && left.isPredicting === this.player.isPredicting.value;
    return Math.max(view?.snapshot.step ?? 0, isOpen ? left.step : 0);
  });

  /** Those of the text in the editor. Predict keeps them all to the end, as even an early one tells what will happen. */
  readonly diagnostics = computed((): Diagnostic[] => {
    const [trouble, view] = [this.player.trouble.value, this.player.view.value];
    if (trouble || !view) return trouble?.report?.diagnostics ?? [];
    const until = Math.max(this.player.visibleUntil.value, this.toldUntil.value);
    return until < view.report.steps ? NO_DIAGNOSTICS : view.report.diagnostics;
  });

  /** How the student was stepping before they opened a scenario. */
  private ownGrain?: Grain;
  private typingTimer?: ReturnType<typeof setTimeout>;
  private readonly opening = new Cancellable();
  private readonly checking = new Cancellable();

  constructor(
    readonly engine: EngineClient,
    readonly isEmbedded: boolean,
    /** Hears each edit, with the text that it took out. */
    private readonly onEdit: (removed: string) => void,
  ) {
    this.player = new Player(engine, (text) => this.notify({ text }));
    this.trials = new FixTrials(engine);
    let shown: Program | undefined;
    this.player.view.subscribe((view) => {
      // Whoever starts again has done with the story.
      if (view?.snapshot.step === 0) this.closeStory();
      // In another run, the same box may be another object.
      if (shown && view?.program !== shown) this.select(null);
      shown = view?.program;
    });
  }

  shows(panel: Panel): boolean {
    return (this.opened.value.panels ?? (this.isEmbedded ? COMPACT_PANELS : PANELS)).includes(panel);
  }

  get isEditable(): boolean {
    return this.shows("code") && !this.opened.value.readonly && !this.scenario.value;
  }

  /** A scenario's text is not the student's to mend. */
  get offersFixes(): boolean {
    return this.opened.value.fixes !== false && !this.scenario.value;
  }

  /** Resolves to false if another program has taken its place meanwhile. */
  async open(link: Opened, lesson?: Lesson, start: Target = 0): Promise<boolean> {
    const { player } = this;
    const signal = this.opening.cancel();
    const opened = { ...link, source: cleanText(link.source) };
    const usual = viewOf(lesson);
    clearTimeout(this.typingTimer);
    batch(() => {
      this.forgetProgram();
      this.opened.value = opened;
      this.source.value = opened.source;
      this.openedLesson.value = lesson;
      this.chosenTheme.value = link.theme;
      this.detail.value = link.counters ?? "auto";
      this.openedFolds.value = new Set(link.open);
      this.showReach.value = link.collector ?? usual.collector ?? false;
      player.grain.value = link.by ?? usual.by ?? "operation";
      player.isPredicting.value = link.predict ?? false;
    });
    const options = { showRuntime: link.vtables ?? usual.vtables ?? false };
    const target = link.at ? [link.at] : start;
    const hasNothingToPlay = link.autoplay && Array.isArray(target) && target[0] === "end";
    const isReached = await player.open(projectOf(opened.source), hasNothingToPlay ? 0 : target, options);
    if (signal.aborted) return false;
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
      this.opened.value = { ...link, source: "" };
      this.source.value = "";
      this.chosenTheme.value = link.theme;
    });
  }

  edit(source: string, removed: string): void {
    this.source.value = source;
    this.trials.forget();
    this.room.takeFrom("verdict");
    this.room.takeFrom("check");
    if ((this.notice.value?.source ?? source) !== source) this.notice.value = null;
    this.onEdit(removed);
    this.player.pause();
    clearTimeout(this.typingTimer);
    this.typingTimer = setTimeout(() => this.player.rerun(projectOf(source)), TYPING_PAUSE_MS);
  }

  jumpToLine(line: number): Promise<void> {
    return this.player.jumpToLine(line, this.shownSource.value);
  }

  /** Goes to the moment that a message speaks of, or if it has none to its place in the text. */
  visit(spot: Place & { step?: number }): void {
    const { freshView, isPredicting } = this.player;
    if (spot.step === undefined || !freshView.value) {
      this.command.value = { kind: "point", at: spot.from };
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
    const diagnosed = this.diagnosed.value;
    return !diagnosed || sourceOf(diagnosed.project) !== this.source.value;
  }

  tryFix(diagnostic: Diagnostic): void {
    const diagnosed = this.diagnosed.value;
    if (diagnosed && !this.isDiagnosisStale)
      this.trials.start(diagnosed.project, diagnosed.report.diagnostics, diagnostic);
  }

  /** `source` is the text that the fix was tried on. It is applied to no other. */
  applyFix({ edits }: Fix, source: string): void {
    if (!this.isEditable || source !== this.source.value) return;
    const mended = applyEdits(source, edits);
    const undo = () => {
      this.command.value = { kind: "undo", of: mended };
    };
    this.notice.value = { text: "The fix is applied.", action: { label: "Undo", run: undo }, source: mended };
    this.command.value = { kind: "edit", of: source, edits };
  }

  select(box: string | null): void {
    this.selected.value = box;
  }

  notify(notice: Notice | null): void {
    this.notice.value = notice;
  }

  async checkPointer(): Promise<void> {
    const signal = this.checking.cancel();
    const source = this.source.value;
    this.check.value = { source };
    try {
      const result = await this.engine.enqueue((ask) => ask("checkPointer", source), signal);
      this.check.value = { source, result };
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
  showScenario(scenario: Scenario | null): void {
    clearTimeout(this.typingTimer);
    this.ownGrain ??= this.player.grain.value;
    // The guilty line is in a member, where the other grains show only the call.
    this.player.grain.value = scenario?.result === "failed" ? "inside" : this.ownGrain;
    if (!scenario) this.ownGrain = undefined;
    this.scenario.value = scenario;
    this.selected.value = null;
    this.player.open(projectOf(this.shownSource.value), scenario?.step ?? 0, { showRuntime: this.showsRuntime });
  }

  report(error: Error): void {
    this.notice.value = { text: error.message, isError: true };
  }

  /** The text in the editor, with what a draft needs to show its lesson again. */
  content(): DraftContent {
    const lesson = this.lesson.value;
    const notes = lesson && !lesson.name ? notesOf(lesson) : undefined;
    return { source: this.source.value, example: lesson?.name || undefined, notes };
  }

  /** This program at this step, viewed this way. What is off is left unsaid, unless the lesson would switch it on. */
  link(): Link {
    const { player } = this;
    const { readonly, panels, fixes } = this.opened.value;
    const [source, view] = [this.shownSource.value, player.view.value];
    const { example, notes } = this.content();
    const usual = viewOf(this.lesson.value);
    const current = view && sourceOf(view.program.project) === source ? view : undefined;
    const selected = this.selected.value;
    return {
      source,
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

  private forgetProgram(): void {
    this.openedLesson.value = undefined;
    this.closeCheck();
    this.trials.forget();
    for (const state of [this.notice, this.selected, this.command, this.scenario, this.leftStory]) state.value = null;
    this.openedFolds.value = new Set();
    this.ownGrain = undefined;
  }

  private get showsRuntime(): boolean | undefined {
    const { view } = this.player;
    return view.value
      ? view.value.options.showRuntime
      : (this.opened.value.vtables ?? viewOf(this.lesson.value).vtables);
  }
}
