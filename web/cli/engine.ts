// The page's own WebAssembly engine, loaded once for the process.
import { readFile } from "node:fs/promises";
import { loadEngine } from "../engine/load.ts";
import { withTexts } from "../engine/project.ts";
import type { Engine, Project, Run } from "../engine/types.ts";
import { isCode } from "../project/names.ts";
import { cleanText } from "../text/encoding.ts";
import { packageFile } from "./package-files.ts";

export const MOST_STEPS = 2 ** 31 - 1;

let loading: Promise<Engine> | undefined;

export async function withEngine<Result>(use: (engine: Engine) => Result): Promise<Result> {
  loading ??= readFile(packageFile("build/engine/engine.wasm")).then(loadEngine);
  const engine = await loading;
  try {
    return use(engine);
  } catch (error) {
    // After a trap its memory cannot be trusted, so the next call gets a new one.
    loading = undefined;
    throw error;
  }
}

/** What a program reads has LF for CRLF, as it has in the page, and for a program on Windows. */
export const withCleanData = (project: Project): Project => ({
  ...withTexts(project, ({ name, text }) => (isCode(name) ? text : cleanText(text))),
  input: cleanText(project.input),
});

export function withRun<Result>(
  project: Project,
  maxSteps: number | undefined,
  use: (run: Run, engine: Engine) => Result,
) {
  return withEngine((engine) => {
    const run = engine.run(project, maxSteps);
    const result = use(run, engine);
    run.dispose();
    return result;
  });
}
