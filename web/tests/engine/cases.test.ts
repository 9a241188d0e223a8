import { describe, expect, test } from "vitest";
import { run } from "../../cli/index";
import { applyEdits } from "../../text/difference";
import { nativeReports } from "../support/native";
import { firstError, linesNamedBy, linesWarnedOf, readCases, verdictOf, wordsOf } from "../support/programs";

function withOffsets(source: string, { line, column, endLine, endColumn, text }) {
  const offsetOf = (line: number, column: number) =>
    source.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  return { from: offsetOf(line, column), to: offsetOf(endLine, endColumn), text };
}

const nativeReportOf = nativeReports();

describe.each(readCases())("$name", ({ path, source, verdict, leaks, line, stdout, ...marks }) => {
  const { guilty, causes, says, never, fixed, ifFixed } = marks;

  test("gives the recorded verdict and output in WebAssembly", async () => {
    const report = await run(source);
    expect(verdictOf(report), firstError(report)?.message).toBe(verdict);
    expect(report.stdout).toBe(stdout);
    if (leaks) expect(report.leaks).toHaveLength(Number(leaks));
    if (line && verdict !== "leak") expect(firstError(report)?.line).toBe(line);
    if (guilty) expect(linesWarnedOf(report)).toContain(guilty);
    if (causes.length > 0)
      expect(linesNamedBy(report.diagnostics).filter((named) => causes.includes(named))).not.toEqual([]);
    for (const pattern of says) expect(wordsOf(report)).toMatch(pattern);
    for (const pattern of never) expect(wordsOf(report)).not.toMatch(pattern);
  });

  if (fixed || ifFixed) {
    test("offers only the right fix, after which it runs clean", async () => {
      const { fix } = (await run(source, { fixes: true })).diagnostics.find((diagnostic) => diagnostic.fix) ?? {};
      expect(Boolean(fix || ifFixed)).toBe(true);
      if (!fix) return;
      const mended = applyEdits(
        source,
        fix.edits.map((edit) => withOffsets(source, edit)),
      );
      expect(mended.replace(/\/\/.*/g, "")).toMatch(fixed ?? ifFixed);
      expect((await run(mended)).status).toBe("ok");
    });
  }

  test("gives the same report natively, under sanitizers", async () => {
    const [native, report] = await Promise.all([nativeReportOf(path), run(source)]);
    expect(native).toEqual(report);
  });
});
