// What `import … from "ptr-playground"` gives.
import { projectOf } from "../engine/project.ts";
import type { PointerCheck, Project } from "../engine/types.ts";
import { areGoodNames, safePath } from "../project/names.ts";
import { MOST_STEPS, withCleanData, withEngine, withRun } from "./engine.ts";
import { type ReportWithFixes, tryFixes, withFixes } from "./fixes.ts";

export type { Leak, Note, Place, PointerCheck, Scenario } from "../engine/types.ts";
export type { ReportedEdit as Edit, ReportedFix as Fix } from "./fixes.ts";
export type Report = ReportWithFixes;
export type Diagnostic = Report["diagnostics"][number];

/** A program's text, or the texts of its files by their paths. */
export type Program = string | { files: Record<string, string> };

export interface RunOptions {
  /** The program's standard input. The default is empty. */
  input?: string;
  /** Which to run, of several files that each have a `main`. */
  main?: string;
  /** The run ends with the status `limit` after this many steps. The default is 1,000,000. */
  maxSteps?: number;
  /** Tries what each diagnostic proposes, and gives it a `fix` if that passes its trial. */
  fixes?: boolean;
}

function filesOf(program: Program): Project["files"] {
  if (typeof program === "string") return projectOf(program).files;
  const files = Object.entries(program?.files ?? {}).map(([name, text]) => ({ name: safePath(name), text }));
  if (files.length === 0 || files.some(({ text }) => typeof text !== "string")) {
    throw new TypeError("The program must be a string, or `{ files }` with a string for each path.");
  }
  if (!areGoodNames(files.map(({ name }) => name))) throw new TypeError("Each file must have a path of its own.");
  return files;
}

function projectFor(program: Program, { input = "", main }: RunOptions): Project {
  const files = filesOf(program);
  if (typeof input !== "string") throw new TypeError("The input must be a string.");
  const chosen = main === undefined ? undefined : files.find(({ name }) => name === safePath(String(main)));
  if (main !== undefined && !chosen) throw new RangeError(`main must name one of the files, and ${main} does not.`);
  return withCleanData({ files, input, main: chosen?.name });
}

/** Runs a C++ program or snippet. Whatever is wrong with the program is in the report, and is never thrown. */
export async function run(program: Program, options: RunOptions = {}): Promise<Report> {
  const { maxSteps, fixes } = options;
  const project = projectFor(program, options);
  if (maxSteps !== undefined && !(Number.isInteger(maxSteps) && maxSteps >= 1 && maxSteps <= MOST_STEPS)) {
    throw new RangeError(`maxSteps must be a whole number from 1 to ${MOST_STEPS}.`);
  }
  return withRun(project, maxSteps, (finished, engine) =>
    withFixes(finished.report(), fixes ? tryFixes(engine, finished, project, maxSteps) : [], project),
  );
}

/** Puts the program's counted pointer, or else its classes that own memory, through a set of scenarios. */
export async function check(program: Program, options: Pick<RunOptions, "main" | "input"> = {}): Promise<PointerCheck> {
  const project = projectFor(program, options);
  return withEngine((engine) => engine.checkPointer(project));
}
