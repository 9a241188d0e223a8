// What the full page adds to a session: the course, the drafts, and an address that follows along.
//
// Examples and links are never changed: the first edit of one starts a new draft. The address holds the text itself,
// so it can be copied, and the history entry holds the draft's id, so a reload goes on with the same draft.
import { effect, signal } from "@preact/signals";
import type { Lesson } from "../lessons/lesson";
import { Session } from "../playground/session";
import { formatFragment, type Link, parseFragment } from "../share/link";
import { findExample, readProgramFile } from "../share/program";
import type { Target } from "../worker/service";
import { type Draft, Drafts } from "./drafts";

const ADDRESS_DELAY_MS = 400;
const BLANK = "struct Node {\n  int value;\n  Ptr<Node> next;\n};\n\nPtr<Node> head = new Node{1};\n";

/** A framed page leaves its address alone: Firefox would restore the rewritten one when the host page reloads. */
export const isFramed = window.parent !== window;

const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

export class Workspace {
  readonly session = new Session(false, (source) => this.keep(source));
  readonly drafts = new Drafts();
  readonly draft = signal<Draft | undefined>(undefined);
  /** The state that the address stands for, as a fragment. Unknown while a program is opening. */
  private addressed?: string;
  private hasWarned = false;

  constructor(readonly lessons: Lesson[]) {
    effect(() => {
      const link = this.currentLink();
      const timer = setTimeout(() => this.updateAddress(link), ADDRESS_DELAY_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Opens what the address names. With no program in it, or a broken one, that is the latest draft or lesson one. */
  followAddress(): void {
    const { link, error } = parseFragment(location.hash);
    const draft = this.drafts.find(history.state?.draft);
    try {
      if (error && !draft) throw error;
      if (draft || link.source !== undefined || link.example !== undefined) this.show(link, draft);
      else this.showHome(link);
    } catch (problem) {
      this.showHome({ theme: link.theme });
      this.session.report(problem as Error);
    }
  }

  openLesson(example: string): void {
    this.go({ example });
  }

  openDraft(draft: Draft): void {
    this.go({ source: draft.source }, draft);
  }

  startDraft(source = BLANK): void {
    const draft = { id: newId(), source, saved: Date.now() };
    this.drafts.save(draft);
    this.openDraft(draft);
  }

  async openFile(file: File): Promise<void> {
    const source = await readProgramFile(file, file.name).catch((error) => this.session.report(error));
    if (source === undefined) return;
    this.startDraft(source);
    if (!source.includes("\ufffd")) return;
    this.session.report(new Error(`“${file.name}” is not UTF-8, so some characters show as \ufffd. Save it as UTF-8.`));
  }

  private keep(source: string): void {
    const current = this.draft.value;
    // If another tab has changed or deleted this draft meanwhile, this version becomes a draft of its own.
    const continues = current && this.drafts.find(current.id)?.source === current.source;
    const id = continues ? current.id : newId();
    const draft = { id, source, example: this.session.lesson.value?.name, saved: Date.now() };
    const isStored = this.drafts.save(draft);
    this.draft.value = draft;
    if (!continues) this.record("pushState", this.currentLink(), draft);
    if (isStored || this.hasWarned) return;
    this.hasWarned = true;
    this.session.report(new Error("This browser cannot store drafts here. To keep your text, use Share."));
  }

  private currentLink(): Link {
    const link = this.session.link();
    const lesson = this.session.lesson.value;
    return lesson?.code === link.source ? { ...link, source: undefined, example: lesson?.name } : link;
  }

  private updateAddress(link: Link): void {
    if (this.addressed === undefined || this.session.scenario.value || formatFragment(link) === this.addressed) return;
    this.record("replaceState", link, this.draft.value);
  }

  private record(method: "pushState" | "replaceState", link: Link, draft?: Draft): void {
    this.addressed = formatFragment(link);
    if (!isFramed) history[method]({ draft: draft?.id }, "", `#${this.addressed}`);
  }

  private go(program: Link, draft?: Draft): void {
    this.updateAddress(this.currentLink());
    const { theme, predict, panels } = this.session.link();
    const link = { theme, predict, panels, ...program };
    this.record("pushState", link, draft);
    this.show(link, draft);
  }

  private show(link: Link, draft?: Draft, start?: Target): void {
    const source = draft?.source ?? link.source ?? findExample(this.lessons, link.example).code;
    const name = draft?.example ?? link.example;
    const lesson = this.lessons.find((lesson) => (name ? lesson.name === name : lesson.code === source));
    this.addressed = undefined;
    this.draft.value = draft;
    const opening = this.session.open({ ...link, source }, lesson, start);
    const opened = this.session.opened.value;
    opening.then(() => {
      if (this.session.opened.value === opened) this.addressed ??= formatFragment(this.currentLink());
    });
  }

  /** A visitor who has asked for nothing in particular is met by a picture, not by an empty heap. */
  private showHome(options: Link): void {
    const [draft] = this.drafts.all.value;
    const start = options.predict || options.autoplay ? 0 : "fullest";
    this.show({ ...options, source: this.lessons.at(0)?.code ?? BLANK }, draft, start);
  }
}
