/** Resolves when `element` is first scrolled into view, also from within a frame. Never, once aborted. */
export function whenVisible(element: Element, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(element);
    signal?.addEventListener("abort", () => observer.disconnect());
  });
}

/** Long enough for what is in view to go first, and for the reader's own steps to get between. */
const PAUSE_MS = 200;

let chores: Promise<unknown> = Promise.resolve();

/** Does the page's chores one at a time, with a pause before each. */
export function whenIdle(chore: () => Promise<void>): void {
  chores = chores.then(() => new Promise((resolve) => setTimeout(resolve, PAUSE_MS))).then(chore);
}
