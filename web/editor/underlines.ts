// Underlines each diagnostic, with its message as a tooltip.
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Diagnostic } from "../engine/types";

export const setUnderlines = StateEffect.define<Diagnostic[]>();

function underline({ doc }: EditorState, diagnostic: Diagnostic) {
  const attributes = { title: diagnostic.message.replaceAll("`", "") };
  const mark = Decoration.mark({ class: `underline is-${diagnostic.severity}`, attributes });
  const [from, to] = [Math.min(diagnostic.from, doc.length), Math.min(diagnostic.to, doc.length)];
  if (/\S/.test(doc.sliceString(from, to))) return mark.range(from, to);
  // A place with no text, such as that of a missing `;`, is shown by the last character before it.
  const end = doc.sliceString(0, from).trimEnd().length;
  const last = [...doc.sliceString(Math.max(0, end - 2), end)].at(-1);
  return last ? mark.range(end - last.length, end) : [];
}

function decorate(state: EditorState, diagnostics: Diagnostic[]): DecorationSet {
  const placed = diagnostics.filter(({ line }) => line > 0);
  return Decoration.set(
    placed.flatMap((diagnostic) => underline(state, diagnostic)),
    true,
  );
}

export const underlinesField = StateField.define({
  create: () => Decoration.none,
  update(decorations, { effects, changes, state }) {
    const effect = effects.find((effect) => effect.is(setUnderlines));
    return effect ? decorate(state, effect.value) : decorations.map(changes);
  },
  provide: (field) => EditorView.outerDecorations.from(field),
});
