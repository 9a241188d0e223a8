import type { ComponentProps } from "preact";

/** Text that may overflow. It takes the focus, so that the keyboard can scroll it. */
export function Scroller(props: ComponentProps<"div">) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
  return <div tabIndex={0} {...props} class={`scroller ${props.class}`} />;
}
