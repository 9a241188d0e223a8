import type { EditorState, StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inFile, type ProjectFile } from "../engine/project";
import type { Diagnostic } from "../engine/types";
import { useSize } from "../ui/use-size";
import { reveal, revealOnceMeasured, settle } from "./reveal";
import { type EditorHandlers, editorState } from "./setup";
import { type StepMark, stepMarker } from "./step-mark";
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
  mark: ReadonlySignal<StepMark | undefined>;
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
  const revealed = useRef<StepMark>(undefined);
  const { height } = useSize(parent);
  const error = useComputed(() => !mark.value).value ? diagnostics.at(0) : undefined;

  // While the student types, the cursor stays in view; otherwise the step does, or else the error.
  function spotIn(editor: EditorView) {
    const spot = mark.peek() ?? error;
    const from = spot && inFile([spot], file.name).at(0)?.from;
    return editor.hasFocus && !isReadOnly ? editor.state.selection.main.head : from;
  }

  useLayoutEffect(() => {
    const files = programs.current.get(opened) ?? new Map<number, Left>();
    programs.current.set(opened, files);
    const left = files.get(fileId);
    const state = left?.state ?? editorState(file.text, isReadOnly, handlers);
    const editor = new EditorView({ state, parent: parent.current ?? undefined, scrollTo: left?.scroll });
    view.current = editor;
    if (left) settle(editor);
    else revealOnceMeasured(editor, spotIn);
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

  useLayoutEffect(
    () => void (view.current && revealOnceMeasured(view.current, spotIn)),
    [opened, height, error?.file, error?.from],
  );

  function showMark(now: StepMark | undefined) {
    const editor = view.current;
    if (!editor) return;
    const [own] = inFile(now ? [now] : [], file.name);
    // Whoever comes back to a file finds it scrolled as they left it.
    if (own && own !== revealed.current) {
      revealed.current = own;
      reveal(editor, spotIn(editor));
    }
    editor.plugin(stepMarker)?.show(own);
  }
  // A subscriber hears of a step before anything is rendered, so it measures a page that is still laid out.
  useLayoutEffect(() => mark.subscribe(showMark), [opened, fileId, file.name]);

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
