import { activeElementNear } from "./shadow";

/**
 * A control that is removed or disabled under the focus drops it, and the next key would go to the host page. This
 * hands the focus to `root` instead. Gives the function that stops doing so.
 */
export function keepFocusIn(root: HTMLElement): () => void {
  let focused: Element | null = null;
  const isUnusable = (element: Element) => !element.isConnected || element.matches(":disabled");
  const observer = new MutationObserver(() => {
    if (focused && isUnusable(focused)) root.focus({ preventScroll: true });
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  root.addEventListener("focusin", (event) => {
    focused = event.target as Element;
  });
  // Some browsers send this just before the removal, so whether the reader has really left shows only afterwards.
  root.addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      if (focused && focused === target && !isUnusable(focused)) focused = null;
    }),
  );
  return () => observer.disconnect();
}

/**
 * A click handler for the root. A button of the frame's that was clicked gives the focus back, so that Space and the
 * arrows go on driving the player. One that was reached by keyboard keeps it, and so does one that opens a menu.
 */
export function releaseFocus({ detail, target, currentTarget }: MouseEvent): void {
  const root = currentTarget as HTMLElement;
  const focused = activeElementNear(root);
  if (detail === 0 || !focused?.matches(":is(header, .controls, .dock-head) button:not(.dropdown-body *)")) return;
  if (focused.ariaExpanded === null || !focused.contains(target as Node)) root.focus({ preventScroll: true });
}
