// The student's own texts. Nothing that they typed is lost, because a stored text goes in only three ways:
//
// - A small edit of that very text takes its place, on a shelf that lasts at least as long.
// - A larger edit takes its place, once a copy has been set aside on such a shelf.
// - The student deletes it, which sets it aside, and then empties what is set aside.
//
// Every other change makes a new draft. So no caller needs to know of other tabs, or of storage that is full.
import { computed, signal } from "@preact/signals";
import type { Draft, Entry, Shelf, Work } from "./shelf";

const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

const inkOf = (text: string) => text.replace(/\s+/g, "").length;
const isMostOf = (whole: string, removed: string) => inkOf(removed) > 1 && 2 * inkOf(removed) >= inkOf(whole);
const isSeveralLines = (removed: string) => removed.trim().includes("\n");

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
  constructor(private readonly shelves: Shelf[]) {}

  /** For when another tab has written. */
  refresh(): void {
    this.changes.value = this.changes.peek() + 1;
  }

  find(id: string): Draft | undefined {
    return this.shelves.map((shelf) => shelf.read(id)).find(Boolean);
  }

  /** A new draft, unless there is one of this text already. An embed takes over none that is not its own. */
  add(work: Work): Draft {
    const twin = this.readAll().find(
      ({ source, embed, aside }) => source === work.source && !aside && (!work.embed || embed === work.embed),
    );
    return this.put({ ...work, embed: work.embed ?? twin?.embed, saved: this.now() }, twin);
  }

  /** Keeps the result of one edit of `from`, which took out the text `removed`. Gives the draft to go on with. */
  revise(from: Draft | undefined, work: Work, removed: string): Draft {
    if (!from || !this.isUnchanged(from) || isMostOf(from.source, removed)) return this.add(work);
    if (isSeveralLines(removed)) {
      const copy = this.put({ ...from, aside: { reason: "earlier", since: this.now() } });
      if (this.rankOf(copy) > this.rankOf(from)) {
        this.erase(copy);
        return this.add(work);
      }
    }
    return this.put({ ...work, embed: from.embed, saved: this.now() }, from);
  }

  /** Even where storage is too full to mark it as deleted: it then moves to a shelf that has room. */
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
  isUnchanged({ id, source }: Draft): boolean {
    const stored = this.find(id);
    return stored?.source === source && !stored.aside;
  }

  /**
   * Writes to the most lasting shelf that has room. `replaced` stays if its own shelf lasts longer than that. On another
   * shelf the entry takes a new id, so that one id never stands for two texts.
   */
  private put(entry: Entry, replaced?: Draft): Draft {
    for (const shelf of this.shelves) {
      const draft = shelf.write(shelf.lasts === replaced?.lasts ? replaced.id : newId(), entry);
      if (!draft) continue;
      if (replaced && this.rankOf(draft) < this.rankOf(replaced)) this.erase(replaced);
      this.refresh();
      return draft;
    }
    throw new Error("No shelf took the draft.");
  }

  private erase(draft: Draft): void {
    this.shelves[this.rankOf(draft)].remove(draft.id);
    this.refresh();
  }

  private rankOf({ lasts }: Draft): number {
    return this.shelves.findIndex((shelf) => shelf.lasts === lasts);
  }

  private readAll(): Draft[] {
    return this.shelves.flatMap((shelf) => shelf.readAll()).sort((a, b) => b.saved - a.saved);
  }

  /** Never the same twice, so that the latest draft is always one. */
  private now(): number {
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    return this.lastTime;
  }
}
