// The tab's address and history. The address holds the text itself, so it can be copied, and its history entry holds
// the draft's id, so that a reload or Back goes on with the same draft.

export interface HistoryEntry {
  fragment: string;
  /** Null if the entry shows no draft; undefined if the page has not been here before. */
  draft?: string | null;
}

export interface Address {
  read(): HistoryEntry;
  write(method: "pushState" | "replaceState", entry: HistoryEntry): void;
}

export const isFramed = window.parent !== window;

export const browserAddress: Address = {
  read: () => ({ fragment: location.hash.slice(1), draft: history.state?.draft }),
  write(method, { fragment, draft }) {
    // Firefox would restore a frame's rewritten address when the host page reloads.
    if (isFramed) return;
    try {
      history[method]({ draft }, "", fragment ? `#${fragment}` : undefined);
    } catch {
      // Safari refuses more than a few changes a second. The next one catches up.
    }
  },
};
