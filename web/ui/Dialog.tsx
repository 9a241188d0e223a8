import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  title: string;
  isWide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is mounted. The browser keeps the focus inside, and gives it back afterwards. */
export function Dialog({ title, isWide, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? "dialog wide" : "dialog"} aria-label={title} closedby="any" onClose={onClose}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <Button look="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
