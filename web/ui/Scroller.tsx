import type { ComponentProps } from "preact";

const MARGIN_PX = 5;

/** Text that may overflow. It takes the focus, so that the keyboard can scroll it. */
export function Scroller(props: ComponentProps<"div">) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
  return <div tabIndex={0} {...props} class={`scroller ${props.class}`} />;
}

/** Shows all of `element`, or else its top. `scrollIntoView` would scroll the host page too. */
export function revealInScroller(element: HTMLElement): void {
  const scroller = element.closest<HTMLElement>(".scroller");
  if (!scroller) return;
  const [frame, { top, bottom }] = [scroller.getBoundingClientRect(), element.getBoundingClientRect()];
  // Slides are scaled.
  const scale = frame.height / scroller.offsetHeight;
  scroller.scrollTop += Math.min(top - frame.top - MARGIN_PX, Math.max(0, bottom - frame.bottom + MARGIN_PX)) / scale;
}
