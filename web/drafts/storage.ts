// One tier of storage for drafts: local storage, session storage or memory. Each draft has an entry of its own, so that
// two tabs never write over each other's.
import { interactive, isPlain, sourceOf } from "../engine/project";
import type { Project } from "../engine/types";

const PREFIX = "ptr-playground:draft:";

/** A program of the student's, and where it came from. */
export interface DraftContent {
  project: Project;
  /** That of the file or the folder that it was opened from, or one that the student gave it. */
  name?: string;
  /** The lesson that it began as, or the notes that came with it in a link. */
  example?: string;
  notes?: string;
  /** Names the embed that it was typed into. */
  embed?: string;
}

export interface Entry extends DraftContent {
  /** Milliseconds since 1970. */
  saved: number;
  /** Why it is out of the main list, and since when. */
  aside?: { reason: "deleted" | "earlier"; since: number };
}

/** An entry lasts as long as the browser's profile, the tab, or only this loading of the page. */
export type Lifetime = "browser" | "tab" | "page";

export interface Draft extends Entry {
  id: string;
  lasts: Lifetime;
}

/** What a tier needs of the browser's `Storage`. */
export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export function storeInMemory(): Store {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

/** One text is still written in format 1, which an older copy of the site on the same host can read. */
const fieldsOf = (project: Project) =>
  isPlain(project) ? { format: 1, source: sourceOf(project) } : { format: 2, project };

function projectIn({ format, source, project }: { format: number; source: string; project?: Project }) {
  const found = format === 1 ? interactive(source) : format === 2 ? project : undefined;
  const texts = found?.files.flatMap(({ name, text }) => [name, text, found.input]) ?? [];
  return texts.length > 0 && texts.every((text) => typeof text === "string") ? found : undefined;
}

export class StorageTier {
  /** It takes a function, since in a sandboxed frame merely touching `localStorage` throws. */
  constructor(
    readonly lasts: Lifetime,
    private readonly store: () => Store,
  ) {}

  read(id: string): Draft | undefined {
    return this.attempt((store) => {
      const stored = JSON.parse(store.getItem(PREFIX + id) ?? "{}");
      const project = projectIn(stored);
      return project && { ...stored, project, saved: +stored.saved || 0, id, lasts: this.lasts };
    });
  }

  readAll(): Draft[] {
    const keys = this.attempt((store) => Array.from({ length: store.length }, (_, index) => store.key(index))) ?? [];
    return keys.flatMap((key) => (key?.startsWith(PREFIX) && this.read(key.slice(PREFIX.length))) || []);
  }

  /** Undefined if the tier is full or forbidden. What it held under that id then stays. */
  write(id: string, { project, name, example, notes, embed, saved, aside }: Entry): Draft | undefined {
    const entry = { name, example, notes, embed, saved, aside };
    return this.attempt((store) => {
      store.setItem(PREFIX + id, JSON.stringify({ ...fieldsOf(project), ...entry }));
      return { ...entry, project, id, lasts: this.lasts };
    });
  }

  remove(id: string): void {
    this.attempt((store) => store.removeItem(PREFIX + id));
  }

  private attempt<Result>(use: (store: Store) => Result): Result | undefined {
    try {
      return use(this.store());
    } catch {
      return undefined;
    }
  }
}
