// A browser without a screen: tabs with history and storage, around the page's own workspace and embed.

import type { Address, HistoryEntry } from "../../app/address";
import { Workspace } from "../../app/workspace";
import { Drafts } from "../../drafts/drafts";
import { StorageTier, type Store, storeInMemory } from "../../drafts/storage";
import { Embed } from "../../embed/embed";
import { interactive } from "../../engine/project";
import { byChapter } from "../../lessons/course";
import { parseLesson } from "../../lessons/lesson";
import { EngineClient } from "../../worker/client";

// What becomes of a text does not depend on how it runs.
const engine = new EngineClient(async () => ({
  send: async () => ({ value: { status: "compile-error", diagnostics: [] } }),
  close() {},
}));

export const LESSONS = byChapter([
  parseLesson(
    "one",
    "// Lesson one\nint firstOfOne = 1;\nint secondOfOne = 2;\n/* Lesson\nTools: collector, vtables, inside\n*/",
  ),
  parseLesson("two", "// Lesson two\nint firstOfTwo = 1;\nint secondOfTwo = 2;\n"),
]);
export const HOSTS_PROGRAM = "int given = 1;\nint byTheHost = 2;\n";

/** Like the real one, it refuses a write that takes it past its quota, and allows any that frees room. */
export class Storage {
  readonly items = storeInMemory();
  private quota = Infinity;

  leaveRoom(characters: number) {
    this.quota = this.used + characters;
  }

  open = (): Store => {
    const setItem = (key: string, value: string) => {
      const old = this.items.getItem(key);
      const growth = old === null ? key.length + value.length : value.length - old.length;
      if (growth > 0 && this.used + growth > this.quota) throw new DOMException("", "QuotaExceededError");
      this.items.setItem(key, value);
    };
    return Object.assign(Object.create(this.items), { setItem });
  };

  get entries() {
    const keys = Array.from({ length: this.items.length }, (_, index) => this.items.key(index));
    return keys.map((key) => [key, this.items.getItem(key)]);
  }

  private get used() {
    return this.entries.flat().join("").length;
  }
}

/** With the fragment `host`, it shows a page of someone else's in place of ours. */
export class Tab {
  readonly storage = new Storage();
  drafts: Drafts;
  /** The full page, or a host's page with an embed. */
  page: Workspace | Embed;
  private history: HistoryEntry[];
  private position = 0;

  constructor(
    private readonly local: Storage,
    fragment: string,
  ) {
    this.history = [{ fragment }];
    this.reload();
  }

  get text() {
    return this.page.session.source.value;
  }

  get isHost() {
    return this.history[0].fragment === "host";
  }

  reload() {
    const memory = storeInMemory();
    this.drafts = new Drafts([
      new StorageTier("browser", this.local.open),
      new StorageTier("tab", this.storage.open),
      new StorageTier("page", () => memory),
    ]);
    if (this.isHost) {
      this.page = new Embed(engine, this.drafts);
      this.page.open({ link: { project: interactive(HOSTS_PROGRAM) }, place: "/week1" });
      return;
    }
    const page = new Workspace(engine, LESSONS, this.drafts, this.addressFor(this.drafts));
    this.page = page;
    page.followAddress();
  }

  /** As the browser's Duplicate does, with the tab's history and storage. */
  duplicate() {
    const copy = new Tab(this.local, "host");
    for (const [key, value] of this.storage.entries) copy.storage.items.setItem(key, value);
    Object.assign(copy, { history: [...this.history], position: this.position }).reload();
    return copy;
  }

  edit(from: number, to: number, inserted: string) {
    const { text } = this;
    this.page.session.edit(text.slice(0, from) + inserted + text.slice(to), text.slice(from, to));
  }

  type(text: string) {
    this.edit(this.text.length, this.text.length, text);
  }

  pasteOverAll(text: string) {
    this.edit(0, this.text.length, text);
  }

  follow(fragment: string) {
    this.history.splice(++this.position, Infinity, { fragment });
    (this.page as Workspace).followAddress();
  }

  go(by: 1 | -1) {
    if (!this.history[this.position + by]) return;
    this.position += by;
    (this.page as Workspace).followAddress();
  }

  /** The timers of a page that was reloaded never fire. */
  private addressFor(drafts: Drafts): Address {
    return {
      read: () => this.history[this.position],
      write: (method, entry) => {
        if (drafts !== this.drafts) return;
        if (method === "pushState") this.history.splice(++this.position, Infinity, entry);
        else this.history[this.position] = entry;
      },
    };
  }
}
