// Reads what a browser hands over: chosen or dropped files, a folder or a zip.
import { interactive, type ProjectFile } from "../engine/project";
import type { Project } from "../engine/types";
import { decodeText, encodingProblem } from "../text/encoding";
import { cleaned } from "./changes";
import { asExported } from "./export";
import { type Brought, byName, gather } from "./gather";
import { MOST_BYTES_ALONE, ProjectError } from "./limits";
import { baseName, isClutter, isClutterFolder, isCode, isZip } from "./names";

export type Picked = File | FileSystemDirectoryEntry;

/** It must be called while the event is being handled. */
export const droppedIn = ({ items }: DataTransfer): Picked[] =>
  [...items].flatMap((item): Picked | Picked[] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });

const reading = (path: string, file: Blob): Brought => ({
  path,
  read: async (most) => new Uint8Array(await file.slice(0, most + 1).arrayBuffer()),
});

async function* filesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<Brought> {
  const reader = folder.createReader();
  const nextEntries = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
  for (let entries = await nextEntries(); entries.length > 0; entries = await nextEntries()) {
    for (const entry of entries) {
      if (entry.isDirectory) {
        if (!isClutterFolder(entry.name)) yield* filesIn(entry as FileSystemDirectoryEntry);
      } else if (!isClutter(entry.name)) {
        yield reading(entry.fullPath, await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)));
      }
    }
  }
}

/** What was picked alone is meant, whatever its name. So is the folder that the browser's chooser was given. */
async function* filesOf(picked: Picked[]): AsyncGenerator<Brought> {
  const isAlone = picked.length === 1;
  for (const item of picked) {
    if (item instanceof File) {
      const path = item.webkitRelativePath || item.name;
      if (isAlone || !isClutter(path.slice(path.indexOf("/") + 1))) yield reading(path, item);
    } else if (isAlone || !isClutterFolder(item.name)) {
      yield* filesIn(item);
    }
  }
}

function encodingWarnings(files: ProjectFile[]): string[] {
  return files.flatMap(({ name, text }) => {
    const problem = encodingProblem(text);
    if (problem?.spoils === "everything") throw new ProjectError(`“${name}” ${problem.message}`);
    return problem ? `“${name}” ${problem.message}` : [];
  });
}

export async function readFiles(picked: Picked[]) {
  const { files, top, warnings } = await gather(filesOf(picked));
  const code = files.filter(({ name }) => isCode(name));
  return { files: files.toSorted(byName), top, warnings: [...warnings, ...encodingWarnings(code)] };
}

const LONGEST_NAME = 50;

/** All that was picked, as one program, with a name for its draft. */
export async function readProject(picked: Picked[]): Promise<{ project: Project; name?: string; warnings: string[] }> {
  const [first] = picked;
  if (picked.length === 1 && first instanceof File && !isZip(first.name)) {
    const { name, size } = first;
    if (size > MOST_BYTES_ALONE) throw new ProjectError(`“${name}” is too large: the limit is 256 KiB.`);
    const text = decodeText(await first.arrayBuffer());
    return { project: cleaned(interactive(text)), name, warnings: encodingWarnings([{ name, text }]) };
  }
  const { files, top, warnings } = await readFiles(picked);
  if (!files.some(({ name }) => isCode(name))) throw new ProjectError("There is no C++ file to open.");
  const name =
    picked.length === 1
      ? first.name
      : baseName(top.slice(0, -1)) ||
        files
          .map((file) => file.name)
          .join(", ")
          .slice(0, LONGEST_NAME);
  return { project: cleaned(asExported({ ...interactive(""), files })), name, warnings };
}
