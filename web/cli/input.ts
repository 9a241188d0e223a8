// Reads what the user gave: files and the values of options.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { InvalidArgumentError, Option } from "commander";
import type { Anchor } from "../engine/types.ts";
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

export const FILE_HELP = "a C++ program or snippet; - reads standard input";

/** Every command reads its programs through this. */
export async function readSource(path: string): Promise<SourceFile> {
  const isPiped = path === "-";
  const bytes = await (isPiped ? buffer(process.stdin) : readFile(path)).catch((error) => {
    const reasons: Record<string, string> = { ENOENT: "there is no such file", EISDIR: "it is a folder" };
    throw new UsageError(`cannot read ${path}: ${reasons[error.code] ?? error.message}`);
  });
  return { path: isPiped ? "<stdin>" : path, name: isPiped ? "" : basename(path, ".cpp"), text: decodeText(bytes) };
}

/** For a program that is passed on without being run, so that the engine cannot say what is wrong with its bytes. */
export async function readSourceToPublish(path: string): Promise<SourceFile> {
  const file = await readSource(path);
  const problem = encodingProblem(file.text);
  if (problem?.spoils === "comments") console.error(`warning: ${file.path} ${problem.message}`);
  else if (problem) throw new UsageError(`${file.path} ${problem.message}`);
  return file;
}

export function wholeNumber(least: number, most: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function anchor(text: string): Anchor {
  const parsed = parseAnchor(text);
  if (parsed) return parsed;
  throw new InvalidArgumentError("It must be `end`, a line number, or LINE.VISIT such as 12.3.");
}

export const maxStepsOption = () =>
  new Option("--max-steps <n>", "stop after this many steps (default: 1000000)").argParser(wholeNumber(1, MOST_STEPS));
export const atOption = () =>
  new Option("--at <line>", "the moment: just after this line first ran, LINE.VISIT, or end").argParser(anchor);
export const themeOption = () => new Option("--theme <theme>", "the colours").choices(["light", "dark"]);
export const countersOption = () =>
  new Option("--counters <detail>", "with or without the arrows to counters").choices(["full", "compact"]);
