import type { Command } from "commander";
import type { Run, StepSummary } from "../../engine/types.ts";
import { withRun } from "../engine.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { tryFixes, withFixes } from "../fixes.ts";
import { FILE_HELP, maxStepsOption, readSource } from "../input.ts";
import { formatReport, printable } from "../messages.ts";

const STEPS_AT_ONCE = 2000;
const DEEPEST_INDENT = 12;

/** In batches, as a long run's sentences would not fit in the engine's memory all at once. */
function* batchesOfSteps(run: Run, steps: number): Generator<StepSummary[]> {
  for (let first = 1; first <= steps; first += STEPS_AT_ONCE) {
    yield run.summaries(first, Math.min(STEPS_AT_ONCE, steps + 1 - first));
  }
}

function traceLine({ step, place, depth, sentence }: StepSummary): string {
  const indent = "  ".repeat(Math.min(depth, DEEPEST_INDENT));
  return `${String(step).padStart(4)}  ${`line ${place.line}`.padEnd(8)}  ${indent}${printable(sentence)}`;
}

const traceEntry = ({ step, kind, place, sentence }: StepSummary) => ({ step, kind, line: place.line, sentence });

async function runFile(path: string, options: { json?: boolean; trace?: boolean; fixes?: boolean; maxSteps?: number }) {
  const file = await readSource(path);
  await withRun(file.text, options.maxSteps, (run, engine) => {
    const report = run.report();
    const fixes = options.fixes ? tryFixes(engine, run, file.text, options.maxSteps) : undefined;
    const batches = batchesOfSteps(run, options.trace ? report.steps : 0);
    process.exitCode = EXIT_STATUS[report.status];
    if (options.json) {
      const trace = options.trace && Array.from(batches, (batch) => batch.map(traceEntry)).flat();
      console.log(JSON.stringify({ ...withFixes(report, fixes ?? [], file.text), trace }, null, 2));
      return;
    }
    for (const batch of batches) console.log(batch.map(traceLine).join("\n"));
    if (options.trace && report.stdout) console.log("\nOutput:");
    process.stdout.write(report.stdout);
    process.stderr.write(report.stderr);
    console.error(`${report.stdout || report.stderr || options.trace ? "\n" : ""}${formatReport(file, report, fixes)}`);
  });
}

export function addRun(program: Command) {
  program
    .command("run")
    .description("run a program, and explain any leak or fault")
    .argument("<file>", FILE_HELP)
    .option("--json", "print the report as JSON")
    .option("--trace", "also print one sentence for each step")
    .option("--fixes", "try the fix that a message proposes, and show it as a diff")
    .addOption(maxStepsOption())
    .addHelpText("after", "\nExit status: 0 ok, 1 leak or fault, 2 compile error or wrong call, 3 limit.")
    .action(runFile);
}
