// How a text differs from the one before it, line by line, for the terminal and the page alike.
// A fix's edits are known, so nothing is searched for.

/** Replaces the UTF-16 units from `from` up to `to`. */
export interface Replacement {
  from: number;
  to: number;
  text: string;
}

export interface DiffLine {
  sign: " " | "-" | "+";
  /** In the new text for a `+`, else in the old. */
  number: number;
  /** With its line end, if it has one. */
  text: string;
  /** Of a line that is only reworded: the part that differs. */
  changed?: [from: number, to: number];
}

export interface Hunk {
  oldStart: number;
  newStart: number;
  lines: DiffLine[];
}

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const wordsOf = (line: string): string[] => line.match(/[\p{L}\p{M}\p{N}_]+|./gsu) ?? [];
const inOrder = (edits: Replacement[]) => [...edits].sort((one, other) => one.from - other.from);

/** How many items two lists or texts share at their start, and how many more at their end. */
export function sharedEnds(one: string[] | string, other: string[] | string): [number, number] {
  const most = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < most && one[head] === other[head]) head++;
  while (head + tail < most && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [head, tail];
}

export function applyEdits(source: string, edits: Replacement[]): string {
  return inOrder(edits).reduceRight((rest, { from, to, text }) => rest.slice(0, from) + text + rest.slice(to), source);
}

interface Change {
  /** How many lines of the old text come before it. */
  start: number;
  removed: string[];
  added: string[];
}

function changeBetween(before: string, after: string, linesBefore = 0): Change {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const [head, tail] = sharedEnds(old, fresh);
  const middle = (lines: string[]) => lines.slice(head, lines.length - tail);
  return { start: linesBefore + head, removed: middle(old), added: middle(fresh) };
}

/** Edits that share a line make one change. */
function changesOf(source: string, edits: Replacement[]): Change[] {
  const stretches: { from: number; to: number; edits: Replacement[] }[] = [];
  for (const edit of inOrder(edits)) {
    const from = source.slice(0, edit.from).lastIndexOf("\n") + 1;
    const to = source.indexOf("\n", edit.to) + 1 || Infinity;
    const last = stretches.at(-1);
    if (last && from < last.to) Object.assign(last, { to, edits: [...last.edits, edit] });
    else stretches.push({ from, to, edits: [edit] });
  }
  return stretches
    .map(({ from, to, edits }) => {
      const after = applyEdits(source.slice(0, to), edits).slice(from);
      return changeBetween(source.slice(from, to), after, linesOf(source.slice(0, from)).length);
    })
    .filter(({ removed, added }) => removed.length + added.length > 0);
}

function partThatDiffers(line: string, other: string): [number, number] {
  const words = wordsOf(line);
  const [head, tail] = sharedEnds(words, wordsOf(other));
  return [words.slice(0, head).join("").length, words.slice(0, words.length - tail).join("").length];
}

/** `growth` is how many lines the changes before it have added. */
function linesOfChange({ start, removed, added }: Change, growth = 0): DiffLine[] {
  const side = (sign: "-" | "+", first: number, lines: string[], others: string[]) =>
    lines.map((text, index) => ({
      sign,
      number: first + index,
      text,
      changed: lines.length === others.length ? partThatDiffers(text, others[index]) : undefined,
    }));
  return [...side("-", start + 1, removed, added), ...side("+", start + growth + 1, added, removed)];
}

/** The lines that `edits` change, with `context` others on each side. The source's lines end in LF. */
export function diffOf(source: string, edits: Replacement[], context: number): Hunk[] {
  const lines = linesOf(source);
  const kept = (from: number, to: number) =>
    lines.slice(from, to).map((text, index): DiffLine => ({ sign: " ", number: from + index + 1, text }));
  const changes = changesOf(source, edits);
  const hunks: Hunk[] = [];
  let [shownUntil, growth] = [-1, 0];
  changes.forEach((change, index) => {
    const from = Math.max(0, shownUntil, change.start - context);
    const end = change.start + change.removed.length;
    if (from > shownUntil) hunks.push({ oldStart: from + 1, newStart: from + growth + 1, lines: [] });
    shownUntil = Math.min(end + context, changes[index + 1]?.start ?? Infinity);
    hunks.at(-1)?.lines.push(...kept(from, change.start), ...linesOfChange(change, growth), ...kept(end, shownUntil));
    growth += change.added.length - change.removed.length;
  });
  return hunks;
}

export const NO_FIX =
  "No fix is offered: the likely one did not pass its trial. A second mistake in the program can cause that.";

const MOST_OUTPUT_LINES = 6;

export interface OutputChange {
  sentence: string;
  lines: DiffLine[];
  /** How many more lines differ than are given. */
  omitted: number;
}

/** Null if neither run printed anything. */
export function outputChange(before: string, after: string): OutputChange | null {
  if (!before && !after) return null;
  if (before === after) return { sentence: "The output is the same.", lines: [], omitted: 0 };
  const { start, removed, added } = changeBetween(before, after);
  const shown = { start, removed: removed.slice(0, MOST_OUTPUT_LINES), added: added.slice(0, MOST_OUTPUT_LINES) };
  const lines = linesOfChange(shown);
  const goesOn = after.startsWith(before);
  const sentence = !before ? "It then prints:" : goesOn ? "The output then goes on:" : "The output changes:";
  return { sentence, lines, omitted: removed.length + added.length - lines.length };
}
