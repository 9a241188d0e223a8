// Whatever a student does, in whatever order, each text that they wrote can be had back.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { interactive, sourceOf } from "../../engine/project";
import { formatFragment } from "../../share/link";
import { Random } from "../differential/generator/random";
import { HOSTS_PROGRAM, LESSONS, Storage, Tab } from "./browser";

const SEQUENCES = Number(process.env.SEQUENCES ?? 150);
const ACTIONS = 60;
const BROKEN_LINKS = ["at=6.2&v", "v1=Ky4pKk0uUfDL", "v9=abc", "example=absent", "theme=da"];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

class Student {
  readonly local = new Storage();
  readonly tabs = [new Tab(this.local, "")];
  /** Each text that was written, until the student changes it within a line or deletes it for good. */
  readonly owed = new Set<string>();
  private words = 0;

  constructor(private readonly random: Random) {}

  /** Does one thing, and gives its name. */
  act(): string {
    const tab = this.random.pick(this.tabs);
    const actions = {
      ...this.editing(tab),
      ...this.browsing(tab),
      ...(tab.isHost ? this.inEmbed(tab) : this.inPage(tab)),
    };
    const name = this.random.pick(Object.keys(actions));
    actions[name]();
    return `${name} in tab ${this.tabs.indexOf(tab)}`;
  }

  private line = () => `int word${++this.words};\n`;
  private program = () => this.random.times(1, 9, this.line).join("");

  private editing(tab: Tab) {
    const large = (edit: () => void) => () => {
      const before = tab.text;
      edit();
      if (tab.text !== before) this.owed.add(tab.text);
    };
    const small = (edit: () => void) => () => {
      this.owed.delete(tab.text);
      large(edit)();
    };
    const overAll = tab.text.trim().length > 1 ? large : small;
    const end = tab.text.length;
    const threeLines = /^(.+\n){3}/m.exec(tab.text)?.[0] ?? "";
    const at = tab.text.indexOf(threeLines);
    return {
      type: small(() => tab.type(this.line())),
      "type on": small(() => tab.type(this.program())),
      backspace: small(() => tab.edit(Math.max(end - 1, 0), end, "")),
      "paste over all": overAll(() => tab.pasteOverAll(this.program())),
      "delete all": overAll(() => tab.pasteOverAll("")),
      "paste over lines": (threeLines ? large : small)(() => tab.edit(at, at + threeLines.length, this.line())),
      "undo to an old text": overAll(() => tab.pasteOverAll(this.random.pick(["", ...this.owed]))),
    };
  }

  private browsing(tab: Tab) {
    const open = (make: () => Tab) => () => this.tabs.length < 4 && this.tabs.push(make());
    return {
      reload: () => {
        const [text, draft] = [tab.text, tab.page.draft.value];
        const isOnlyOursToChange = !tab.isHost && (!draft || tab.drafts.isUnchanged(draft));
        tab.reload();
        if (isOnlyOursToChange) expect(tab.text).toBe(text);
      },
      "open a tab": open(() => new Tab(this.local, "")),
      "open a host's page": open(() => new Tab(this.local, "host")),
      duplicate: open(() => tab.duplicate()),
      // The page asks before a tab closes that holds the only copy of a text.
      close: () =>
        this.tabs.length > 1 && tab.storage.entries.length === 0 && this.tabs.splice(this.tabs.indexOf(tab), 1),
      "fill storage": () => this.local.leaveRoom(this.random.pick([0, 20, 200])),
      "free storage": () => this.local.leaveRoom(Infinity),
    };
  }

  private inPage(tab: Tab) {
    const { page, drafts } = tab;
    const withOne = (list, use) => () => list.value.length > 0 && use(this.random.pick(list.value));
    return {
      back: () => tab.go(-1),
      forward: () => tab.go(1),
      "bare address": () => tab.follow(""),
      link: () => tab.follow(formatFragment({ project: interactive(this.program()) })),
      "broken link": () => {
        tab.follow(this.random.pick(BROKEN_LINKS));
        expect(tab.text).toBe("");
      },
      lesson: () => page.openLesson(this.random.pick(LESSONS).name),
      "new program": () => page.startDraft(),
      "open a draft": withOne(drafts.listed, (draft) => page.openDraft(draft)),
      delete: withOne(drafts.listed, (draft) => drafts.delete(draft)),
      "undo delete": withOne(drafts.aside, (draft) => drafts.restore(draft)),
      "delete for good": () => {
        if (this.random.chance(0.7)) return;
        for (const { project } of drafts.aside.value) this.owed.delete(sourceOf(project));
        drafts.emptyAside();
      },
    };
  }

  private inEmbed(tab: Tab) {
    const { page, text } = tab;
    return {
      reset: () => page.reset(),
      "open a version": () => page.versions.value.length > 0 && page.openVersion(this.random.pick(page.versions.value)),
      "set an attribute": () => {
        page.open({ link: { project: interactive(HOSTS_PROGRAM), predict: this.random.chance() }, place: "/week1" });
        expect(tab.text).toBe(text);
      },
      "open in playground": () => {
        this.tabs.push(new Tab(this.local, formatFragment(page.linkToPage)));
        expect(this.tabs.at(-1).text).toBe(text);
      },
    };
  }
}

test("no sequence of edits, reloads, deletions, tabs, links and embeds loses a text", async () => {
  for (let seed = 1; seed <= SEQUENCES; seed++) {
    const random = new Random(seed);
    const student = new Student(random);
    const story: string[] = [];
    while (story.length < ACTIONS) {
      story.push(student.act());
      // Sometimes the next action comes before the address has caught up.
      await vi.advanceTimersByTimeAsync(random.pick([20, 1000]));
      for (const { drafts } of student.tabs) drafts.refresh();
      const kept = new Set(
        student.tabs.flatMap(({ drafts }) => drafts.all.value.map(({ project }) => sourceOf(project))),
      );
      const lost = [...student.owed].filter((text) => !kept.has(text));
      expect(lost, `seed ${seed}: ${story.join(", ")}`).toEqual([]);
    }
  }
});
