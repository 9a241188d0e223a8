// The program's input: the line that it is waiting for, and all that it has been given.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Checkbox } from "../ui/Checkbox";
import { Dialog } from "../ui/Dialog";
import { activeElementNear } from "../ui/shadow";
import { replaceInput, typeInput } from "./input-actions";
import type { Session } from "./session";

/** The student is busy with these. */
const KEEPS_FOCUS = ".cm-content, input, textarea, dialog *";

const PLAIN_TEXT = { autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: false } as const;

/** As in a terminal, Enter sends the line and Ctrl+D ends the input. Several lines can be pasted at once. */
export function InputField({ session }: { session: Session }) {
  const field = useRef<HTMLTextAreaElement>(null);
  // An embed takes the focus from no other part of its host's page. On a touch screen, a keyboard would hide the prompt.
  useEffect(() => {
    const focused = activeElementNear(field.current);
    const isFree = focused ? !focused.matches(KEEPS_FOCUS) : !session.isEmbedded;
    if (isFree && !matchMedia("(pointer: coarse)").matches) field.current?.focus({ preventScroll: true });
  }, []);

  function send(staysOpen: boolean) {
    const box = field.current;
    if (box && typeInput(session, box.value, staysOpen)) box.value = "";
  }
  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, shiftKey, isComposing } = event;
    if (key === "Enter" && !shiftKey && !isComposing) send(true);
    else if (ctrlKey && key.toLowerCase() === "d") send(false);
    else if (key === "ArrowLeft" && !field.current?.value) session.player.step(-1);
    else return;
    event.preventDefault();
  }
  return (
    <div class="input-field">
      <textarea
        ref={field}
        rows={1}
        aria-label="Input"
        placeholder="Type its input"
        enterkeyhint="send"
        {...PLAIN_TEXT}
        onKeyDown={onKeyDown}
      />
      <Button look="primary" onClick={() => send(true)}>
        Enter
      </Button>
      <Button title="No more input will come (Ctrl+D)" aria-keyshortcuts="Control+D" onClick={() => send(false)}>
        End input
      </Button>
    </div>
  );
}

export function InputDialog({ session }: { session: Session }) {
  const { input, isInputOpen = false } = session.project.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const [isOpen, setOpen] = useState(isInputOpen);
  const close = () => (session.isEditingInput.value = false);
  const give = (text: string, staysOpen: boolean) => {
    if (replaceInput(session, text, staysOpen)) close();
  };
  useEffect(() => field.current?.focus(), []);
  return (
    <Dialog title="Input" onClose={close}>
      <div class="input-editor">
        <textarea ref={field} rows={6} aria-label="All of the input" defaultValue={input} {...PLAIN_TEXT} />
        <Checkbox checked={isOpen} onChange={setOpen}>
          Ask for more when this runs out
        </Checkbox>
        <Button onClick={() => give("", true)}>Clear input</Button>
        <Button look="primary" onClick={() => give(field.current?.value ?? "", isOpen)}>
          Run with this
        </Button>
      </div>
    </Dialog>
  );
}
