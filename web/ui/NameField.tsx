import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  name: string;
  placeholder?: string;
  /** Hears the new name, or undefined if there is none. With false, the student may try again. */
  onDone(name: string | undefined, byKey: boolean): boolean;
}

/** Enter, or leaving the field, takes the name. Escape gives none. */
export function NameField({ label, name, placeholder, onDone }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const isDone = useRef(false);
  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);
  function finish(typed: string | undefined, byKey: boolean) {
    if (isDone.current) return;
    // First, since `onDone` may move the focus.
    isDone.current = true;
    isDone.current = onDone(typed === name ? undefined : typed, byKey);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    // Escape would close a dialog too.
    event.preventDefault();
    finish(event.key === "Enter" ? field.current?.value : undefined, true);
  }
  return (
    <input
      ref={field}
      type="text"
      aria-label={label}
      placeholder={placeholder}
      maxLength={80}
      autocapitalize="off"
      spellcheck={false}
      defaultValue={name}
      onKeyDown={onKeyDown}
      onBlur={(event) => finish(event.currentTarget.value, false)}
    />
  );
}
