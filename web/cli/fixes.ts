// Tries what a report's diagnostics propose.
import { textOf, withTexts } from "../engine/project.ts";
import type { Diagnostic, Edit, Engine, Fix, Project, Report, Run } from "../engine/types.ts";
import { cleanText } from "../text/encoding.ts";

/** Lines and columns count from 1, and the end is excluded. Columns are in UTF-16 units, after any byte order mark. */
export type ReportedEdit = Omit<Edit, "from" | "to">;
export type ReportedFix = Omit<Fix, "edits"> & { edits: ReportedEdit[] };
export type ReportWithFixes = Omit<Report, "diagnostics" | "typed"> & {
  diagnostics: (Diagnostic & { fix?: ReportedFix })[];
};

/** One for each diagnostic of `run`: null if it has none. Their offsets are into the `cleanText` of their files. */
export function tryFixes(engine: Engine, run: Run, project: Project, maxSteps?: number): (Fix | null)[] {
  const { diagnostics } = run.report();
  // Lines and columns are the same in the clean text, and no edit of that can part a CR from its LF.
  const clean = withTexts(project, ({ text }) => cleanText(text));
  const isClean = clean.files.every(({ text }, index) => text === project.files[index].text);
  const needsOwnRun = !isClean && diagnostics.some(({ hasProposal }) => hasProposal);
  const tried = needsOwnRun ? engine.run(clean, maxSteps) : run;
  const fixes = diagnostics.map(({ hasProposal }, index) => (hasProposal ? tried.fix(index) : null));
  if (needsOwnRun) tried.dispose();
  return fixes;
}

/** New lines end as their file's first line does. Where the input was read is only for the page to show. */
export function withFixes({ typed, ...report }: Report, fixes: (Fix | null)[], project: Project): ReportWithFixes {
  const lineEndOf = (file?: string) => /\r\n?|\n/.exec(textOf(project, file) ?? "")?.[0] ?? "\n";
  const reported = ({ from, to, ...edit }: Edit) => ({
    ...edit,
    text: edit.text.replaceAll("\n", lineEndOf(edit.file)),
  });
  const diagnostics = report.diagnostics.map((diagnostic, index) => {
    const fix = fixes[index];
    return fix ? { ...diagnostic, fix: { ...fix, edits: fix.edits.map(reported) } } : diagnostic;
  });
  return { ...report, diagnostics };
}
