// Keeps the student's place in a run while they edit its text.
import type { Anchor } from "../engine/types";

/** How far up to look for a line that still runs. */
const LINES_TRIED = 40;

/** The lines before and after the changed stretch, which the two texts share. */
function sharedLines(before: string[], after: string[]) {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { head, tail };
}

const linesUpFrom = (line: number): Anchor[] =>
  Array.from({ length: Math.min(line, LINES_TRIED) }, (_, up) => ({ line: line - up }));

/** Where `anchor` is after an edit, best match first. */
export function anchorsAfterEdit(anchor: Anchor, oldText: string, newText: string): Anchor[] {
  if (anchor === "end") return [anchor];
  const [before, after] = [oldText.split("\n"), newText.split("\n")];
  const { head, tail } = sharedLines(before, after);
  let line = anchor.line;
  if (line > before.length - tail) {
    line += after.length - before.length;
  } else if (line > head) {
    const sameText = after.indexOf(before[line - 1], head) + 1;
    line = sameText > 0 && before.length !== after.length ? sameText : Math.min(line, after.length - tail);
  }
  return [{ ...anchor, line }, { line, visit: anchor.visit }, ...linesUpFrom(line)];
}

/** Just after the line being typed. Nowhere for a larger change, such as a whole program pasted in. */
export function anchorsAtEdit(oldText: string, newText: string): Anchor[] {
  const after = newText.split("\n");
  const { head, tail } = sharedLines(oldText.split("\n"), after);
  return after.length - tail - head <= 3 ? linesUpFrom(after.length - tail) : [];
}

/** Where a line of the new text was in the old. Undefined if it is new, or has been changed. */
export function lineBeforeEdit(line: number, oldText: string, newText: string): number | undefined {
  const [before, after] = [oldText.split("\n"), newText.split("\n")];
  const { head, tail } = sharedLines(before, after);
  if (line <= head) return line;
  if (line > after.length - tail) return line + before.length - after.length;
  // Between two edits, only a line that occurs once in each text is surely the same.
  const text = after[line - 1];
  const twins = (lines: string[]) => lines.slice(head, lines.length - tail).filter((other) => other === text).length;
  return twins(before) === 1 && twins(after) === 1 ? before.indexOf(text, head) + 1 : undefined;
}
