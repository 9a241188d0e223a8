// What `import … from "ptr-playground"` gives.
import type { PointerCheck } from "../engine/types.ts";
import { MOST_STEPS, withEngine, withRun } from "./engine.ts";
import { type ReportWithFixes, tryFixes, withFixes } from "./fixes.ts";

export type { Leak, Note, Place, PointerCheck, Scenario } from "../engine/types.ts";
export type { ReportedEdit as Edit, ReportedFix as Fix } from "./fixes.ts";
export type Report = ReportWithFixes;
export type Diagnostic = Report["diagnostics"][number];

export interface RunOptions {
  /** The run ends with the status `limit` after this many steps. The default is 1,000,000. */
  maxSteps?: number;
  /** Tries what each diagnostic proposes, and gives it a `fix` if that passes its trial. */
  fixes?: boolean;
}

function requireText(source: unknown) {
  if (typeof source !== "string") throw new TypeError("The source must be a string: the program's text.");
}

/** Runs a C++ program or snippet. Whatever is wrong with the program is in the report, and is never thrown. */
export async function run(source: string, { maxSteps, fixes }: RunOptions = {}): Promise<Report> {
  requireText(source);
  if (maxSteps !== undefined && !(Number.isInteger(maxSteps) && maxSteps >= 1 && maxSteps <= MOST_STEPS)) {
    throw new RangeError(`maxSteps must be a whole number from 1 to ${MOST_STEPS}.`);
  }
  return withRun(source, maxSteps, (finished, engine) =>
    withFixes(finished.report(), fixes ? tryFixes(engine, finished, source, maxSteps) : [], source),
  );
}

/** Puts the counted pointer that the source defines through the scenarios of Check my pointer. */
export async function check(source: string): Promise<PointerCheck> {
  requireText(source);
  return withEngine((engine) => engine.checkPointer(source));
}
