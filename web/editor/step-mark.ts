// Marks the expression that the current step runs, or the line that Predict asks about.
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface StepMark {
  file?: string;
  from: number;
  to: number;
  kind: "step" | "fault" | "question";
}

export const setStepMark = StateEffect.define<StepMark | undefined>();

function decorate({ doc }: EditorState, mark: StepMark | undefined): DecorationSet {
  if (!mark || mark.to > doc.length) return Decoration.none;
  const line = Decoration.line({ class: `marked-line is-${mark.kind}` }).range(doc.lineAt(mark.from).from);
  if (mark.kind === "question" || mark.from >= mark.to) return Decoration.set(line);
  return Decoration.set([line, Decoration.mark({ class: `marked-text is-${mark.kind}` }).range(mark.from, mark.to)]);
}

export const stepMarkField = StateField.define({
  create: () => Decoration.none,
  update(decorations, { effects, changes, state }) {
    const effect = effects.find((effect) => effect.is(setStepMark));
    return effect ? decorate(state, effect.value) : decorations.map(changes);
  },
  // Outer, so that the mark is one piece around the coloured tokens.
  provide: (field) => EditorView.outerDecorations.from(field),
});
