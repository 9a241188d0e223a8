// For Node: a folder of examples.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { decodeText } from "../text/encoding";

export function examplePaths(folder: string): string[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".cpp") && !file.startsWith("."));
  return files.sort().map((file) => join(folder, file));
}

/** Each file's text by its name without the ending. */
export function readExamples(folder: string): Record<string, string> {
  return Object.fromEntries(
    examplePaths(folder).map((path) => [basename(path, ".cpp"), decodeText(readFileSync(path))]),
  );
}
