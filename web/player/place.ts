// Keeps the student's place in a run while they edit its files.
import { type Line, lineIn, textOf } from "../engine/project";
import type { Anchor, Project } from "../engine/types";
import { sharedEnds } from "../text/difference";

/** How far up to look for a line that still runs. */
const LINES_TRIED = 40;

/** A file's lines in two versions of a project, and how many of them are the same at its start and at its end. */
function versionsOf(file = "", one: Project, other: Project) {
  const index = one.files.findIndex(({ name }) => name === file);
  const text = one.files[index]?.text;
  // One that has been renamed is known by its text, or failing that by its position.
  const renamed = other.files.filter(({ name }) => textOf(one, name) === undefined);
  const twin =
    other.files.find(({ name }) => name === file) ??
    renamed.find((each) => each.text === text) ??
    renamed.find((each) => each === other.files[index]);
  if (text === undefined || !twin) return undefined;
  const [lines, otherLines] = [text.split("\n"), twin.text.split("\n")];
  const [head, tail] = sharedEnds(lines, otherLines);
  return { otherName: twin.name, lines, otherLines, head, tail };
}

const linesUpFrom = (file: string, line: number): Anchor[] =>
  Array.from({ length: Math.min(line, LINES_TRIED) }, (_, up) => lineIn(file, line - up));

/** Where `anchor` is after an edit, best match first. */
export function anchorsAfterEdit(anchor: Anchor, old: Project, edited: Project): Anchor[] {
  if (anchor === "end") return [anchor];
  const { file, ...moment } = anchor;
  const versions = versionsOf(file, old, edited);
  if (!versions) return [];
  const { otherName, lines: before, otherLines: after, head, tail } = versions;
  let line = anchor.line;
  if (line > before.length - tail) {
    line += after.length - before.length;
  } else if (line > head) {
    const sameText = after.indexOf(before[line - 1], head) + 1;
    line = sameText > 0 && before.length !== after.length ? sameText : Math.min(line, after.length - tail);
  }
  const moved = lineIn(otherName, line);
  return [{ ...moment, ...moved }, { ...moved, visit: anchor.visit }, ...linesUpFrom(otherName, line)];
}

/** Just after the line being typed. Nowhere for a larger change, such as a whole program pasted in. */
export function anchorsAtEdit(old: Project, edited: Project): Anchor[] {
  const typed = edited.files.find(({ name, text }) => (textOf(old, name) ?? text) !== text);
  const versions = typed && versionsOf(typed.name, edited, old);
  if (!versions) return [];
  const { lines, head, tail } = versions;
  return lines.length - tail - head <= 3 ? linesUpFrom(typed.name, lines.length - tail) : [];
}

/** Where a line of the edited project was in the old. Undefined if it is new, or has been changed. */
export function lineBeforeEdit({ file, line }: Line, old: Project, edited: Project): Line | undefined {
  const versions = versionsOf(file, edited, old);
  if (!versions) return undefined;
  const { otherName, lines: after, otherLines: before, head, tail } = versions;
  if (line <= head) return lineIn(otherName, line);
  if (line > after.length - tail) return lineIn(otherName, line + before.length - after.length);
  // Between two edits, only a line that occurs once in each text is surely the same.
  const text = after[line - 1];
  const twins = (lines: string[]) => lines.slice(head, lines.length - tail).filter((other) => other === text).length;
  return twins(before) === 1 && twins(after) === 1 ? lineIn(otherName, before.indexOf(text, head) + 1) : undefined;
}
