// Where a new line starts. It follows the lines above it, so a program keeps the width of indentation that it has.

/** The file, or a bracket that is still open. Each is a value, so that states may share it. */
interface Level {
  outer?: Level;
  /** The indentation of the line that opened it. */
  base: number;
  isBlock: boolean;
  /** The column at which its latest statement or item began, and that of its latest label. */
  inner?: number;
  label?: number;
  /** What the last token has left unfinished. A `head` is such as `if (…)` or `else`, which a body follows. */
  pending?: "statement" | "head" | "label";
  /** The first token of that statement. */
  first?: string;
}

export interface IndentState {
  level: Level;
  /** Of the line being read, or of the one that it continues. */
  line: number;
}

const LABEL = /^(case|default|public|protected|private)\b/;
const HEAD = /^(if|else|for|while|do)$/;

export const startIndentation = (): IndentState => ({ level: { base: 0, isBlock: true, inner: 0 }, line: 0 });

/** Takes each token that is not part of a comment or a directive. */
export function follow(state: IndentState, token: string, column: number, startsLine: boolean): void {
  const level = { ...state.level };
  // A constructor's initializers are indented, and its body is not indented by them.
  if (startsLine && token !== ":" && token !== ",") state.line = column;
  if (/^[)\]}]$/.test(token) && level.outer) {
    const { outer } = level;
    const isHead = token === ")" && HEAD.test(outer.first ?? "");
    state.line = level.base;
    state.level = { ...outer, pending: token === "}" ? undefined : isHead ? "head" : "statement" };
    return;
  }
  if (!level.pending || level.pending === "label") {
    level.first = token;
    if (startsLine && LABEL.test(token)) level.label = column;
    else if (startsLine || (!level.isBlock && level.inner === undefined)) level.inner = column;
  }
  const endsTemplateHead = token === ">" && level.first === "template";
  if (token === ";" || token === "," || endsTemplateHead) level.pending = undefined;
  else if (token === ":" && LABEL.test(level.first ?? "")) level.pending = "label";
  else level.pending = HEAD.test(token) ? "head" : "statement";
  state.level = /^[([{]$/.test(token) ? { outer: level, base: state.line, isBlock: token === "{" } : level;
}

export function indentationOf({ level, line }: IndentState, text: string, unit: number): number {
  const { base, inner = base + unit, label, pending, isBlock } = level;
  if (/^[)\]}]/.test(text)) return base;
  if (LABEL.test(text)) return label ?? (/^(case|default)/.test(text) ? inner : base);
  if (pending === "label") return (label ?? base) < inner ? inner : (label ?? base) + unit;
  if (!pending || !isBlock) return inner;
  return (pending === "head" ? line : inner) + (text.startsWith("{") ? 0 : unit);
}
