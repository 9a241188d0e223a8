// One playground: its text, how it is viewed, and its player. The full page and each embed have one.

import { batch, computed, signal } from "@preact/signals";
import type { Detail } from "../diagram/props";
import type { DraftContent } from "../drafts/storage";
import { projectOf, sourceOf } from "../engine/project";
import type { Diagnostic, Place, PointerCheck, Scenario } from "../engine/types";
import { type Lesson, notesOf, titleOf } from "../lessons/lesson";
import { Player, stepOf } from "../player/player";
import { type Link, PANELS, type Panel } from "../share/link";
import { viewOf } from "../share/program";
import { cleanText } from "../text/encoding";
import type { Theme } from "../ui/palette";
import { systemIsDark } from "../ui/system-theme";
import { Cancellable, type EngineClient } from "../worker/client";
import type { Target } from "../worker/service";
import { isEditOf } from "./program-text";

const TYPING_PAUSE_MS = 180;
export const COMPACT_PANELS: Panel[] = ["code", "diagram", "output"];

export interface Notice {
  text: string;
  isError?: boolean;
  /** It is more than a remark, so it does not go by itself. */
  stays?: boolean;
  /** Gives an address to copy, as it is now. */
  address?(): string;
  action?: { label: string; run(): void };
}

export type Opened = Link & { source: string };

export class Session {
  readonly player: Player;
  readonly source = signal("");
  /** The text that the editor started from, and the options that came with it. */
  readonly opened = signal<Opened>({ source: "" });
  private readonly openedLesson = signal<Lesson | undefined>(undefined);
  readonly notice = signal<Notice | null>(null);

  readonly chosenTheme = signal<Theme | undefined>(undefined);
  readonly detail = signal<Detail>("auto");
  readonly showReach = signal(false);
  readonly selected = signal<string | null>(null);
  /** Set to move the editor's cursor there. */
  readonly pointedAt = signal<Place | null>(null);

  readonly check = signal<{ source: string; result?: PointerCheck } | null>(null);
  /** A scenario of Check my pointer, shown in place of the student's text until they go back. */
  readonly scenario = signal<Scenario | null>(null);

  readonly theme = computed(() => this.chosenTheme.value ?? (systemIsDark.value ? "dark" : "light"));
  readonly shownSource = computed(() => this.scenario.value?.source ?? this.source.value);
  /** A lesson's notes go once another program has been pasted over it. */
  readonly lesson = computed(() => {
    const lesson = this.openedLesson.value;
    return lesson && isEditOf(this.source.value, lesson.code) ? lesson : undefined;
  });
  readonly title = computed(() => titleOf(this.source.value) ?? (this.lesson.value?.title || undefined));

  /** Those of the text in the editor. Predict keeps back the ones still to come. */
  readonly diagnostics = computed((): Diagnostic[] => {
    const [trouble, view] = [this.player.trouble.value, this.player.view.value];
    if (trouble || !view) return trouble?.diagnostics ?? [];
    const { diagnostics } = view.report;
    const visible = diagnostics.filter((found) => stepOf(found, view.report) <= this.player.visibleUntil.value);
    // Given the same array as at the last step, the editor leaves its marks alone.
    return visible.length === diagnostics.length ? diagnostics : visible;
  });

  private typingTimer?: ReturnType<typeof setTimeout>;
  private readonly opening = new Cancellable();
  private readonly checking = new Cancellable();

  constructor(
    readonly engine: EngineClient,
    readonly isEmbedded: boolean,
    /** Hears each edit, with the text that it took out. */
    private readonly onEdit: (removed: string) => void,
  ) {
    this.player = new Player(engine);
  }

  shows(panel: Panel): boolean {
    return (this.opened.value.panels ?? (this.isEmbedded ? COMPACT_PANELS : PANELS)).includes(panel);
  }

  /** Whether anything needs a column beside the picture. */
  get hasSide(): boolean {
    return this.player.isPredicting.value || PANELS.some((panel) => panel !== "diagram" && this.shows(panel));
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
      this.showReach.value = link.collector ?? usual.collector ?? false;
      player.grain.value = link.by ?? usual.by ?? "operation";
      player.isPredicting.value = link.predict ?? false;
    });
    const options = { showRuntime: link.vtables ?? usual.vtables ?? false };
    const isReached = await player.open(projectOf(opened.source), link.at ? [link.at] : start, options);
    if (signal.aborted) return false;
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
    this.onEdit(removed);
    this.player.pause();
    clearTimeout(this.typingTimer);
    this.typingTimer = setTimeout(() => this.player.rerun(projectOf(source)), TYPING_PAUSE_MS);
  }

  async jumpToLine(line: number): Promise<void> {
    if (!this.player.view.value || (await this.player.jumpToLine(line))) return;
    this.notice.value = { text: `Nothing runs on line ${line}.` };
  }

  /** Goes to the moment that a message speaks of, or if it has none to its place in the text. */
  visit(spot: Place & { step?: number }): void {
    if (spot.step === undefined || this.player.trouble.value) this.pointedAt.value = { ...spot };
    else this.player.jump(spot.step);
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
    const { readonly, panels } = this.opened.value;
    const [source, view] = [this.shownSource.value, player.view.value];
    const { example, notes } = this.content();
    const usual = viewOf(this.lesson.value);
    return {
      source,
      lesson: example,
      notes,
      at: view && sourceOf(view.program.project) === source ? view.anchor : undefined,
      readonly,
      panels,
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
    this.player.close();
  }

  private forgetProgram(): void {
    this.openedLesson.value = undefined;
    this.closeCheck();
    for (const state of [this.notice, this.selected, this.pointedAt, this.scenario]) state.value = null;
  }

  private get showsRuntime(): boolean | undefined {
    const { view } = this.player;
    return view.value
      ? view.value.options.showRuntime
      : (this.opened.value.vtables ?? viewOf(this.lesson.value).vtables);
  }
}
