import type { Command } from "commander";
import { renderSvg } from "../../diagram/export/svg.tsx";
import type { Detail } from "../../diagram/props.ts";
import type { Anchor, Run } from "../../engine/types.ts";
import { fullestStep } from "../../queries/fullest-step.ts";
import { formatAnchor } from "../../share/link.ts";
import { stamped } from "../../site/stamp.ts";
import type { Theme } from "../../ui/palette.ts";
import { withRun } from "../engine.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { atOption, countersOption, maxStepsOption, themeOption, UsageError } from "../input.ts";
import { formatReport } from "../messages.ts";
import { forceOption, writeFiles } from "../output.ts";
import { anchorGiven, inputOption, type ProjectOptions, readProject, takesProject } from "../project.ts";

interface SvgOptions extends ProjectOptions {
  at?: Anchor;
  output?: string;
  force?: boolean;
  theme?: Theme;
  counters?: Detail;
  collector?: boolean;
  vtables?: boolean;
  caption?: boolean;
  maxSteps?: number;
}

function chooseStep(run: Run, at: Anchor | undefined): number {
  if (!at) return run.report().status === "ok" ? fullestStep(run) : run.report().steps;
  const step = run.stepAt(at);
  if (step === null) throw new UsageError(`--at ${formatAnchor(at)}: that line never ran`);
  return step;
}

async function drawProgram(paths: string[], options: SvgOptions) {
  const given = await readProject(paths, options);
  const at = anchorGiven(given, options.at);
  const svg = await withRun(given.project, options.maxSteps, (run) => {
    const report = run.report();
    if (report.status === "compile-error" || (report.status === "limit" && report.steps === 0)) {
      console.error(formatReport(given, report));
      process.exitCode = EXIT_STATUS[report.status];
      return null;
    }
    const { theme, counters: detail, collector: showReach, caption } = options;
    const view = { showRuntime: options.vtables };
    const snapshot = run.snapshot(chooseStep(run, at), view);
    return renderSvg(run.outline(view), snapshot, { theme, detail, showReach, caption });
  });
  if (svg === null) return;
  const figure = stamped(svg, "markup");
  if (options.output) await writeFiles([[options.output, figure]], options);
  else process.stdout.write(figure);
}

export function addSvg(program: Command) {
  takesProject(program.command("svg"))
    .description("draw the memory diagram of one moment")
    .addOption(inputOption())
    .addOption(atOption())
    .option("-o, --output <file>", "write to this file in place of standard output")
    .addOption(forceOption())
    .option("--caption", "write the step's sentence under the picture")
    .addOption(themeOption())
    .addOption(countersOption())
    .option("--collector", "mark what a tracing collector would reach")
    .option("--vtables", "show vtables and class objects")
    .addOption(maxStepsOption())
    .addHelpText("after", "\nWithout --at, a leak or fault is drawn at the end, and a clean run at its fullest.")
    .action(drawProgram);
}
