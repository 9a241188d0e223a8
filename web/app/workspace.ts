// What the full page adds to a session: the course, the drafts, and an address that follows along.
// Examples and links are never changed: the first edit of one starts a new draft.
import { effect, signal } from "@preact/signals";
import type { Drafts } from "../drafts/drafts";
import { UNSTORED } from "../drafts/labels";
import type { Draft } from "../drafts/storage";
import { hasMain, interactive, isSame } from "../engine/project";
import type { Project } from "../engine/types";
import { isListed, type Lesson, projectOfLesson } from "../lessons/lesson";
import { addPicked } from "../playground/file-actions";
import { Session } from "../playground/session";
import { misses } from "../project/changes";
import { type Picked, readProject } from "../project/picked";
import { formatFragment, type Link, parseFragment } from "../share/link";
import { findProgram } from "../share/program";
import type { Theme } from "../ui/palette";
import type { EngineClient } from "../worker/client";
import type { Address } from "./address";
import { rememberedTheme, rememberTheme } from "./remembered-theme";

const ADDRESS_DELAY_MS = 400;
const BLANK = "struct Node {\n  int value;\n  Ptr<Node> next;\n};\n\nPtr<Node> head = new Node{1};\n";

export class Workspace {
  readonly session: Session;
  readonly draft = signal<Draft | undefined>(undefined);
  /** The state that the address stands for, as a fragment. Unknown while a program is opening. */
  private addressed?: string;
  private hasWarned = false;

  constructor(
    engine: EngineClient,
    readonly lessons: Lesson[],
    readonly drafts: Drafts,
    private readonly address: Address,
  ) {
    this.session = new Session(engine, false, (removed) => this.keep(removed));
    this.session.usualTheme.value = rememberedTheme();
    effect(() => {
      const link = this.currentLink();
      const timer = setTimeout(() => this.updateAddress(link), ADDRESS_DELAY_MS);
      return () => clearTimeout(timer);
    });
  }

  /** The lessons that are listed, in their order. */
  get menu(): Lesson[] {
    return this.lessons.filter(isListed);
  }

  /** Opens what the address names. A broken link opens nothing, so that no other program is taken for its own. */
  followAddress(): void {
    const entry = this.address.read();
    const { link, error } = parseFragment(entry.fragment);
    const draft = entry.draft ? this.drafts.find(entry.draft) : undefined;
    this.session.isPresenting.value = link.present ?? false;
    try {
      if (draft) this.show(link, draft);
      else if (error) throw error;
      else if (link.project && link.draft) this.adopt(link, link.project);
      else if (link.project || link.example !== undefined) this.show(link);
      else this.showHome(link, entry.draft === null || link.present ? undefined : this.drafts.listed.value.at(0));
    } catch (problem) {
      this.addressed = undefined;
      this.draft.value = undefined;
      this.session.fail({ theme: link.theme }, problem as Error);
    }
  }

  /** The lesson before or after the open one, in the menu. */
  neighbour(direction: 1 | -1): Lesson | undefined {
    const { menu, session } = this;
    const index = menu.indexOf(session.lesson.value as Lesson);
    return index < 0 ? undefined : menu[index + direction];
  }

  openLesson(example: string, at?: Link["at"]): void {
    this.go({ example, at });
  }

  setPresenting(isPresenting: boolean): void {
    this.session.isPresenting.value = isPresenting;
    this.updateAddress(this.currentLink());
  }

  openDraft({ id }: Draft): void {
    const draft = this.drafts.find(id);
    if (draft) this.go({ project: draft.project }, draft);
  }

  startDraft(): void {
    this.openDraft(this.drafts.add({ project: interactive(BLANK) }));
  }

  renameDraft(draft: Draft, name: string): void {
    const renamed = this.drafts.rename(draft, name);
    const shown = this.draft.value;
    // Another tab may have changed the stored text, which is then no longer the one on show.
    if (shown?.id !== draft.id || !isSame(shown.project, renamed.project)) return;
    this.draft.value = renamed;
    this.record("replaceState", this.currentLink(), renamed);
  }

