// What `import … from "ptr-playground"` gives.
import type { PointerCheck, Report } from "../engine/types.ts";
import { MOST_STEPS, withEngine, withRun } from "./engine.ts";

export type { Diagnostic, Leak, Note, Place, PointerCheck, Report, Scenario } from "../engine/types.ts";

export interface RunOptions {
  /** The run ends with the status `limit` after this many steps. The default is 1,000,000. */
  maxSteps?: number;
}

function requireText(source: unknown) {
  if (typeof source !== "string") throw new TypeError("The source must be a string: the program's text.");
}

/** Runs a C++ program or snippet. Whatever is wrong with the program is in the report, and is never thrown. */
export async function run(source: string, { maxSteps }: RunOptions = {}): Promise<Report> {
  requireText(source);
  if (maxSteps !== undefined && !(Number.isInteger(maxSteps) && maxSteps >= 1 && maxSteps <= MOST_STEPS)) {
    throw new RangeError(`maxSteps must be a whole number from 1 to ${MOST_STEPS}.`);
  }
  return withRun(source, maxSteps, (finished) => finished.report());
}

/** Puts the counted pointer that the source defines through the scenarios of Check my pointer. */
export async function check(source: string): Promise<PointerCheck> {
  requireText(source);
  return withEngine((engine) => engine.checkPointer(source));
}
