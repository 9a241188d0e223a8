// A step with Predict on, which asks about the run with other options than the picture's.
import { projectOf } from "../../engine/project";
import { SnapshotReader } from "../../engine/snapshot-text";
import { createService } from "../../worker/service";
import { freshEngine } from "../support/engine";
import { javaLoop } from "./programs";
import { withSteps } from "./size";
import { figure, timeInTurns } from "./timing";

const STEPS = 160_000;

/** Gives an action that goes on by one line, asking the worker what the player asks. */
async function stepping(source: string, showRuntime: boolean, isPredicting: boolean) {
  const service = createService((await freshEngine()).engine);
  const program = { id: 1, project: projectOf(source) };
  const reader = new SnapshotReader();
  let step = STEPS / 2;
  return () => {
    const delta = reader.nextRequest();
    const target = { from: step, direction: 1, grain: "line" };
    step = reader.read(service.look(program, target, { showRuntime, grain: "line" }, delta).text, delta).step;
    if (isPredicting) service.nextLine(program, step);
  };
}

export async function measurePredict() {
  const source = await withSteps(javaLoop, STEPS);
  const [both, plain] = timeInTurns(1001, [await stepping(source, true, true), await stepping(source, true, false)]);
  return [
    {
      what: "A Predict step with Vtables on, in 160,000 steps",
      measured: `${figure(both)} ms; a plain step ${figure(plain)} ms: ${figure(both / plain)} times`,
      target: "2 times",
      holds: both / plain <= 2,
    },
  ];
}
