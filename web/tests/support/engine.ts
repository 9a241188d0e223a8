import { readFileSync } from "node:fs";
import { loadEngine } from "../../engine/load";
import { projectOf } from "../../engine/project";
import type { Project } from "../../engine/types";
import { projectPath } from "./paths";

const asProject = (program: string | Project) => (typeof program === "string" ? projectOf(program) : program);

/** A WebAssembly engine of its own, with a view of its memory. That never shrinks, so its size is the peak so far. */
export async function freshEngine() {
  const instantiate = WebAssembly.instantiate;
  let memory: WebAssembly.Memory;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    memory = Object.values((made.instance ?? made).exports).find((one) => one instanceof WebAssembly.Memory);
    return made;
  };
  const engine = await loadEngine(readFileSync(projectPath("build/engine/engine.wasm"))).finally(() => {
    WebAssembly.instantiate = instantiate;
  });
  const withRun = (program: string | Project, use, maxSteps = undefined) => {
    const run = engine.run(asProject(program), maxSteps);
    const result = use(run);
    run.dispose();
    return result;
  };
  return {
    withRun,
    engine,
    checkPointer: (program: string | Project) => engine.checkPointer(asProject(program)),
    report: (program: string | Project) => withRun(program, (run) => run.report()),
    bytes: () => memory.buffer.byteLength,
  };
}
