// The page's own WebAssembly engine, loaded once for the process.
import { readFile } from "node:fs/promises";
import { loadEngine } from "../engine/load.ts";
import { projectOf } from "../engine/project.ts";
import type { Engine, Run } from "../engine/types.ts";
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

export function withRun<Result>(
  source: string,
  maxSteps: number | undefined,
  use: (run: Run, engine: Engine) => Result,
) {
  return withEngine((engine) => {
    const run = engine.run(projectOf(source), maxSteps);
    const result = use(run, engine);
    run.dispose();
    return result;
  });
}
