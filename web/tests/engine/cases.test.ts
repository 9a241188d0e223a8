import { describe, expect, test } from "vitest";
import { run } from "../../cli/index";
import { applyEdits } from "../../text/difference";
import { nativeReports } from "../support/native";
import { firstError, placeOf, placesNamedBy, placesWarnedOf, readCases, verdictOf, wordsOf } from "../support/programs";

function withOffsets(source: string, { line, column, endLine, endColumn, text }) {
  const offsetOf = (line: number, column: number) =>
    source.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  return { from: offsetOf(line, column), to: offsetOf(endLine, endColumn), text };
}

const nativeReportOf = nativeReports();

describe.each(readCases())("$name", ({ path, project, verdict, leaks, here, stdout, ...marks }) => {
  const { guilty, causes, says, never, fixed, ifFixed } = marks;
  const runFiles = (files, fixes = false) => {
    const program = files[0].name
      ? { files: Object.fromEntries(files.map(({ name, text }) => [name, text])) }
      : files[0].text;
    return run(program, { input: project.input, fixes });
  };

  test("gives the recorded verdict and output in WebAssembly", async () => {
    const report = await runFiles(project.files);
    expect(verdictOf(report), firstError(report)?.message).toBe(verdict);
    expect(report.stdout).toBe(stdout);
    if (leaks) expect(report.leaks).toHaveLength(Number(leaks));
    if (here && verdict !== "leak") expect(placeOf(firstError(report))).toBe(here);
    if (guilty) expect(placesWarnedOf(report)).toContain(guilty);
    if (causes.length > 0)
      expect(placesNamedBy(report.diagnostics).filter((named) => causes.includes(named))).not.toEqual([]);
    for (const pattern of says) expect(wordsOf(report)).toMatch(pattern);
    for (const pattern of never) expect(wordsOf(report)).not.toMatch(pattern);
  });

  if (fixed || ifFixed) {
    test("offers only the right fix, after which it runs clean", async () => {
      const { fix } = (await runFiles(project.files, true)).diagnostics.find((diagnostic) => diagnostic.fix) ?? {};
      expect(Boolean(fix || ifFixed)).toBe(true);
      if (!fix) return;
      const mended = project.files.map(({ name, text }) => {
        const edits = fix.edits.filter(({ file = "" }) => file === name).map((edit) => withOffsets(text, edit));
        return { name, text: applyEdits(text, edits) };
      });
      expect(mended.map(({ text }) => text.replace(/\/\/.*/g, "")).join("")).toMatch(fixed ?? ifFixed);
      expect((await runFiles(mended)).status).toBe("ok");
    });
  }

  test("gives the same report natively, under sanitizers", async () => {
    const [native, report] = await Promise.all([nativeReportOf(path), runFiles(project.files)]);
    expect({ ...native, typed: undefined }).toEqual(report);
  });
});
