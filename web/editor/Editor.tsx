import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Diagnostic } from "../engine/types";
import { useAfterRender } from "../ui/use-after-render";
import { useSize } from "../ui/use-size";
import { type Command, perform } from "./commands";
import { type EditorHandlers, editorState } from "./setup";
import { type StepMark, setStepMark } from "./step-mark";
import { setUnderlines } from "./underlines";

interface Props extends EditorHandlers {
  /** The text to start from. Each such object has its own edits and undo history, for when it is shown again. */
  opened: { source: string };
  isReadOnly: boolean;
  mark?: StepMark;
  diagnostics: Diagnostic[];
  /** Each new one is carried out. */
  command: Command | null;
}

/** CodeMirror's own way would scroll the host page too. */
function reveal(view: EditorView, position: number) {
  const { top, bottom } = view.lineBlockAt(Math.min(position, view.state.doc.length));
  const { scrollTop, clientHeight } = view.scrollDOM;
  const margin = Math.min(2 * view.defaultLineHeight, clientHeight / 4);
  const [least, most] = [bottom / view.scaleY + margin - clientHeight, top / view.scaleY - margin];
  const nearest = Math.max(least, Math.min(scrollTop, most));
  view.scrollDOM.scrollTop = Math.abs(nearest - scrollTop) > clientHeight / 2 ? (least + most) / 2 : nearest;
}

export function Editor({ opened, isReadOnly, mark, diagnostics, command, onEdit, onLine }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const states = useRef(new WeakMap<object, EditorState>());
  const { height } = useSize(parent);

  useLayoutEffect(() => {
    const state = states.current.get(opened) ?? editorState(opened.source, isReadOnly, { onEdit, onLine });
    const editor = new EditorView({ state, parent: parent.current ?? undefined });
    view.current = editor;
    return () => {
      states.current.set(opened, editor.state);
      editor.destroy();
    };
  }, [opened]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: setUnderlines.of(diagnostics) });
  }, [opened, diagnostics]);

  useAfterRender("change", () => view.current?.dispatch({ effects: setStepMark.of(mark) }), [opened, mark]);

  // While the student types, the cursor stays in view; otherwise the step does, or else the error.
  const spot = (mark ?? diagnostics.at(0))?.from;
  useLayoutEffect(() => {
    view.current?.requestMeasure({
      read: (editor) => (editor.hasFocus && !isReadOnly ? editor.state.selection.main.head : spot),
      write: (position, editor) => position !== undefined && reveal(editor, position),
    });
  }, [opened, mark, spot, height]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || !command || !perform(editor, command)) return;
    // The focus is for Ctrl+Z. On a touch screen it would only raise a keyboard over the result.
    if (command.kind === "point" || !matchMedia("(pointer: coarse)").matches) editor.focus();
    reveal(editor, editor.state.selection.main.head);
  }, [command]);

  return <div ref={parent} class="editor" />;
}
