// The student's own texts, in the browser's storage. Each has a key of its own, so that two tabs never overwrite each
// other's. Where storage is forbidden or full, they last as long as the page.
import { signal } from "@preact/signals";

const PREFIX = "ptr-playground:draft:";

export interface Draft {
  id: string;
  source: string;
  /** The lesson that it began as. */
  example?: string;
  /** Milliseconds since 1970. */
  saved: number;
}

/** In a sandboxed frame, merely touching `localStorage` throws. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function readDraft(key: string): Draft[] {
  const stored = withStorage((storage) => JSON.parse(storage[key]));
  if (stored?.format !== 1 || typeof stored.source !== "string") return [];
  return [{ id: key.slice(PREFIX.length), source: stored.source, example: stored.example, saved: +stored.saved || 0 }];
}

export class Drafts {
  /** The latest first. */
  readonly all = signal<Draft[]>([]);
  private readonly unstored = new Map<string, Draft>();

  constructor() {
    this.refresh();
    addEventListener("storage", () => this.refresh());
  }

  find(id: string | undefined): Draft | undefined {
    return this.all.value.find((draft) => draft.id === id);
  }

  /** False if the draft will not outlive the page. */
  save(draft: Draft): boolean {
    const { id, ...content } = draft;
    const isStored = withStorage((storage) => {
      storage.setItem(PREFIX + id, JSON.stringify({ format: 1, ...content }));
      return true;
    });
    if (isStored) this.unstored.delete(id);
    else this.unstored.set(id, draft);
    this.all.value = [draft, ...this.all.value.filter((other) => other.id !== id)];
    return isStored ?? false;
  }

  remove(id: string): void {
    withStorage((storage) => storage.removeItem(PREFIX + id));
    this.unstored.delete(id);
    this.refresh();
  }

  private refresh(): void {
    const keys = withStorage(Object.keys) ?? [];
    const stored = keys.filter((key) => key.startsWith(PREFIX)).flatMap(readDraft);
    const kept = stored.filter(({ id }) => !this.unstored.has(id));
    this.all.value = [...kept, ...this.unstored.values()].sort((a, b) => b.saved - a.saved);
  }
}
