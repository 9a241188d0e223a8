import { type Command, Option } from "commander";
import type { PointerCheck, Scenario } from "../../engine/types.ts";
import { withEngine } from "../engine.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { UsageError } from "../input.ts";
import { formatDiagnostic, printable, wrap } from "../messages.ts";
import { inputOption, type ProjectOptions, readProject, takesProject } from "../project.ts";
import { FORMATS, type Format, markSubmissions } from "./mark.ts";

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

function check(paths: string[], options: ProjectOptions & { json?: boolean; tests?: string; format?: Format }) {
  const { tests, format = options.json ? "json" : "text" } = options;
  if (tests !== undefined) return markSubmissions(paths, tests, format);
  if (format !== "text" && format !== "json") throw new UsageError(`--format ${format} needs --tests`);
  return checkProgram(paths, { ...options, json: format === "json" });
}

export function addCheck(program: Command) {
  takesProject(program.command("check"))
    .description("put a counted pointer, or a class that owns memory, through a set of scenarios")
    .addOption(inputOption().conflicts("tests"))
    .option("--json", "print the results as JSON, with each scenario's program")
    .addOption(
      new Option("--tests <dir>", "mark each file, folder or zip as a submission, with these tests").conflicts("main"),
    )
    .addOption(new Option("--format <format>", "how to print the marks (default: text)").choices(FORMATS))
    .addHelpText("after", "\nExit status: 0 passed, 1 some failed, 2 not fully checked or wrong call.")
    .action(check);
}
