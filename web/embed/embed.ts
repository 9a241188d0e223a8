// What an embed adds to a session: the program that its host gave it, and the reader's edits of that as drafts.
import { computed, signal } from "@preact/signals";
import type { Drafts } from "../drafts/drafts";
import { UNSTORED } from "../drafts/labels";
import type { Draft } from "../drafts/storage";
import { anchorIn, interactive, isSame, sourceOf } from "../engine/project";
import type { Project } from "../engine/types";
import type { Lesson } from "../lessons/lesson";
import { anchorsAfterEdit } from "../player/place";
import { type Opened, Session } from "../playground/session";
import { formatFragment, type Link } from "../share/link";
import type { EngineClient } from "../worker/client";
import type { Target } from "../worker/service";

export interface Given {
  link: Opened;
  lesson?: Lesson;
  /** Tells this embed from others of the same program. */
  place: string;
}

/** FNV-1a. */
function checksum(text: string): string {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** The same at the next visit, whatever theme the host has then, and also if the lesson has been reworded. */
function nameOf({ link, place }: Given): string {
  const project = link.example === undefined ? link.project : undefined;
  return checksum(`${place} ${formatFragment({ ...link, project, theme: undefined })}`);
}

const startOf = ({ at, select, open }: Link) => formatFragment({ at, select, open });

/** A link's step, selection and folds mean nothing in another project than its own. */
export const withProject = (link: Link, project: Project): Opened => ({
  ...link,
  project,
  at: undefined,
  select: undefined,
  open: undefined,
});

/** Where the link's step is in an edit of its project, best match first. */
export const anchorsIn = (edited: Project, { at, project = edited }: Link) =>
  at && anchorsAfterEdit(anchorIn(project, at), project, edited);

export class Embed {
  readonly session: Session;
  readonly given = signal<(Given & { name: string }) | undefined>(undefined);
  readonly draft = signal<Draft | undefined>(undefined);
  /** All that was typed into this embed, the latest first. Its host may have no full page to list them. */
  readonly versions = computed(() =>
    this.drafts.all.value.filter(({ embed }) => embed === this.given.value?.name && embed),
  );
  private hasWarned = false;
  private isSeen = false;

  constructor(
    engine: EngineClient,
    private readonly drafts: Drafts,
  ) {
    this.session = new Session(engine, true, (removed) => this.keep(removed));
  }

  /** Shows the reader's latest edit of the program, or else the program. If only the view is new, the text stays. */
  open(given: Given): void {
    const before = this.given.value;
    if (before && isSame(before.link.project, given.link.project)) {
      const keepsPlace = startOf(before.link) === startOf(given.link) && this.session.player.view.value;
      const { at, select, open } = this.session.link();
      this.given.value = { ...given, name: before.name };
      if (keepsPlace) this.start({ ...given.link, project: this.session.project.value, at, select, open });
      else this.show(this.draft.value);
      return;
    }
    this.given.value = { ...given, name: nameOf(given) };
    const latest = this.versions.value.at(0);
    const isEdited = latest && !latest.aside && !isSame(latest.project, given.link.project);
    this.show(isEdited ? latest : undefined);
    if (isEdited) this.session.notify({ text: "This is your edit from before. Reset shows the original." });
  }

  /** Autoplay waits for this, or it would be over before the reader got there. */
  markSeen(): void {
    if (this.isSeen) return;
    this.isSeen = true;
    const link = this.given.value?.link;
    if (!link?.autoplay || !sourceOf(link.project)) return;
    if (link.at === "end") this.show(this.draft.value);
    else this.session.player.play();
  }

  /** Shows why there is no program. What is typed in its place is kept too. */
  fail(link: Link, place: string, error: Error): void {
    const given = { link: { ...link, project: interactive("") }, place };
    this.given.value = { ...given, name: nameOf(given) };
    this.draft.value = undefined;
    this.session.fail(link, error);
  }

  openVersion(version: Draft): void {
    this.show(this.drafts.restore(version));
  }

  /** Goes back to the host's program, with a way to have the edits back. */
  reset(): void {
    const edited = this.draft.value;
    this.show(undefined);
    if (!edited) return;
    const deleted = this.drafts.isUnchanged(edited) ? this.drafts.delete(edited) : edited;
    const undo = { label: "Undo", run: () => this.openVersion(deleted) };
    this.session.notify({ text: "Your edits are set aside.", action: undo });
  }

  /** For the full page. Its storage may not be this frame's, so an edited text asks to become a draft there. */
  get linkToPage(): Link {
    const link = this.session.link();
    return { ...link, readonly: false, panels: undefined, draft: isSame(link.project, this.draft.value?.project) };
  }

  private show(draft: Draft | undefined): void {
    if (!this.given.value) return;
    const { link } = this.given.value;
    this.draft.value = draft;
    if (!draft) this.start(link);
    else this.start(withProject(link, draft.project), anchorsIn(draft.project, link));
  }

  private start(link: Opened, target?: Target): void {
    this.session.open({ ...link, autoplay: link.autoplay && this.isSeen }, this.given.value?.lesson, target);
  }

  private keep(removed: string): void {
    const draft = this.drafts.revise(
      this.draft.value,
      { ...this.session.content(), embed: this.given.value?.name },
      removed,
    );
    this.draft.value = draft;
    if (draft.lasts === "browser" || this.hasWarned) return;
    this.hasWarned = true;
    this.session.notify({ text: `${UNSTORED[draft.lasts]} To keep it, use Open in playground.`, stays: true });
  }
}
