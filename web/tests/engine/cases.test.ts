import { describe, expect, test } from "vitest";
import { run } from "../../cli/index";
import { nativeEngine } from "../support/paths";
import { execute } from "../support/process";
import { firstError, linesWarnedOf, readCases, verdictOf, wordsOf } from "../support/programs";

describe.each(readCases())("$name", ({ path, source, verdict, leaks, line, guilty, says, never, stdout }) => {
  test("gives the recorded verdict and output in WebAssembly", async () => {
    const report = await run(source);
    expect(verdictOf(report), firstError(report)?.message).toBe(verdict);
    expect(report.stdout).toBe(stdout);
    if (leaks) expect(report.leaks).toHaveLength(Number(leaks));
    if (line && verdict !== "leak") expect(firstError(report)?.line).toBe(line);
    if (guilty) expect(linesWarnedOf(report)).toContain(guilty);
    for (const pattern of says) expect(wordsOf(report)).toMatch(pattern);
    for (const pattern of never) expect(wordsOf(report)).not.toMatch(pattern);
  });

  test("gives the same report natively, under sanitizers", async () => {
    const [native, report] = await Promise.all([execute(nativeEngine, [path, "--json"]), run(source)]);
    expect(native.stderr).toBe("");
    expect(JSON.parse(native.stdout)).toEqual(report);
  });
});
