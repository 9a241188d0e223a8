// Every command writes its files through this, so that none destroys a file of the user's.
import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Option } from "commander";
import { isAsWritten } from "../site/stamp.ts";
import { UsageError } from "./input.ts";

export const forceOption = () => new Option("--force", "overwrite files that ptr-playground did not write");

/** An empty file has nothing to lose, and nor has a device or a pipe. */
async function wouldBeLost(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) throw new UsageError(`cannot write ${path}: it is a folder`);
  if (!found?.isFile() || found.size === 0) return false;
  return !isAsWritten(await readFile(path, "utf8"));
}

/** Takes stamped texts by their paths. If any file is in the way, none is written. */
export async function writeFiles(files: [path: string, text: string][], { force }: { force?: boolean }): Promise<void> {
  for (const [path] of files) {
    if (!(await wouldBeLost(path)) || force) continue;
    throw new UsageError(`${path} would be overwritten, and may hold work of yours. Write elsewhere, or add --force.`);
  }
  for (const [path, text] of files) {
    await mkdir(dirname(path), { recursive: true }).catch(({ code, message }) => {
      const isFileInTheWay = code === "EEXIST" || code === "ENOTDIR";
      throw new UsageError(
        `cannot make the folder ${dirname(path)}: ${isFileInTheWay ? "a file is in the way" : message}`,
      );
    });
    await writeFile(path, text);
  }
}
