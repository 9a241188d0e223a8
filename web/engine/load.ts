// Starts the WebAssembly engine, and turns its JSON answers into the objects of types.ts.
import createModule, { type Playback } from "../../build/engine/engine.js";
import type { Engine, Extent, Outline, Queries, Run } from "./types.ts";

/** Most counters have this one, so the engine leaves it out. */
const NO_EXTENT: Extent = { rows: 0, counterCells: 0, title: 0, name: 0, type: 0, text: 0 };

function wrap(playback: Playback, queries: string[]): Run {
  const methodFor = (query: string) => [query, (...args: unknown[]) => JSON.parse(playback.ask(query, args))];
  const answers: Queries = Object.fromEntries(queries.map(methodFor));
  return {
    ...answers,
    outline(options) {
      const outline: Outline = answers.outline(options);
      for (const box of outline.heap) box.extent ??= NO_EXTENT;
      return outline;
    },
    snapshotText: (...args) => playback.ask("snapshot", args),
    dispose: () => playback.delete(),
  };
}

export async function loadEngine(wasmBinary: Uint8Array): Promise<Engine> {
  const module = await createModule({ wasmBinary, locateFile: (name) => name });
  const queries = module.queries() as Engine["queries"];
  return {
    queries,
    run: (project, maxSteps = 0) => wrap(new module.Playback(project, maxSteps), queries),
    checkPointer: (project) => JSON.parse(module.checkPointer(project)),
    standalone: (project) => JSON.parse(module.standalone(project)),
  };
}
