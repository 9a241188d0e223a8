import { cpus, loadavg } from "node:os";
import { measureCauses } from "./causes";
import { measureClicks } from "./clicks";
import { measureFrames } from "./frames";
import { measureMarking } from "./marking";
import { measureDownload, measureOpening } from "./opening";
import { measurePredict } from "./predict";
import { measureEdit, measureLoop, measureProject } from "./rivals";
import { measureJumps, measureScaling } from "./size";
import { measureSvg } from "./svg";

/** Each gives rows of `{ what, measured, target, holds }`. */
const PARTS = {
  edit: measureEdit,
  project: measureProject,
  loop: measureLoop,
  predict: measurePredict,
  causes: measureCauses,
  scaling: measureScaling,
  jumps: measureJumps,
  download: measureDownload,
  opening: measureOpening,
  frames: measureFrames,
  clicks: measureClicks,
  svg: measureSvg,
  marking: measureMarking,
};

export async function printTable(names: string[]) {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}\n`,
  );
  console.log("| What | Measured | Target | Holds |\n| --- | --- | --- | --- |");
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
    for (const { what, measured, target, holds } of await PARTS[name]()) {
      console.log(`| ${what} | ${measured} | ${target} | ${holds ? "yes" : "no"} |`);
    }
  }
}
