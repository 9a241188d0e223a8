import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: ComponentChildren;
  look?: "quiet" | "primary";
  /** Shown in place of the label, which then only names the button. */
  icon?: IconName;
  /** Buttons by their names, each of which closes it. */
  actions?: Record<string, () => void>;
  children?(close: () => void): ComponentChildren;
}

/** A button that opens a few more controls. They close on Escape, and when the focus leaves them. */
export function Dropdown({ label, look, icon, actions = {}, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = () => {
    setOpen(false);
    button.current?.focus({ preventScroll: true });
  };
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !isOpen) return;
    event.preventDefault();
    close();
  };
  const toggle = () => {
    // Safari gives a clicked button no focus.
    button.current?.focus({ preventScroll: true });
    setOpen(!isOpen);
  };
  const buttonFor = ([name, run]: [string, () => void]) => {
    const choose = () => {
      close();
      run();
    };
    return (
      <Button key={name} look="quiet" onClick={choose}>
        {name}
      </Button>
    );
  };
  const face = icon ? { icon, label: `${label}` } : { children: [label, <Icon key="down" name="down" />] };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears events that bubble from its controls
    <div
      class="dropdown"
      tabIndex={-1}
      onFocusOut={(event) => event.currentTarget.contains(event.relatedTarget as Node | null) || setOpen(false)}
      onKeyDown={closeOnEscape}
    >
      <Button ref={button} look={look} aria-expanded={isOpen} onClick={toggle} {...face} />
      {isOpen && (
        <div class="dropdown-body">
          {Object.entries(actions).map(buttonFor)}
          {children?.(close)}
        </div>
      )}
    </div>
  );
}
