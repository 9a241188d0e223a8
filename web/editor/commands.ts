// What the page may ask of the editor.
import { isolateHistory, undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import type { Edit } from "../engine/types";

/** `of` is the text that the command was meant for. In any other it does nothing. */
export type Command =
  { kind: "point"; at: number } | { kind: "edit"; of: string; edits: Edit[] } | { kind: "undo"; of: string };

/** False if it did nothing. It leaves the cursor where it acted. */
export function perform(editor: EditorView, command: Command): boolean {
  const { doc, readOnly } = editor.state;
  if (command.kind === "point") {
    editor.dispatch({ selection: { anchor: Math.min(command.at, doc.length) } });
    return true;
  }
  if (readOnly || doc.toString() !== command.of) return false;
  if (command.kind === "undo") return undo(editor);
  // Undo brings back the cursor of before the edit, so that must be there already.
  editor.dispatch({ selection: { anchor: command.edits[0].from } });
  editor.dispatch({
    changes: command.edits.map(({ from, to, text }) => ({ from, to, insert: text })),
    annotations: isolateHistory.of("full"),
  });
  return true;
}
