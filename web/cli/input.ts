// Reads what the user gave: files and the values of options.
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import type { Anchor, Project } from "../engine/types.ts";
import { MOST_BYTES } from "../project/limits.ts";
import { looksSecret } from "../project/names.ts";
import { parseAnchor } from "../share/link.ts";
import { decodeText, encodingProblem } from "../text/encoding.ts";
import { MOST_STEPS } from "./engine.ts";

/** A mistake in the call. Its message is all that the user sees. */
export class UsageError extends Error {}

export interface SourceFile {
  path: string;
  /** Without its folder and ending. */
  name: string;
  text: string;
}

/** A project, and where it came from. */
export interface Given {
  project: Project;
  /** Of the file, the folder or the zip, without its ending. */
  name: string;
  /** What to call one of its files in a message: the way to it from here. */
  pathOf(file?: string): string;
}

/** It stops once it has more than `most`, so an endless stream is refused too. */
export async function readBytes(path: string, most: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const reasons: Record<string, string> = { ENOENT: "there is no such file", EISDIR: "it is a folder" };
    throw new UsageError(`cannot read ${path}: ${reasons[code] ?? message}`);
  }
  return Buffer.concat(chunks);
}

/** One that is cut short here is still well past the limit, which the engine then names. */
export async function readSource(path: string): Promise<SourceFile> {
  const isPiped = path === "-";
  const text = decodeText(await readBytes(path, 2 * MOST_BYTES));
  return { path: isPiped ? "<stdin>" : path, name: isPiped ? "" : basename(path, ".cpp"), text };
}

/** For a program that is passed on without being run, so that the engine cannot say what is wrong with its bytes. */
export function requireReadable(path: string, text: string): void {
  const problem = encodingProblem(text);
  if (problem?.spoils === "comments") console.error(`warning: ${path} ${problem.message}`);
  else if (problem) throw new UsageError(`${path} ${problem.message}`);
}

/** For a project that is about to be handed to students. */
export function requireNoSecrets({ project, pathOf }: Given): void {
  const secret = project.files.find(({ name }) => looksSecret(name));
  if (!secret) return;
  throw new UsageError(
    `students would get ${pathOf(secret.name)}. Move its folder into tests/hidden/, or rename it if they should`,
  );
}

export function wholeNumber(least: number, most: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** For a value such as `code,diagram`. Gives the names in the order of `known`. */
export function namesAmong<Name extends string>(known: readonly Name[], text: string, complaint: string): Name[] {
  const names = text.split(",").map((name) => name.trim());
  const found = known.filter((name) => names.includes(name));
  if (found.length === new Set(names).size) return found;
  throw new InvalidArgumentError(complaint);
}

function anchor(text: string): Anchor {
  const parsed = parseAnchor(text);
  if (parsed) return parsed;
  throw new InvalidArgumentError("It must be `end`, a line number, LINE.VISIT such as 12.3, or FILE:LINE.");
}

export const maxStepsOption = () =>
  new Option("--max-steps <n>", "stop after this many steps (default: 1000000)").argParser(wholeNumber(1, MOST_STEPS));
export const momentOption = (flag: string, meaning: string) =>
  new Option(`${flag} <line>`, `${meaning}: just after this line first ran, LINE.VISIT, FILE:LINE, or end`).argParser(
    anchor,
  );
export const atOption = () => momentOption("--at", "the moment");
export const themeOption = (themes = ["light", "dark"]) => new Option("--theme <theme>", "the colours").choices(themes);
export const countersOption = () =>
  new Option("--counters <detail>", "with or without the arrows to counters").choices(["full", "compact"]);
