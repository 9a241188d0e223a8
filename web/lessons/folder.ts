// For Node: the site's build and the `site` command both read a folder of examples through this.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** Each `.cpp` file's text by its name without the ending. */
export function readExamples(folder: string): Record<string, string> {
  const files = readdirSync(folder).filter((file) => file.endsWith(".cpp") && !file.startsWith("."));
  return Object.fromEntries(
    files.sort().map((file) => [basename(file, ".cpp"), readFileSync(join(folder, file), "utf8")]),
  );
}
