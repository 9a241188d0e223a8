import type { EditorState, StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inFile, type ProjectFile } from "../engine/project";
import type { Diagnostic } from "../engine/types";
import { useAfterRender } from "../ui/use-after-render";
import { useSize } from "../ui/use-size";
import { type EditorHandlers, editorState } from "./setup";
import { type StepMark, setStepMark } from "./step-mark";
import { takeText } from "./take-text";
import { setUnderlines } from "./underlines";

/** Where to put the cursor, and the focus. */
export interface Cursor {
  at: number;
  /** The focus is only for Ctrl+Z. On a touch screen it would raise a keyboard over the result. */
  isAfterChange?: boolean;
}

interface Props extends EditorHandlers {
  /** Stands for the program. Each of its files has its own undo history and scroll, for when it is shown again. */
  opened: object;
  fileId: number;
  /** If the text is not the editor's own, it is taken as one edit. */
  file: ProjectFile;
  isReadOnly: boolean;
  /** These two may lie in any file. */
  mark?: StepMark;
  diagnostics: Diagnostic[];
  /** Each new one is carried out. */
  cursor: Cursor | null;
  onFocus(hasFocus: boolean): void;
  /** Someone has typed, though it is read-only. */
  onRefused(): void;
}

interface Left {
  state: EditorState;
  scroll: StateEffect<unknown>;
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

export function Editor({
  opened,
  fileId,
  file,
  isReadOnly,
  mark,
  diagnostics,
  cursor,
  onFocus,
  onRefused,
  ...handlers
}: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const programs = useRef(new WeakMap<object, Map<number, Left>>());
  const { height } = useSize(parent);
  const [ownMark] = inFile(mark ? [mark] : [], file.name);
  const spot = mark ?? diagnostics.at(0);

  // While the student types, the cursor stays in view; otherwise the step does, or else the error.
  function revealSpot() {
    const from = spot && inFile([spot], file.name).at(0)?.from;
    view.current?.requestMeasure({
      read: (editor) => (editor.hasFocus && !isReadOnly ? editor.state.selection.main.head : from),
      write: (position, editor) => position !== undefined && reveal(editor, position),
    });
  }

  useLayoutEffect(() => {
    const files = programs.current.get(opened) ?? new Map<number, Left>();
    programs.current.set(opened, files);
    const left = files.get(fileId);
    const state = left?.state ?? editorState(file.text, isReadOnly, handlers);
    const editor = new EditorView({ state, parent: parent.current ?? undefined, scrollTo: left?.scroll });
    view.current = editor;
    // Measuring now settles the scroll, so that it cannot undo what is revealed next.
    if (left) editor.lineBlockAtHeight(0);
    else revealSpot();
    return () => {
      files.set(fileId, { state: editor.state, scroll: editor.scrollSnapshot() });
      editor.destroy();
      onFocus(false);
    };
  }, [opened, fileId]);

  useLayoutEffect(() => void (view.current && takeText(view.current, file.text)), [opened, fileId, file.text]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: setUnderlines.of(inFile(diagnostics, file.name)) });
  }, [opened, fileId, diagnostics]);

  useAfterRender("change", () => view.current?.dispatch({ effects: setStepMark.of(ownMark) }), [
    opened,
    fileId,
    ownMark,
  ]);

  useLayoutEffect(revealSpot, [opened, mark, spot?.file, spot?.from, height]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || !cursor) return;
    editor.dispatch({ selection: { anchor: Math.min(cursor.at, editor.state.doc.length) } });
    if (!cursor.isAfterChange || !matchMedia("(pointer: coarse)").matches) editor.focus();
    reveal(editor, cursor.at);
  }, [cursor]);

  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
    isReadOnly && !ctrlKey && !metaKey && /^(\S|Backspace|Delete)$/.test(key) && onRefused();
  return (
    // biome-ignore lint/a11y: it only hears keys that bubble from the text
    <div
      ref={parent}
      class="editor"
      onKeyDown={onKeyDown}
      onFocusIn={() => onFocus(!isReadOnly)}
      onFocusOut={() => onFocus(false)}
    />
  );
}
