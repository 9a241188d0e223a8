import type { Command } from "commander";
import type { PointerCheck, Scenario } from "../../engine/types.ts";
import { withEngine } from "../engine.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { formatDiagnostic, printable, wrap } from "../messages.ts";
import { type ProjectOptions, readProject, takesProject } from "../project.ts";

const MARKS = { passed: "passed", failed: "FAILED", "not-applicable": "n/a" };
const MARK_WIDTH = 8;

function formatScenario({ name, result, message }: Scenario): string {
  const heading = MARKS[result].padEnd(MARK_WIDTH) + name;
  return result === "passed" ? heading : `${heading}\n${wrap(message, " ".repeat(MARK_WIDTH + 2))}`;
}

function formatCheck({ pointer, scenarios }: PointerCheck): string {
  const count = (result: Scenario["result"]) => scenarios.filter((scenario) => scenario.result === result).length;
  const tally = `${count("passed")} passed, ${count("failed")} failed, ${count("not-applicable")} not applicable`;
  return printable([`Checking \`${pointer}\``, scenarios.map(formatScenario).join("\n"), tally].join("\n\n"));
}

async function checkProgram(paths: string[], options: ProjectOptions & { json?: boolean }) {
  const given = await readProject(paths, options);
  const result = await withEngine((engine) => engine.checkPointer(given.project));
  if (options.json) {
    console.log(JSON.stringify(result, null, 2));
  } else {
    if (result.pointer) console.log(formatCheck(result));
    if (result.problem) console.error(formatDiagnostic(given, result.problem));
  }

  const anyFailed = result.scenarios.some((scenario) => scenario.result === "failed");
  process.exitCode = EXIT_STATUS[anyFailed ? "fault" : result.problem ? "compile-error" : "ok"];
}

export function addCheck(program: Command) {
  takesProject(program.command("check"))
    .description("put a home-made counted pointer through a set of scenarios")
    .option("--json", "print the results as JSON, with each scenario's program")
    .addHelpText("after", "\nExit status: 0 passed, 1 some failed, 2 not fully checked or wrong call.")
    .action(checkProgram);
}
