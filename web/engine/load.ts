// Starts the WebAssembly engine, and turns its JSON answers into the objects of types.ts.
import createModule, { type Playback } from "../../build/engine/engine.js";
import type { Engine, Extent, Grain, Outline, Run, Sequel, ViewOptions } from "./types.ts";

const GRAINS: Grain[] = ["line", "operation", "inside"];
const ALONE: Sequel = { serial: 0, after: 0 };
const LARGEST_NUMBER = 2 ** 32 - 1;
/** Most counters have this one, so the engine leaves it out. */
const NO_EXTENT: Extent = { rows: 0, counterCells: 0, title: 0, name: 0, type: 0, text: 0 };

const whole = (number: number) => Math.max(0, Math.min(Math.trunc(number), LARGEST_NUMBER));

function wrap(playback: Playback): Run {
  function setView({ showRuntime = false, unfolded = [] }: ViewOptions) {
    playback.setView(showRuntime, unfolded.map((id) => id.split("/")[1]).join(" "));
  }
  function snapshotText(step: number, options: ViewOptions, { serial, after }: Sequel) {
    setView(options);
    return playback.snapshot(whole(step), GRAINS.indexOf(options.grain ?? "inside"), serial, after);
  }
  return {
    report: () => JSON.parse(playback.report()),
    outline(options) {
      setView(options);
      const outline: Outline = JSON.parse(playback.outline());
      for (const box of outline.heap) box.extent ??= NO_EXTENT;
      return outline;
    },
    snapshot: (step, options) => JSON.parse(snapshotText(step, options, ALONE)),
    snapshotText,
    summaries: (first, count) => JSON.parse(playback.summaries(whole(first), whole(count))),
    marks: () => JSON.parse(playback.marks()),
    neighbour: (step, direction, grain) => playback.neighbour(whole(step), direction, GRAINS.indexOf(grain)),
    stepAt(anchor) {
      const { line, visit = 1, operation = 0 } = anchor === "end" ? { line: 0 } : anchor;
      const step = playback.stepAt(whole(line), whole(visit), whole(operation));
      return step < 0 ? null : step;
    },
    anchorOf: (step) => JSON.parse(playback.anchorOf(whole(step))),
    details: (box, step) => JSON.parse(playback.details(box, whole(step))),
    dispose: () => playback.delete(),
  };
}

export async function loadEngine(wasmBinary: Uint8Array): Promise<Engine> {
  const module = await createModule({ wasmBinary, locateFile: (name) => name });
  // On its way to UTF-8, half a surrogate pair would take the next character with it, be that a line's end.
  return {
    run: (source, maxSteps = 0) => wrap(new module.Playback(source.toWellFormed(), whole(maxSteps))),
    checkPointer: (source) => JSON.parse(module.checkPointer(source.toWellFormed())),
    standalone: (source) => module.standalone(source.toWellFormed()),
  };
}
