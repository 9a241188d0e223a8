import { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { sharedEnds } from "../text/difference";

/** Brings the editor to a text that was changed from outside, as by a fix. Ctrl+Z takes that back at once. */
export function takeText(editor: EditorView, text: string): void {
  const old = editor.state.doc.toString();
  if (old === text) return;
  const [head, tail] = sharedEnds(old, text);
  // Undo brings back the cursor of before the edit, so that must be there already.
  editor.dispatch({ selection: { anchor: head } });
  editor.dispatch({
    changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
    annotations: isolateHistory.of("full"),
  });
}
