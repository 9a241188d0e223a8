// Marks the expression that the current step runs, or the line that Predict asks about. The mark is drawn behind the
// text: as a decoration, it would have CodeMirror rebuild and measure its lines at every step.
import { type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { render } from "preact";

export interface StepMark {
  file?: string;
  from: number;
  to: number;
  kind: "step" | "fault" | "question";
}

interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where the text from `from` to `to` is on the screen: one stretch for each row, without the indentation. */
function rowsOf(view: EditorView, from: number, to: number): Edges[] {
  const rows: Edges[] = [];
  const range = new Range();
  for (let start = from; start < to; ) {
    const end = Math.min(view.state.doc.lineAt(start).to, to);
    const indentation = view.state.sliceDoc(start, end).search(/\S|$/);
    const [first, last] = [view.domAtPos(start + indentation), view.domAtPos(end, -1)];
    range.setStart(first.node, first.offset);
    range.setEnd(last.node, last.offset);
    for (const { left, top, right, bottom } of range.getClientRects()) {
      const row = rows.at(-1);
      if (!row || (top + bottom) / 2 > row.bottom) rows.push({ left, top, right, bottom });
      else [row.left, row.right] = [Math.min(row.left, left), Math.max(row.right, right)];
    }
    start = end + 1;
  }
  return rows.filter(({ left, right }) => right > left);
}

function shapeOf(view: EditorView, mark: StepMark | undefined) {
  const { viewport, contentDOM } = view;
  if (!mark || mark.to > view.state.doc.length || mark.from < viewport.from || mark.from > viewport.to) return null;
  const { node } = view.domAtPos(mark.from);
  const line = (node instanceof Element ? node : node.parentElement)?.closest<HTMLElement>(".cm-line");
  if (!line?.offsetWidth) return null;
  const { offsetTop: top, offsetWidth: width, offsetHeight: height } = line;
  const origin = line.getBoundingClientRect();
  // Slides are scaled.
  const px = (length: number) => `${Math.round((length * width) / origin.width)}px`;
  const rows = mark.kind === "question" ? [] : rowsOf(view, mark.from, Math.min(mark.to, viewport.to));
  return (
    <div
      class={`marked-line is-${mark.kind}`}
      style={`left:${contentDOM.offsetLeft}px;top:${top}px;width:${width}px;height:${height}px`}
    >
      {rows.map(({ left, top, right, bottom }, index) => (
        <div
          key={index}
          class="marked-text"
          style={`left:${px(left - origin.left)};top:${px(top - origin.top)};width:${px(right - left)};height:${px(bottom - top)}`}
        />
      ))}
    </div>
  );
}

class StepMarker {
  private mark?: StepMark;
  private readonly layer = Object.assign(document.createElement("div"), { className: "step-mark" });
  private readonly drawing = {
    read: () => shapeOf(this.view, this.mark),
    write: (shape: ReturnType<typeof shapeOf>) => render(shape, this.layer),
  };

  constructor(private readonly view: EditorView) {
    view.scrollDOM.append(this.layer);
  }

  show(mark: StepMark | undefined): void {
    this.mark = mark;
    this.drawing.write(this.drawing.read());
  }

  update({ changes, docChanged, geometryChanged, viewportChanged }: ViewUpdate): void {
    const { mark } = this;
    if (mark && docChanged && mark.to <= changes.length)
      this.mark = { ...mark, from: changes.mapPos(mark.from, 1), to: changes.mapPos(mark.to, -1) };
    if (geometryChanged || viewportChanged) this.view.requestMeasure(this.drawing);
  }
}

export const stepMarker = ViewPlugin.fromClass(StepMarker);
