import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = ComponentProps<"button"> & {
  look?: "primary" | "quiet" | "link";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
};

export function Button({ look, icon, label, children, ...rest }: Props) {
  return (
    <button type="button" class="button" data-look={look} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
