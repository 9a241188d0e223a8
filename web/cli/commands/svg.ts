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
import { atOption, countersOption, FILE_HELP, maxStepsOption, readSource, themeOption, UsageError } from "../input.ts";
import { formatReport } from "../messages.ts";
import { forceOption, writeFiles } from "../output.ts";

interface SvgOptions {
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

async function drawFile(path: string, options: SvgOptions) {
  const file = await readSource(path);
  const svg = await withRun(file.text, options.maxSteps, (run) => {
    const report = run.report();
    if (report.status === "compile-error" || (report.status === "limit" && report.steps === 0)) {
      console.error(formatReport(file, report));
      process.exitCode = EXIT_STATUS[report.status];
      return null;
    }
    const { theme, counters: detail, collector: showReach, caption } = options;
    const view = { showRuntime: options.vtables };
    const snapshot = run.snapshot(chooseStep(run, options.at), view);
    return renderSvg(run.outline(view), snapshot, { theme, detail, showReach, caption });
  });
  if (svg === null) return;
  const figure = stamped(svg, "markup");
  if (options.output) await writeFiles([[options.output, figure]], options);
  else process.stdout.write(figure);
}

export function addSvg(program: Command) {
  program
    .command("svg")
    .description("draw the memory diagram of one moment")
    .argument("<file>", FILE_HELP)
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
    .action(drawFile);
}
