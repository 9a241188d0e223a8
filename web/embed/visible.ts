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
