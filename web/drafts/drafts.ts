// The student's own texts. Nothing that they typed is lost, because a stored text goes in only three ways:
//
// - A small edit of that very text takes its place, in a storage tier that lasts at least as long.
// - A larger edit takes its place, once a copy has been set aside in such a tier.
// - The student deletes it, which sets it aside, and then empties what is set aside.
//
// Every other change makes a new draft. So no caller needs to know of other tabs, or of storage that is full.
import { computed, signal } from "@preact/signals";
import { isSame } from "../engine/project";
import type { Project } from "../engine/types";
import type { Draft, DraftContent, Entry, StorageTier } from "./storage";

const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

const nonBlanks = (text: string) => text.replace(/\s+/g, "").length;
const isMostOf = ({ files, input }: Project, removed: string) =>
  nonBlanks(removed) > 1 && 2 * nonBlanks(removed) >= nonBlanks(files.map(({ text }) => text).join("") + input);
const isSeveralLines = (removed: string) => removed.trim().includes("\n");

/** An embed takes over no draft that is not its own, and a file none that has another name. */
const mayStandFor = (draft: Draft, { project, name, embed }: DraftContent) =>
  isSame(draft.project, project) &&
  !draft.aside &&
  (!embed || draft.embed === embed) &&
  (!name || !draft.name || draft.name === name);

export class Drafts {
  private readonly changes = signal(0);
  /** The latest first, with those that are set aside. */
  readonly all = computed(() => {
    this.changes.value;
    return this.readAll();
  });
  /** The main list. */
  readonly listed = computed(() => this.all.value.filter(({ aside }) => !aside));
  /** The last to be set aside comes first. */
  readonly aside = computed(() =>
    this.all.value.filter(({ aside }) => aside).sort((a, b) => (b.aside?.since ?? 0) - (a.aside?.since ?? 0)),
  );
  private lastTime = 0;

  /** The most lasting comes first, and the last one never refuses. */
  constructor(private readonly tiers: StorageTier[]) {}

  /** For when another tab has written. */
  refresh(): void {
    this.changes.value = this.changes.peek() + 1;
  }

  find(id: string): Draft | undefined {
    return this.tiers.map((tier) => tier.read(id)).find(Boolean);
  }

  /** A new draft, unless there is one of this text already. */
  add(content: DraftContent): Draft {
    const twin = this.readAll().find((draft) => mayStandFor(draft, content));
    const { name = twin?.name, embed = twin?.embed } = content;
    return this.put({ ...content, name, embed, saved: this.now() }, twin);
  }

  /** Keeps the result of one edit of `from`, which took out the text `removed`. Gives the draft to go on with. */
  revise(from: Draft | undefined, content: DraftContent, removed: string): Draft {
    if (!from || isMostOf(from.project, removed)) return this.add(content);
    const { name } = this.find(from.id) ?? from;
    if (!this.isUnchanged(from)) return this.add({ ...content, name });
    if (isSeveralLines(removed)) {
      const copy = this.put({ ...from, name, aside: { reason: "earlier", since: this.now() } });
      if (this.rankOf(copy) > this.rankOf(from)) {
        this.erase(copy);
        return this.add({ ...content, name });
      }
    }
    return this.put({ ...content, name, embed: from.embed, saved: this.now() }, from);
  }

  /** With a blank name, it goes by its text again. */
  rename(draft: Draft, name: string): Draft {
    const stored = this.find(draft.id) ?? draft;
    return this.put({ ...stored, name: name.trim() || undefined }, stored);
  }

  /** Even where storage is too full to mark it as deleted: it then moves to a tier that has room. */
  delete(draft: Draft): Draft {
    const stored = this.find(draft.id) ?? draft;
    const deleted = this.put({ ...stored, aside: { reason: "deleted", since: this.now() } }, stored);
    if (deleted.id !== stored.id) this.erase(stored);
    return deleted;
  }

  /** Brings a draft back into the main list, as the latest. */
  restore(draft: Draft): Draft {
    const stored = this.find(draft.id) ?? draft;
    return this.put({ ...stored, aside: undefined, saved: this.now() }, stored);
  }

  emptyAside(): void {
    for (const draft of this.readAll()) if (draft.aside) this.erase(draft);
  }

  /** Whether it is still in the main list as it was, whatever other tabs have done. */
  isUnchanged({ id, project }: Draft): boolean {
    const stored = this.find(id);
    return isSame(stored?.project, project) && !stored?.aside;
  }

  /**
   * Writes to the most lasting tier that has room. `replaced` stays if its own tier lasts longer than that. In another
   * tier the entry takes a new id, so that one id never stands for two texts.
   */
  private put(entry: Entry, replaced?: Draft): Draft {
    for (const tier of this.tiers) {
      const draft = tier.write(tier.lasts === replaced?.lasts ? replaced.id : newId(), entry);
      if (!draft) continue;
      if (replaced && this.rankOf(draft) < this.rankOf(replaced)) this.erase(replaced);
      this.refresh();
      return draft;
    }
    throw new Error("No tier took the draft.");
  }

  private erase(draft: Draft): void {
    this.tiers[this.rankOf(draft)].remove(draft.id);
    this.refresh();
  }

  private rankOf({ lasts }: Draft): number {
    return this.tiers.findIndex((tier) => tier.lasts === lasts);
  }

  private readAll(): Draft[] {
    return this.tiers.flatMap((tier) => tier.readAll()).sort((a, b) => b.saved - a.saved);
  }

  /** Never the same twice, so that the latest draft is always one. */
  private now(): number {
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    return this.lastTime;
  }
}
