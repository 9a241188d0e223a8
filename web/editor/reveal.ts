// Scrolls the editor to a position. CodeMirror's own way would scroll the host page too.
import type { EditorView } from "@codemirror/view";

/** Takes any measurement that is due. Later, it could undo a scroll that is made now. */
export const settle = (view: EditorView) => view.lineBlockAtHeight(0);

/** The line at a position, or just its row where the whole is too tall to show. */
function extentAt(view: EditorView, position: number): { top: number; bottom: number } {
  const line = view.lineBlockAt(position);
  const row = line.height / view.scaleY > view.scrollDOM.clientHeight && view.coordsAtPos(position);
  return row ? { top: row.top - view.documentTop, bottom: row.bottom - view.documentTop } : line;
}

/** How far to scroll to show a position, unless it shows. */
function scrollTopFor(view: EditorView, position: number | undefined): number | undefined {
  if (position === undefined) return undefined;
  const { top, bottom } = extentAt(view, Math.min(position, view.state.doc.length));
  const { scrollTop, clientHeight } = view.scrollDOM;
  const margin = Math.min(2 * view.defaultLineHeight, clientHeight / 4);
  const [least, most] = [bottom / view.scaleY + margin - clientHeight, top / view.scaleY - margin];
  const nearest = Math.max(least, Math.min(scrollTop, most));
  if (nearest === scrollTop) return undefined;
  return Math.abs(nearest - scrollTop) > clientHeight / 2 ? (least + most) / 2 : nearest;
}

function scrollTo(top: number | undefined, view: EditorView): void {
  if (top !== undefined) view.scrollDOM.scrollTop = top;
}

export function reveal(view: EditorView, position: number | undefined): void {
  settle(view);
  scrollTo(scrollTopFor(view, position), view);
}

/** For when the editor is new or has another size, and so does not know yet where its lines are. */
export function revealOnceMeasured(view: EditorView, positionIn: (view: EditorView) => number | undefined): void {
  view.requestMeasure({ read: () => scrollTopFor(view, positionIn(view)), write: scrollTo });
}
