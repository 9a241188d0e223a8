// `svg` and `handout`: what the page's Share saves, from files.
import type { Command } from "commander";
import { BLANKS, type Blank } from "../../diagram/blank.ts";
import { renderHandout } from "../../diagram/export/handout.tsx";
import { renderSvg } from "../../diagram/export/svg.tsx";
import type { Detail, PictureOptions } from "../../diagram/props.ts";
import type { Anchor, Run } from "../../engine/types.ts";
import { cleaned } from "../../project/changes.ts";
import { fullestStep } from "../../queries/fullest-step.ts";
import { handoutSteps } from "../../queries/handout-steps.ts";
import { formatAnchor } from "../../share/link.ts";
import { asLesson, viewOf } from "../../share/program.ts";
import { stamped } from "../../site/stamp.ts";
import { withRun } from "../engine.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import {
  atOption,
  countersOption,
  type Given,
  maxStepsOption,
  momentOption,
  namesAmong,
  themeOption,
  UsageError,
} from "../input.ts";
import { formatReport } from "../messages.ts";
import { forceOption, writeFiles } from "../output.ts";
import { anchorGiven, inputOption, type ProjectOptions, readProject, takesProject } from "../project.ts";

interface PaperOptions extends ProjectOptions {
  output?: string;
  force?: boolean;
  counters?: Detail;
  collector?: boolean;
  vtables?: boolean;
  maxSteps?: number;
}

type SvgOptions = PaperOptions & Pick<PictureOptions, "theme" | "caption" | "blank"> & { at?: Anchor };
type HandoutOptions = PaperOptions & { theme?: "light" | "print"; from?: Anchor; to?: Anchor };

function stepAt(run: Run, option: string, moment: Anchor): number {
  const step = run.stepAt(moment);
  if (step === null) throw new UsageError(`${option} ${formatAnchor(moment)}: that line never ran`);
  return step;
}

/** Writes what `draw` makes of the run, or says why there is no run. */
async function writeDrawing(given: Given, options: PaperOptions, draw: (run: Run) => string) {
  const markup = await withRun(given.project, options.maxSteps, (run) => {
    const report = run.report();
    if (report.status !== "compile-error" && (report.status !== "limit" || report.steps > 0)) return draw(run);
    console.error(formatReport(given, report));
    process.exitCode = EXIT_STATUS[report.status];
    return null;
  });
  if (markup === null) return;
  const text = stamped(markup, "markup");
  if (options.output) await writeFiles([[options.output, text]], options);
  else process.stdout.write(text);
}

async function writeFigure(paths: string[], options: SvgOptions) {
  const given = await readProject(paths, options);
  const at = anchorGiven(given, options.at);
  const { theme, counters: detail, collector: showReach, caption, blank } = options;
  const view = { showRuntime: options.vtables };
  await writeDrawing(given, options, (run) => {
    const { status, steps } = run.report();
    const step = at ? stepAt(run, "--at", at) : status === "ok" ? fullestStep(run) : steps;
    return renderSvg(run.outline(view), run.snapshot(step, view), { theme, detail, showReach, caption, blank });
  });
}

async function writeHandout(paths: string[], options: HandoutOptions) {
  const given = await readProject(paths, options);
  const [first, last] = [anchorGiven(given, options.from, "--from"), anchorGiven(given, options.to, "--to")];
  const { project, lesson } = asLesson(cleaned(given.project), given.name);
  const { collector: showReach, vtables: showRuntime, counters: detail, theme } = { ...viewOf(lesson), ...options };
  await writeDrawing(given, options, (run) => {
    const [from, to] = [first && stepAt(run, "--from", first), last && stepAt(run, "--to", last)];
    if (from && to && from > to) throw new UsageError("the moment of --from comes after that of --to");
    return renderHandout({
      ...handoutSteps(run, { showRuntime }, { from, to }),
      ...{ project, theme, detail, showReach },
      title: lesson.title || undefined,
      outline: run.outline({ showRuntime }),
      report: run.report(),
    });
  });
}

const blanks = (text: string, earlier: Blank[] = []) => [
  ...earlier,
  ...namesAmong(BLANKS, text, "It must be counts, arrows, or both with a comma between."),
];

function paperCommand(program: Command, name: string, themes: string[]): Command {
  return takesProject(program.command(name))
    .addOption(inputOption())
    .option("-o, --output <file>", "write to this file in place of standard output")
    .addOption(forceOption())
    .addOption(themeOption(themes))
    .addOption(countersOption())
    .option("--collector", "mark what a tracing collector would reach")
    .option("--vtables", "show vtables and class objects")
    .addOption(maxStepsOption());
}

export function addPaper(program: Command) {
  paperCommand(program, "svg", ["light", "dark", "print"])
    .description("draw the memory diagram of one moment")
    .addOption(atOption())
    .option("--caption", "write the step's sentence under the picture")
    .option("--blank <parts>", "leave these for a student to fill in: counts, arrows or counts,arrows", blanks)
    .addHelpText("after", "\nWithout --at, a leak or fault is drawn at the end, and a clean run at its fullest.")
    .action(writeFigure);
  paperCommand(program, "handout", ["light", "print"])
    .description("write the run as a page to print, with a picture for each change of ownership")
    .addOption(momentOption("--from", "the first moment to show"))
    .addOption(momentOption("--to", "the last"))
    .action(writeHandout);
}
