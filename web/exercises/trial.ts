// One test of a project that is an exercise, as the page lists it. This runs beside the engine.
import type { Engine, Project } from "../engine/types";
import { judge } from "./judge";
import { readTests, TestError } from "./tests";

/** Undefined past the last test, and a sentence if the tests themselves are wrong. */
export function trialOf(engine: Engine, { files }: Project, index: number) {
  try {
    const test = readTests(files).at(index);
    if (!test) return undefined;
    const { reason, ...judgement } = judge(engine, test, files);
    return {
      ...judgement,
      name: test.name,
      description: test.description && `Checks: ${test.description}`,
      message: reason,
    };
  } catch (error) {
    if (error instanceof TestError) return error.message;
    throw error;
  }
}
