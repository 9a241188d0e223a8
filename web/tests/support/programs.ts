// The programs that state their own result: the case files and the lessons.
import { readdirSync, readFileSync } from "node:fs";
import { readExamples } from "../../lessons/folder";
import { parseCourse } from "../../lessons/lesson";
import { projectPath } from "./paths";

export const lessons = parseCourse(readExamples(projectPath("examples")));

/** Line 1 gives the verdict, `// here` marks the error's line, and the `.out` file beside it is the output. */
export function readCases() {
  const names = readdirSync(projectPath("cpp/tests/cases"), { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(".cpp"))
    .sort()
    .map((name) => {
      const path = projectPath(`cpp/tests/cases/${name}`);
      const source = readFileSync(path, "utf8");
      const [, verdict, leaks] = /^\/\/ expect: ([a-z-]+)(?: (\d+))?/.exec(source) ?? [];
      const line = source.split("\n").findIndex((text) => text.includes("// here")) + 1;
      return { name, path, source, verdict, leaks, line, stdout: readFileSync(path.replace(/cpp$/, "out"), "utf8") };
    });
}

export const firstError = (report) => report.diagnostics.find(({ severity }) => severity === "error");

/** The status, or the kind where that says more. */
export function verdictOf(report) {
  const kind = firstError(report)?.kind;
  return report.status === "fault" || kind === "unsupported" ? kind : report.status;
}
