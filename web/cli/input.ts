// Reads what the user gave: files and the values of options.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { InvalidArgumentError, Option } from "commander";
import type { Anchor } from "../engine/types.ts";
import { parseAnchor } from "../share/link.ts";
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

export async function readSource(path: string): Promise<SourceFile> {
  if (path === "-") return { path: "<stdin>", name: "", text: new TextDecoder().decode(await buffer(process.stdin)) };
  const bytes = await readFile(path).catch((error) => {
    const reasons: Record<string, string> = { ENOENT: "there is no such file", EISDIR: "it is a folder" };
    throw new UsageError(`cannot read ${path}: ${reasons[error.code] ?? error.message}`);
  });
  return { path, name: basename(path, ".cpp"), text: new TextDecoder().decode(bytes) };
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
