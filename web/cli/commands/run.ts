import type { Command } from "commander";
import { shortLineName } from "../../engine/project.ts";
import type { Report, Run, StepSummary } from "../../engine/types.ts";
import { LimitError } from "../../project/limits.ts";
import { isCode } from "../../project/names.ts";
import { withRun } from "../engine.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { tryFixes, withFixes } from "../fixes.ts";
import { maxStepsOption } from "../input.ts";
import { formatReport, printable } from "../messages.ts";
import { inputOption, type ProjectOptions, readProject, takesProject } from "../project.ts";

const STEPS_AT_ONCE = 2000;
const DEEPEST_INDENT = 12;

/** In batches, as a long run's sentences would not fit in the engine's memory all at once. */
function* batchesOfSteps(run: Run, steps: number): Generator<StepSummary[]> {
  for (let first = 1; first <= steps; first += STEPS_AT_ONCE) {
    yield run.summaries(first, Math.min(STEPS_AT_ONCE, steps + 1 - first));
  }
}

function traceLine({ step, place, depth, sentence }: StepSummary, placeWidth: number): string {
  const indent = "  ".repeat(Math.min(depth, DEEPEST_INDENT));
  return `${String(step).padStart(4)}  ${shortLineName(place).padEnd(placeWidth)}  ${indent}${printable(sentence)}`;
}

const traceEntry = ({ step, kind, place, sentence }: StepSummary) => ({
  step,
  kind,
  file: place.file,
  line: place.line,
  sentence,
});

interface RunOptions extends ProjectOptions {
  json?: boolean;
  trace?: boolean;
  fixes?: boolean;
  maxSteps?: number;
}

/** For files that were too many or too large even to be read. */
const reportOfLimit = ({ message }: LimitError): Report => ({
  format: 1,
  status: "limit",
  stdout: "",
  stderr: "",
  steps: 0,
  diagnostics: [{ severity: "error", kind: "limit", message, line: 0, column: 0, from: 0, to: 0, notes: [] }],
  leaks: [],
  leakedFunctions: [],
  reachableObjects: 0,
  unfreedBlocks: 0,
});

async function runProgram(paths: string[], options: RunOptions) {
  const given = await readProject(paths, options).catch((error) => {
    if (options.json && error instanceof LimitError) console.log(JSON.stringify(reportOfLimit(error), null, 2));
    throw error;
  });
  const { project } = given;
  const placeWidth = Math.max(8, ...project.files.map(({ name }) => (isCode(name) ? `${name}:123`.length : 0)));
  await withRun(project, options.maxSteps, (run, engine) => {
    const report = run.report();
    const fixes = options.fixes ? tryFixes(engine, run, project, options.maxSteps) : undefined;
    const batches = batchesOfSteps(run, options.trace ? report.steps : 0);
    process.exitCode = EXIT_STATUS[report.status];
    if (options.json) {
      const trace = options.trace && Array.from(batches, (batch) => batch.map(traceEntry)).flat();
      console.log(JSON.stringify({ ...withFixes(report, fixes ?? [], project), trace }, null, 2));
      return;
    }
    for (const batch of batches) console.log(batch.map((step) => traceLine(step, placeWidth)).join("\n"));
    if (options.trace && report.stdout) console.log("\nOutput:");
    process.stdout.write(report.stdout);
    process.stderr.write(report.stderr);
    console.error(
      `${report.stdout || report.stderr || options.trace ? "\n" : ""}${formatReport(given, report, fixes)}`,
    );
  });
}

export function addRun(program: Command) {
  takesProject(program.command("run"))
    .description("run a program, and explain any leak or fault")
    .addOption(inputOption())
    .option("--json", "print the report as JSON")
    .option("--trace", "also print one sentence for each step")
    .option("--fixes", "try the fix that a message proposes, and show it as a diff")
    .addOption(maxStepsOption())
    .addHelpText("after", "\nExit status: 0 ok, 1 leak or fault, 2 compile error or wrong call, 3 limit.")
    .action(runProgram);
}
