import type { ComponentChildren, Ref } from "preact";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { Scroller } from "../ui/Scroller";

export interface CardProps {
  /** What kind of card this is, for those who move through the page by its regions. */
  label: string;
  title: ComponentChildren;
  tone?: "plain" | "good" | "warn" | "bad";
  icon?: IconName;
  actions?: ComponentChildren;
  onClose?(): void;
  bodyRef?: Ref<HTMLDivElement>;
  children?: ComponentChildren;
}

/** Something that needs the student's attention for a while: a verdict, a question, an object's owners. */
export function Card({ label, title, tone = "plain", icon, actions, onClose, bodyRef, children }: CardProps) {
  return (
    <section class={bodyRef ? "card long" : "card"} data-tone={tone} aria-label={label}>
      <div class="card-head">
        {icon && <Icon name={icon} />}
        <h2 aria-live="polite">{title}</h2>
        {actions}
        {onClose && <Button look="quiet" icon="close" label={`Close ${label}`} onClick={onClose} />}
      </div>
      {children && (
        <Scroller class="card-body" ref={bodyRef}>
          {children}
        </Scroller>
      )}
    </section>
  );
}
