// Reads the program that a command is given: one file, several, a folder or a zip, and its input.
import { isUtf8 } from "node:buffer";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { type Command, Option } from "commander";
import { anchorIn, isBuilt, projectOf } from "../engine/project.ts";
import type { Anchor } from "../engine/types.ts";
import { type Brought, byName, commonFolder, gather } from "../project/gather.ts";
import { LimitError, MOST_BYTES } from "../project/limits.ts";
import { includesOf, isClutter, isClutterFolder, isCode, isZip, safePath } from "../project/names.ts";
import { decodeText } from "../text/encoding.ts";
import { withCleanData } from "./engine.ts";
import { type Given, readBytes, readSource, UsageError } from "./input.ts";
import { printable } from "./messages.ts";

export interface ProjectOptions {
  input?: string;
  main?: string;
}

export const takesProject = (command: Command) =>
  command
    .argument("<files...>", "a C++ program or snippet (- reads standard input), several files, a folder or a zip")
    .option("--main <file>", "which to run, of several files that each have a main");

export const inputOption = () => new Option("--input <file>", "the program's standard input; - reads ours");

export const slashed = (path: string) => path.replaceAll(sep, "/");
export const statOf = (path: string) => stat(path).catch(() => undefined);
export const fileAt = (root: string, path: string): Brought => ({
  path,
  read: (most) => readBytes(join(root, path), most),
});

/** It follows no symbolic link, which could lead to any file of the user's. */
export async function* filesIn(root: string, folder = ""): AsyncGenerator<Brought> {
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const path = folder + entry.name;
    if (entry.isDirectory()) {
      if (!isClutterFolder(entry.name)) yield* filesIn(root, `${path}/`);
    } else if (!isClutter(entry.name)) {
      yield entry.isFile() ? fileAt(root, path) : { path };
    }
  }
}

/** A compiler is not told of headers, so those that lie beside the files which include them come along. */
async function* withHeaders(root: string, named: string[]): AsyncGenerator<Brought> {
  const paths = new Set(named);
  for (const path of paths) {
    if ((await statOf(join(root, path)))?.isDirectory()) {
      yield* filesIn(root, `${path}/`);
      continue;
    }
    yield fileAt(root, path);
    const text = decodeText(await readBytes(join(root, path), MOST_BYTES));
    for (const included of includesOf(text)) {
      const header = slashed(join(dirname(path), included));
      const isInNamedFolder = named.some((folder) => header.startsWith(`${folder}/`));
      if (isCode(header) && !isBuilt(header) && !isInNamedFolder && (await liesIn(root, header))) paths.add(header);
    }
  }
}

async function liesIn(root: string, path: string): Promise<boolean> {
  const [real, realRoot] = await Promise.all([realpath(join(root, path)).catch(() => ""), realpath(root)]);
  return !isClutter(path) && path === safePath(path) && real === join(realRoot, path);
}

function locate(paths: string[], isFolder: boolean): { root: string; brought: Brought[] | AsyncGenerator<Brought> } {
  if (isFolder) return { root: paths[0], brought: filesIn(paths[0]) };
  if (paths.length === 1) return { root: paths[0], brought: [{ ...fileAt("", paths[0]), path: basename(paths[0]) }] };
  const whole = paths.map((path) => slashed(resolve(path)));
  const top = commonFolder(whole);
  const root = relative("", top) || ".";
  return {
    root,
    brought: withHeaders(
      root,
      whole.map((path) => path.slice(top.length)),
    ),
  };
}

async function readFiles(paths: string[]): Promise<Given> {
  const isFolder = paths.length === 1 && paths[0] !== "-" && Boolean((await statOf(paths[0]))?.isDirectory());
  if (paths.length === 1 && !isFolder && !isZip(paths[0])) {
    const { path, name, text } = await readSource(paths[0]);
    return { project: projectOf(text), name, pathOf: () => path };
  }
  if (paths.includes("-")) throw new UsageError("- cannot be one of several files, as it has no name");
  const { root, brought } = locate(paths, isFolder);
  const { files, top, warnings } = await gather(brought);
  for (const warning of warnings) console.error(`warning: ${printable(warning)}`);
  if (!files.some(({ name }) => isCode(name))) throw new UsageError(`there is no C++ file in ${paths.join(", ")}`);
  return {
    // Statics are made in the order of their files, which is the user's if they named them.
    project: { files: paths.length === 1 ? files.toSorted(byName) : files, input: "" },
    name: basename(resolve(root), ".zip"),
    pathOf: (file) => (file ? join(root, top, file) : root),
  };
}

async function readInput(path: string): Promise<string> {
  const bytes = await readBytes(path, MOST_BYTES);
  if (bytes.length > MOST_BYTES) throw new LimitError("input");
  if (!isUtf8(bytes)) throw new UsageError(`the input ${path} is not UTF-8 text`);
  return decodeText(bytes);
}

/** By its name in the project, or by its path from here. */
function fileNamed({ project: { files }, pathOf }: Given, wanted: string, option: string): string {
  const isMeant = (name: string) =>
    (name || basename(pathOf())) === wanted || resolve(pathOf(name)) === resolve(wanted);
  const file = files.find(({ name }) => isMeant(name));
  if (!file) throw new UsageError(`${option}: the program has no file ${wanted}`);
  return file.name;
}

/** What `--at` means in this program. */
export function anchorGiven(given: Given, at?: Anchor, option = "--at"): Anchor | undefined {
  if (typeof at !== "object") return at;
  return anchorIn(given.project, { ...at, file: at.file && fileNamed(given, at.file, option) });
}

/** Every command reads its program through this. */
export async function readProject(paths: string[], { input, main }: ProjectOptions): Promise<Given> {
  if (input === "-" && paths.includes("-")) throw new UsageError("the program and --input cannot both be -");
  const given = await readFiles(paths);
  const project = withCleanData({
    ...given.project,
    main: (main && fileNamed(given, main, "--main")) || undefined,
    input: input === undefined ? "" : await readInput(input),
  });
  return { ...given, project };
}
