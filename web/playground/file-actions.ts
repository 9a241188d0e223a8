// Adds, renames and deletes a session's files, each with Undo, and chooses which to run.
import type { ProjectFile } from "../engine/project";
import { hasInput, textOf } from "../engine/project";
import { nameProblem, withAdded, without, withRenamed } from "../project/changes";
import { LimitError, limitPassedBy, MOST_FILES } from "../project/limits";
import { type Picked, readFiles } from "../project/picked";
import type { Session } from "./session";

function add(session: Session, added: ProjectFile[], warnings: string[] = []): void {
  const before = session.project.value;
  const project = withAdded(before, added);
  const names = added.map(({ name }) => `“${name}”`).join(", ");
  const replaced = before.files.filter(({ name, text }) => textOf(project, name || project.files[0].name) !== text);
  const text = [`${replaced.length > 0 ? "Added or replaced" : "Added"} ${names}.`, ...warnings].join(" ");
  session.changeWithUndo(project, text, replaced.map(asRemoved).join(""));
  session.point({ file: added[0].name, from: 0 });
}

/** On two lines at least, so that the drafts keep a version that has it. */
const asRemoved = ({ name, text }: ProjectFile) => `${name}\n${text}`;

/** Adds a file of that name, or renames the one on show. False if the name will not do. */
export function nameFile(session: Session, name: string): boolean {
  const { files, project } = session;
  const renamed = files.naming.value === "rename" ? files.shown.value.name : undefined;
  const isFull = renamed === undefined && project.value.files.length >= MOST_FILES;
  const problem = isFull ? new LimitError("files").message : nameProblem(project.value, name, renamed);
  if (problem) session.report(new Error(problem));
  else if (renamed === undefined) add(session, [{ name, text: "" }]);
  else session.changeWithUndo(withRenamed(project.value, renamed, name), `“${renamed}” is now “${name}”.`);
  return !problem;
}

export async function addPicked(session: Session, picked: Picked[]): Promise<void> {
  const opened = session.opened.value;
  try {
    const { files, warnings } = await readFiles(picked);
    if (session.opened.value !== opened) return;
    const limit = limitPassedBy(withAdded(session.project.value, files));
    if (limit) throw limit;
    add(session, files, warnings);
  } catch (error) {
    session.report(error as Error);
  }
}

/** It starts afresh, since the place and any input belonged to another program. */
export async function chooseMain(session: Session, main: string): Promise<void> {
  const old = session.project.value;
  if (main === old.main) return;
  const dropsInput = old.main !== undefined && hasInput(old);
  const project = { ...old, main, ...(dropsInput && { input: "", isInputOpen: true }) };
  if (dropsInput) session.changeWithUndo(project, `The input for “${old.main}” is cleared.`, old.input);
  else session.take(project, "");
  session.files.show(main);
  await session.restart();
}

export function deleteFile(session: Session): void {
  const file = session.files.shown.value;
  session.changeWithUndo(without(session.project.value, file.name), `Deleted “${file.name}”.`, asRemoved(file));
}
