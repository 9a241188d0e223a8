import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  label: string;
  text: string;
  rows?: number;
  takesFocus?: boolean;
}

/** A text to take elsewhere. Where the clipboard is refused, as in many frames, it is selected for copying by hand. */
export function CopyField({ label, text, rows = 1, takesFocus }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [attempt, setAttempt] = useState<{ text: string; outcome: string }>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, outcome: "Copied to the clipboard." });
    } catch {
      field.current?.focus({ preventScroll: true });
      field.current?.select();
      setAttempt({ text, outcome: "The clipboard is not available here: copy the selected text yourself." });
    }
  }
  useLayoutEffect(() => void (takesFocus && button.current?.focus({ preventScroll: true })), []);

  return (
    <div class="copy-field">
      <textarea
        ref={field}
        aria-label={label}
        rows={rows}
        readOnly
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button ref={button} look="primary" onClick={copy}>
        Copy
      </Button>
      <p role="status">
        {attempt && (attempt.text === text ? attempt.outcome : "This has changed since: copy it again.")}
      </p>
    </div>
  );
}
