// Runs each mutant, and asks whether its verdict leads to the function that was broken.
import type { Diagnostic, Fix, Note, Report, Run } from "../../engine/types";
import { applyEdits } from "../../text/difference";
import { freshEngine } from "../support/engine";
import { firstError } from "../support/programs";
import { type Mutant, mutantsOf, type Program } from "./mutants";
import type { Range } from "./outline";

/** A mutant may take this many times the steps of the correct program, so that an endless loop is cheap. */
const STEP_ALLOWANCE = 3;

export const { withRun } = await freshEngine();

export interface TriedFix extends Fix {
  /** The mutant with this fix runs clean, and prints what the correct program does. */
  isRight: boolean;
}

export interface Judged {
  mutant: Mutant;
  report: Report;
  /** The fault is on the broken line, or the leak is reported there. */
  isOnBrokenLine: boolean;
  /** A crash on the broken line has no cause elsewhere, so it is counted apart. */
  outcome: "named" | "missed" | "apart";
  /** It is still named without the notes that lead to the step of an allocation. */
  isNamedWithoutCreation: boolean;
  /** How many lines the verdict names, the error's own among them. */
  lineCount: number;
  fixes: TriedFix[];
}

const holds = ({ first, last }: Range, line: number) => first <= line && line <= last;

export function scoreVerdict({ broken, guilty }: Mutant, report: Report, isCreation: (note: Note) => boolean) {
  const error: Diagnostic = firstError(report);
  const verdict = [error, ...report.diagnostics.filter(({ severity }) => severity === "warning")];
  const notes = verdict.flatMap((diagnostic) => diagnostic.notes);
  const linesWith = (some: Note[]) => [...verdict, ...some].map(({ line }) => line).filter((line) => line > 0);

  const isOnBrokenLine = holds(broken, error.line);
  const isApart = isOnBrokenLine && report.status === "fault";
  const isCause = (line: number) => holds(guilty, line) && (line !== error.line || isOnBrokenLine);
  const names = (some: Note[]) => !isApart && linesWith(some).some(isCause);
  return {
    isOnBrokenLine,
    outcome: isApart ? "apart" : names(notes) ? "named" : "missed",
    isNamedWithoutCreation: names(notes.filter((note) => !isCreation(note))),
    lineCount: new Set(linesWith(notes)).size,
  } as const;
}

const reportOf = (source: string, maxSteps?: number): Report => withRun(source, (run: Run) => run.report(), maxSteps);

/** Nothing, unless the mutant faults or leaks. */
function judge(mutant: Mutant, correct: Report): Judged[] {
  const maxSteps = correct.steps * STEP_ALLOWANCE;
  const tried = (fix: Fix): TriedFix => {
    const { status, stdout } = reportOf(applyEdits(mutant.source, fix.edits), maxSteps);
    return { ...fix, isRight: status === "ok" && stdout === correct.stdout };
  };
  const judgeRun = (run: Run) => {
    const report = run.report();
    if (!["fault", "leak"].includes(report.status) || report.limit) return [];
    const isCreation = ({ step }: Note) => step !== undefined && run.summaries(step, 1)[0]?.kind === "allocate";
    const fixes = report.diagnostics.flatMap(({ hasProposal }, index) => (hasProposal && run.fix(index)) || []);
    return [{ mutant, report, ...scoreVerdict(mutant, report, isCreation), fixes: fixes.map(tried) }];
  };
  return withRun(mutant.source, judgeRun, maxSteps);
}

export function judgeProgram(program: Program, mutants = mutantsOf(program)): Judged[] {
  const correct = reportOf(program.source);
  if (correct.status !== "ok" || correct.diagnostics.length > 0) throw new Error(`${program.name} does not run clean`);
  return mutants.flatMap((mutant) => judge(mutant, correct));
}

export function totalsOf(all: Judged[]) {
  const counted = all.filter(({ outcome }) => outcome !== "apart");
  const mean = (measure: (one: Judged) => number | boolean) =>
    counted.reduce((sum, one) => sum + Number(measure(one)), 0) / counted.length;
  const fixes = all.flatMap((one) => one.fixes);
  return {
    apart: all.length - counted.length,
    counted: counted.length,
    offBrokenLine: all.filter(({ isOnBrokenLine }) => !isOnBrokenLine).length,
    rate: mean(({ outcome }) => outcome === "named"),
    rateWithoutCreation: mean((one) => one.isNamedWithoutCreation),
    meanLines: mean((one) => one.lineCount),
    fixes: fixes.length,
    badFixes: fixes.filter(({ isRight }) => !isRight).length,
  };
}

export const hasBadFix = ({ fixes }: Judged) => fixes.some(({ isRight }) => !isRight);
