import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { highlighter } from "./highlight";
import { cppLanguage } from "./language";
import { stepMarker } from "./step-mark";
import { underlinesField } from "./underlines";

const UNTIL_THE_NEXT_KEY_MS = 2 ** 31;

export interface EditorHandlers {
  onEdit(source: string, removed: string): void;
  onLine(line: number): void;
}

/** Tab indents once the student has clicked or typed here. Someone who is only tabbing past is let through. */
const tabPassesThrough = EditorView.domEventObservers({
  focus: (_, view) => view.setTabFocusMode(UNTIL_THE_NEXT_KEY_MS),
  click: (_, view) => view.setTabFocusMode(false),
});

function removedBy({ changes, startState }: ViewUpdate): string {
  let removed = "";
  changes.iterChangedRanges((from, to) => {
    removed += startState.sliceDoc(from, to);
  });
  return removed;
}

export function editorState(doc: string, isReadOnly: boolean, { onEdit, onLine }: EditorHandlers): EditorState {
  const goToLineAt = ({ state }: EditorView, position: number) => {
    onLine(state.doc.lineAt(position).number);
    return true;
  };
  return EditorState.create({
    doc,
    extensions: [
      lineNumbers({ domEventHandlers: { click: (view, line) => goToLineAt(view, line.from) } }),
      history(),
      cppLanguage,
      syntaxHighlighting(highlighter),
      highlightSpecialChars(),
      indentOnInput(),
      bracketMatching(),
      EditorView.lineWrapping,
      underlinesField,
      stepMarker,
      tabPassesThrough,
      keymap.of([
        { key: "Mod-Enter", run: (view) => goToLineAt(view, view.state.selection.main.head) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorState.readOnly.of(isReadOnly),
      EditorView.editable.of(!isReadOnly),
      EditorView.contentAttributes.of({ "aria-label": "C++ program", tabindex: "0" }),
      EditorView.updateListener.of(
        (update) => update.docChanged && onEdit(update.state.doc.toString(), removedBy(update)),
      ),
    ],
  });
}
