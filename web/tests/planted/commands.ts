import { writeFileSync } from "node:fs";
import { Command, Option } from "commander";
import { formatReport } from "../../cli/messages";
import { applyEdits } from "../../text/difference";
import { Random } from "../differential/generator/random";
import { firstError } from "../support/programs";
import { hasBadFix, type Judged, judgeProgram, totalsOf } from "./judge";
import { type Mutant, mutantsOf, readSet, SETS } from "./mutants";

export const planted = new Command("npm run planted --")
  .addOption(new Option("--set <set>", "the programs to break").choices(SETS).default(SETS[0]))
  .option("--only <pattern>", "only the mutants whose id matches", "");

function judgeAll(isWanted = ({ id }: Mutant) => new RegExp(planted.opts().only).test(id)) {
  return readSet(planted.opts().set).flatMap((program) => {
    const mutants = mutantsOf(program).filter(isWanted);
    return mutants.length > 0 ? judgeProgram(program, mutants) : [];
  });
}

function mutantCalled(id: string) {
  const mutants = readSet(planted.opts().set).flatMap(mutantsOf);
  return mutants.find((mutant) => mutant.id === id) ?? planted.error(`There is no mutant ${id}.`);
}

function printTable(heading: string, all: Judged[], groupOf: (mutant: Mutant) => string) {
  const percent = (rate: number) => `${(rate * 100).toFixed(1)}%`;
  const row = (name: string, some: Judged[]) => {
    const { apart, counted, offBrokenLine, rate, rateWithoutCreation, meanLines, fixes, badFixes } = totalsOf(some);
    const means = counted > 0 ? [percent(rate), percent(rateWithoutCreation), meanLines.toFixed(1)] : ["", "", ""];
    return [name, apart, counted, offBrokenLine, ...means, fixes, badFixes].map(String);
  };
  const groups = [...new Set(all.map(({ mutant }) => groupOf(mutant)))].sort();
  const membersOf = (group: string) => all.filter(({ mutant }) => groupOf(mutant) === group);
  const rows = [
    [heading, "Apart", "Counted", "Off the line", "Named", "Without creation", "Lines", "Fixes", "Bad fixes"],
    ...groups.map((group) => row(group, membersOf(group))),
    row("All", all),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  const padded = (cell: string, column: number) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]));
  console.log(`${rows.map((cells) => cells.map(padded).join("  ")).join("\n")}\n`);
}

/** The lines that differ. */
function difference(before: string, after: string) {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const marked = (sign: string, lines: string[], others: string[]) => {
    const isKept = (text: string, index: number) =>
      text === others[index] || (old.length !== now.length && text === others.at(index - lines.length));
    return lines.flatMap((text, index) => (isKept(text, index) ? [] : `${sign} ${index + 1} | ${text}`));
  };
  return [...marked("-", old, now), ...marked("+", now, old)].join("\n");
}

function printInFull({ mutant, report, outcome, fixes }: Judged) {
  const { id, program, source, guilty } = mutant;
  console.log(`=== ${id}: ${outcome}; lines ${guilty.first} to ${guilty.last} are guilty`);
  console.log(`${difference(program.source, source)}\n`);
  console.log(formatReport({ path: `${program.name}.cpp`, name: program.name, text: source }, report));
  for (const { title, edits, outcome, isRight } of fixes) {
    console.log(
      `${isRight ? "Right" : "BAD"} fix: ${title}\n${difference(source, applyEdits(source, edits))}\n${outcome}\n`,
    );
  }
}

function printBriefly({ mutant: { id, source, program, broken }, report }: Judged) {
  const [before, after] = [program.source, source].map((text) => text.split("\n")[broken.first - 1].trim());
  const { kind, line } = firstError(report);
  console.log(`${id}  ${kind} at ${line}  ${before}  =>  ${after}`);
}

const listing = (name: string, description: string, isListed: (one: Judged) => boolean) =>
  planted
    .command(name)
    .description(description)
    .option("--full", "with their messages")
    .action(({ full }) =>
      judgeAll()
        .filter(isListed)
        .forEach(full ? printInFull : printBriefly),
    );

planted
  .command("table", { isDefault: true })
  .description("the rates, by program and by rule")
  .action(() => {
    const all = judgeAll();
    printTable("Program", all, ({ program }) => program.name);
    printTable("Rule", all, ({ rule }) => rule);
  });

listing("list", "the mutants that fault or leak", () => true);
listing("misses", "those whose verdict names no line of the broken function", ({ outcome }) => outcome === "missed");
listing("bad-fixes", "those with a fix that does not bring back the correct output", hasBadFix);

planted
  .command("show <id...>")
  .description("the mutation, the whole message and any fix")
  .action((ids: string[]) => {
    for (const mutant of ids.map(mutantCalled)) {
      const [judged] = judgeProgram(mutant.program, [mutant]);
      printInFull(judged ?? planted.error(`${mutant.id} neither faults nor leaks.`));
    }
  });

planted
  .command("write <id> <file>")
  .description("save a mutant")
  .action((id, file) => writeFileSync(file, mutantCalled(id).source));

planted
  .command("sample <count> [seed]")
  .description("show mutants picked at random")
  .action((count, seed = 1) =>
    new Random(Number(seed)).shuffled(judgeAll()).slice(0, Number(count)).forEach(printInFull),
  );
