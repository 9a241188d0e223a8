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
