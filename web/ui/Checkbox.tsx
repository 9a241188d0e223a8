import type { ComponentChildren } from "preact";

interface Props {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Checkbox({ children, onChange, ...state }: Props) {
  return (
    <label class="checkbox">
      <input type="checkbox" {...state} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}
