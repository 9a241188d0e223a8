import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  title: string;
  class: string;
  /** Shown beside the title. */
  aside?: ComponentChildren;
  startsFolded?: boolean;
  children: ComponentChildren;
}

/** A titled part of the page that folds down to its title. */
export function Pane({ title, aside, startsFolded = false, children, ...props }: Props) {
  const [isToggled, setToggled] = useState(false);
  const isOpen = startsFolded === isToggled;
  return (
    <section class={`pane ${props.class}`} data-open={isOpen} aria-label={title}>
      <button type="button" class="pane-title" aria-expanded={isOpen} onClick={() => setToggled(!isToggled)}>
        <Icon name={isOpen ? "down" : "next"} />
        <b>{title}</b>
        {aside && <span>{aside}</span>}
      </button>
      {isOpen && children}
    </section>
  );
}
