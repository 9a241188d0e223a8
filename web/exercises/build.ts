// Runs a test with a submission, in the first layout that compiles.
import { type ProjectFile, textOf, withReplaced } from "../engine/project";
import type { Engine, Project, Report, Run } from "../engine/types";
import { isInTests } from "../project/names";
import { layoutsOf } from "./layouts";
import type { Test } from "./tests";
import { firstError, wasNotRun } from "./verdict";

const MOST_CLASHES = 20;

export interface Built {
  project: Project;
  report: Report;
  /** If it compiled. Its taker disposes of it. */
  run?: Run;
}

/** How likely a compile error is to be the student's own, and not the layout's. */
function weightOf({ report }: Built): number {
  const { kind, file = "", from = 0 } = firstError(report) ?? {};
  if (kind === "redefinition") return 0;
  if (kind === "undefined") return 2;
  // The further the compiler came in the test, the more that saw of what it needs.
  return isInTests(file) ? 2 - 1 / (from + 1) : 3;
}

/** The name that both the test and the submission define, if that is what is wrong. */
function clashIn({ project, report }: Built): string | undefined {
  const error = firstError(report);
  if (error?.kind !== "redefinition" || ![error, ...error.notes].some(({ file = "" }) => isInTests(file))) return;
  return /^\w+$/.exec(textOf(project, error.file)?.slice(error.from, error.to) ?? "")?.[0];
}

function tryLayouts(engine: Engine, test: Test, submission: ProjectFile[]): Built {
  const failures: Built[] = [];
  for (const { projectWith, isLastResort } of layoutsOf(test, submission)) {
    if (isLastResort && failures.length > 0 && !failures.some(clashIn)) break;
    for (const clashes: string[] = []; clashes.length < MOST_CLASHES; ) {
      const project = projectWith(clashes);
      const run = engine.run(project);
      const built = { project, report: run.report() };
      if (!wasNotRun(built.report)) return { ...built, run };
      run.dispose();
      failures.push(built);
      const clash = clashIn(built);
      if (!clash || clashes.includes(clash)) break;
      clashes.push(clash);
    }
  }
  // A later layout links more, so what it leaves undefined is really missing.
  return failures.reduce((kept, next) =>
    weightOf(next) > weightOf(kept) || (weightOf(next) === 2 && weightOf(kept) === 2) ? next : kept,
  );
}

export function build(engine: Engine, test: Test, submission: ProjectFile[]): Built {
  const asWritten = tryLayouts(engine, test, submission);
  if (asWritten.run) return asWritten;
  // A snippet's statements are its `main`.
  const project = { files: submission, input: "" };
  const whole = engine.standalone(project);
  if (whole.length === 0) return asWritten;
  const asSnippet = tryLayouts(engine, test, withReplaced(project, whole).files);
  // Its lines have moved.
  return firstError(asSnippet.report)?.message === firstError(asWritten.report)?.message ? asWritten : asSnippet;
}
