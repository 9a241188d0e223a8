// Makes a project of files as people bring them, in a folder or a zip, for the page and the command line alike.
import type { ProjectFile } from "../engine/project";
import { cleanText, decodeText } from "../text/encoding";
import { HEADERS } from "./headers";
import { LimitError, MOST_BYTES, MOST_FILES, ProjectError } from "./limits";
import { baseName, isClutter, isCode, isZip, safePath } from "./names";
import { MOST_ZIP_BYTES, readZip } from "./zip";

export interface Brought {
  path: string;
  /** It may stop once it has more than `most` bytes. Left out for what must not be read, such as a symbolic link. */
  read?(most: number): Promise<Uint8Array>;
}

export interface Gathered {
  files: ProjectFile[];
  /** The folders that all the paths began with, and that the names leave out. It ends in `/`, unless it is empty. */
  top: string;
  warnings: string[];
}

export function commonFolder([first, ...others]: string[]): string {
  let top = first.slice(0, first.lastIndexOf("/") + 1);
  while (!others.every((path) => path.startsWith(top))) top = top.replace(/[^/]*\/$/, "");
  return top;
}

/** An exported program brings copies of ours, which are not the student's own pointer. */
const isOurHeader = ({ name, text }: ProjectFile) =>
  Object.entries(HEADERS).some(([ours, header]) => name === ours && cleanText(text) === header);

/** Code comes first. */
export const byName = ({ name: one }: ProjectFile, { name: other }: ProjectFile) =>
  Number(isCode(other)) - Number(isCode(one)) || (one < other ? -1 : 1);

/** The files stay in the order given. Whoever walks a folder leaves out its clutter. */
export async function gather(brought: Iterable<Brought> | AsyncIterable<Brought>): Promise<Gathered> {
  const found: ProjectFile[] = [];
  const leftOut: string[] = [];
  let size = 0;

  function take(path: string, bytes: Uint8Array) {
    // Code in UTF-16 is kept, to be refused by name.
    if (!isCode(path) && bytes.includes(0)) return void leftOut.push(path);
    const name = safePath(path);
    size += bytes.length;
    if (size > MOST_BYTES) throw new LimitError("source");
    if (found.length === MOST_FILES) throw new LimitError("files");
    if (found.some((file) => file.name === name)) throw new ProjectError(`Two files are named “${name}”.`);
    found.push({ name, text: decodeText(bytes) });
  }

  for await (const { path, read } of brought) {
    if (!read) leftOut.push(path);
    else if (isZip(path)) readZip(await read(MOST_ZIP_BYTES), (name) => !isClutter(safePath(name)), take);
    else take(path, await read(MOST_BYTES));
  }
  if (found.length === 0) throw new ProjectError("There is no text file to open.");

  const top = commonFolder(found.map(({ name }) => name));
  const files = found.map(({ name, text }) => ({ name: name.slice(top.length), text }));
  const own = files.filter((file) => !isOurHeader(file));
  return { files: own.length > 0 ? own : files, top, warnings: warningsOf(files, leftOut) };
}

/** Of the files that the program would miss, or would read otherwise than it does on its author's machine. */
function warningsOf(files: ProjectFile[], leftOut: string[]): string[] {
  const isNamed = (path: string) => files.some(({ name, text }) => isCode(name) && text.includes(`${baseName(path)}"`));
  const garbled = files.filter(({ name, text }) => !isCode(name) && text.includes("\ufffd") && isNamed(name));
  return [
    ...leftOut
      .filter((path) => isCode(path) || (path.includes(".") && isNamed(path)))
      .map((path) => `“${path}” is left out: it is not a plain file of UTF-8 text.`),
    ...garbled.map(({ name }) => `“${name}” is not UTF-8, so the program reads other bytes than it holds.`),
  ];
}