  chooseTheme(theme: Theme): void {
    this.session.chosenTheme.value = this.session.usualTheme.value = theme;
    rememberTheme(theme);
  }

  /** They become one program, in a draft of its own. What the student's program is missing joins that instead. */
  async openFiles(picked: Picked[]): Promise<void> {
    try {
      const { project, name, warnings } = await readProject(picked);
      const isOwn = this.session.isEditable && (this.draft.value || !this.session.lesson.value);
      const isMissed = misses(
        this.session.project.value,
        picked.map(({ name }) => name),
      );
      if (isOwn && isMissed && !project.files.some(hasMain)) return await addPicked(this.session, picked);
      this.openDraft(this.drafts.add({ project, name }));
      if (warnings.length > 0) this.session.notify({ text: warnings.join(" "), isError: true });
    } catch (error) {
      this.session.report(error as Error);
    }
  }

  /** Whether closing the tab would lose a draft. */
  get hasUnstoredWork(): boolean {
    return this.drafts.listed.value.some(({ lasts }) => lasts !== "browser");
  }

  private keep(removed: string): void {
    const before = this.draft.value;
    const draft = this.drafts.revise(before, this.session.content(), removed);
    this.draft.value = draft;
    // Back leads to the lesson, the link or the draft that this edit has left as it was.
    const hasLeft = !before || (draft.id !== before.id && this.drafts.isUnchanged(before));
    if (hasLeft) this.record("pushState", this.currentLink(), draft);
    else if (draft.id !== before.id || draft.lasts === "page") this.record("replaceState", this.currentLink(), draft);

    if (draft.lasts === "browser" || this.hasWarned) return;
    this.hasWarned = true;
    this.session.report(new Error(`${UNSTORED[draft.lasts]} To keep it, use Share.`));
  }

  private currentLink(): Link {
    const link = this.session.link();
    const lesson = this.session.lesson.value;
    const isLesson = lesson?.name && isSame(link.project, projectOfLesson(lesson));
    return isLesson ? { ...link, project: undefined, lesson: undefined, example: link.lesson } : link;
  }

  private updateAddress(link: Link): void {
    if (this.addressed === undefined || this.session.scenario.value || formatFragment(link) === this.addressed) return;
    this.record("replaceState", link, this.draft.value);
  }

  /** A draft that may not outlive the page is made again from its address. */
  private record(method: "pushState" | "replaceState", link: Link, draft?: Draft): void {
    this.addressed = formatFragment(link);
    const fragment = draft && draft.lasts !== "browser" ? formatFragment({ ...link, draft: true }) : this.addressed;
    this.address.write(method, { fragment, draft: draft?.id ?? null });
  }

  private go(program: Link, draft?: Draft): void {
    this.updateAddress(this.currentLink());
    const { theme, predict, present, panels, fixes } = this.session.link();
    // A draft is opened to be edited.
    const shown = draft && !panels?.includes("code") ? undefined : panels;
    const link = { theme, predict, present, panels: shown, fixes, ...program };
    this.record("pushState", link, draft);
    this.show(link, draft);
  }

  private adopt(link: Link, project: Project): void {
    const draft = this.drafts.add({ project, example: link.lesson, notes: link.notes });
    this.record("replaceState", { ...link, draft: false }, draft);
    this.show(link, draft);
  }

  private show(link: Link, draft?: Draft): void {
    const wanted = draft ? { project: draft.project, lesson: draft.example, notes: draft.notes } : link;
    const { project, lesson } = findProgram(this.lessons, wanted);
    this.addressed = undefined;
    this.draft.value = draft;
    this.session.open({ ...link, project }, lesson).then((isOpen) => {
      if (isOpen) this.addressed ??= formatFragment(this.currentLink());
    });
  }

  /** The address stays bare, for bookmarks. Its history entry remembers what it opened. */
  private showHome(options: Link, draft?: Draft): void {
    this.address.write("replaceState", { ...this.address.read(), draft: draft?.id ?? null });
    const first = this.lessons.at(0);
    this.show({ ...options, project: first ? projectOfLesson(first) : interactive(BLANK), lesson: first?.name }, draft);
  }
}
