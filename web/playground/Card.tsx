import type { ComponentChildren, Ref } from "preact";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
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
  isEnlarged?: boolean;
  children?: ComponentChildren;
}

/** Something that needs the student's attention for a while: a verdict, a question, an object's owners. */
export function Card(props: CardProps) {
  const { label, title, tone = "plain", icon, actions, onClose, bodyRef, isEnlarged, children } = props;
  return (
    <section class={classes({ card: true, long: bodyRef, enlarged: isEnlarged })} data-tone={tone} aria-label={label}>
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
