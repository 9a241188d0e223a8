// The programs that state their own result: the case files and the lessons.
import { readdirSync, readFileSync } from "node:fs";
import { readExamples } from "../../lessons/folder";
import { parseCourse } from "../../lessons/lesson";
import { projectPath } from "./paths";

export const lessons = parseCourse(readExamples(projectPath("examples")));

/** 0 if the source has no such mark. */
const lineMarked = (source: string, mark: string) => source.split("\n").findIndex((text) => text.includes(mark)) + 1;

const linesMarked = (source: string, mark: string) =>
  source.split("\n").flatMap((text, index) => (text.includes(mark) ? [index + 1] : []));

const patternsAfter = (source: string, key: string) =>
  Array.from(source.matchAll(new RegExp(`^// ${key}: (.*)`, "gm")), ([, pattern]) => new RegExp(pattern, "i"));

/** Line 1 gives the verdict, and the `.out` file beside it the output. docs/testing.md lists the other marks. */
export function readCases() {
  const names = readdirSync(projectPath("cpp/tests/cases"), { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(".cpp"))
    .sort()
    .map((name) => {
      const path = projectPath(`cpp/tests/cases/${name}`);
      const source = readFileSync(path, "utf8");
      const [, verdict, leaks] = /^\/\/ expect: ([a-z-]+)(?: (\d+))?/.exec(source) ?? [];
      return {
        name,
        path,
        source,
        verdict,
        leaks,
        line: lineMarked(source, "// here"),
        guilty: lineMarked(source, "// guilty"),
        causes: linesMarked(source, "// cause"),
        fixed: patternsAfter(source, "fixed")[0],
        ifFixed: patternsAfter(source, "if fixed")[0],
        says: patternsAfter(source, "says"),
        never: patternsAfter(source, "never"),
        stdout: readFileSync(path.replace(/cpp$/, "out"), "utf8"),
      };
    });
}

/** A pointer class once without each line that is marked `// without: SCENARIO`. */
export const brokenPointers = (source: string) =>
  Array.from(source.matchAll(/^.*\/\/ without: (.*)$/gm), ({ 0: line, 1: scenario, index }) => ({
    scenario,
    broken: source.slice(0, index) + source.slice(index + line.length),
  }));

export const firstError = (report) => report.diagnostics.find(({ severity }) => severity === "error");

export const linesNamedBy = (diagnostics): number[] =>
  diagnostics.flatMap((diagnostic) => [diagnostic, ...diagnostic.notes].map(({ line }) => line));

export const linesWarnedOf = (report) =>
  linesNamedBy(report.diagnostics.filter(({ severity }) => severity === "warning"));

export const wordsOf = (report): string =>
  report.diagnostics
    .flatMap(({ message, notes, advice }) => [message, ...notes.map((note) => note.message), advice])
    .join(" ");

/** The status, or the kind where that says more. */
export function verdictOf(report) {
  const kind = firstError(report)?.kind;
  return report.status === "fault" || kind === "unsupported" ? kind : report.status;
}
