import type { Command } from "commander";
import type { PointerCheck, Scenario } from "../../engine/types.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { check } from "../index.ts";
import { FILE_HELP, readSource } from "../input.ts";
import { formatDiagnostic, printable, wrap } from "../messages.ts";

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

async function checkFile(path: string, options: { json?: boolean }) {
  const file = await readSource(path);
  const result = await check(file.text);
  if (options.json) {
    console.log(JSON.stringify(result, null, 2));
  } else {
    if (result.pointer) console.log(formatCheck(result));
    if (result.problem) console.error(formatDiagnostic(file, result.problem));
  }

  const anyFailed = result.scenarios.some((scenario) => scenario.result === "failed");
  process.exitCode = EXIT_STATUS[anyFailed ? "fault" : result.problem ? "compile-error" : "ok"];
}

export function addCheck(program: Command) {
  program
    .command("check")
    .description("put a home-made counted pointer through a set of scenarios")
    .argument("<file>", FILE_HELP)
    .option("--json", "print the results as JSON, with each scenario's program")
    .addHelpText("after", "\nExit status: 0 passed, 1 some failed, 2 not fully checked or wrong call.")
    .action(checkFile);
}
