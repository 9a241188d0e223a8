// `check --tests`: marks submissions with an exercise's tests.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { TestError } from "../../exercises/tests.ts";
import { readTestFolder } from "../exercise.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { UsageError } from "../input.ts";
import { asCsv, asGradescope, asText, gradescopeFailure } from "../mark-formats.ts";
import { areAboutPointer, type Marks, mark } from "../marking.ts";

export const FORMATS = ["text", "json", "csv", "gradescope"] as const;
export type Format = (typeof FORMATS)[number];

async function markAll(paths: string[], folder: string, format: Format): Promise<Marks[]> {
  if (format === "gradescope" && paths.length > 1) throw new UsageError("--format gradescope takes one submission");
  const tests = await readTestFolder(folder);
  const needsPointer = await areAboutPointer(tests);
  const all: Marks[] = [];
  for (const path of paths) {
    const marks = await mark(path.replace(/(?<=.)[/\\]+$/, ""), tests, needsPointer);
    if (format === "text") console.log(`${all.length > 0 ? "\n" : ""}${asText(marks)}`);
    all.push(marks);
  }
  return all;
}

export async function markSubmissions(paths: string[], folder: string, format: Format) {
  const all = await markAll(paths, folder, format).catch((error) => {
    if (format === "gradescope") console.log(gradescopeFailure());
    if (!(error instanceof TestError)) throw error;
    throw new UsageError(`${join(folder, error.file.slice("tests/".length))} ${error.problem} Nothing was marked.`);
  });
  const isAllWell = all.every(({ tests }) => tests.every(({ result }) => result === "passed"));
  process.exitCode = EXIT_STATUS[isAllWell ? "ok" : "fault"];
  if (format === "json") console.log(JSON.stringify({ format: 1, submissions: all }, null, 2));
  if (format === "csv") process.stdout.write(asCsv(all));
  if (format === "gradescope") console.log(asGradescope(all[0]));
  const absent = paths.filter((path) => path !== "-" && !existsSync(path));
  if (absent.length > 0) throw new UsageError(`there is no submission ${absent.join(", ")}`);
}
