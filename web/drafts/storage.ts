// One tier of storage for drafts: local storage, session storage or memory. Each draft has an entry of its own, so that
// two tabs never write over each other's.

const PREFIX = "ptr-playground:draft:";
const FORMAT = 1;

/** A text of the student's, and where it came from. */
export interface DraftContent {
  source: string;
  /** That of the file that it was opened from, or one that the student gave it. */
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

export class StorageTier {
  /** It takes a function, since in a sandboxed frame merely touching `localStorage` throws. */
  constructor(
    readonly lasts: Lifetime,
    private readonly store: () => Store,
  ) {}

  read(id: string): Draft | undefined {
    const stored = this.attempt((store) => JSON.parse(store.getItem(PREFIX + id) ?? "null"));
    if (stored?.format !== FORMAT || typeof stored.source !== "string") return undefined;
    return { ...stored, saved: +stored.saved || 0, id, lasts: this.lasts };
  }

  readAll(): Draft[] {
    const keys = this.attempt((store) => Array.from({ length: store.length }, (_, index) => store.key(index))) ?? [];
    return keys.flatMap((key) => (key?.startsWith(PREFIX) && this.read(key.slice(PREFIX.length))) || []);
  }

  /** Undefined if the tier is full or forbidden. What it held under that id then stays. */
  write(id: string, { source, name, example, notes, embed, saved, aside }: Entry): Draft | undefined {
    const entry = { source, name, example, notes, embed, saved, aside };
    return this.attempt((store) => {
      store.setItem(PREFIX + id, JSON.stringify({ format: FORMAT, ...entry }));
      return { ...entry, id, lasts: this.lasts };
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
