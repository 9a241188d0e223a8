// The programs that state their own result: the case files and the lessons.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readCourse } from "../../cli/course";
import { projectPath } from "./paths";

export const course = (await readCourse(projectPath("examples"))).lessons;

/** Those of one file. */
export const lessons = course.filter(({ project }) => !project);

/** A place as the tests compare it: `list.cpp:12`, or `:12` in a lone file. */
export const placeOf = ({ file = "", line }) => `${file}:${line}`;

const placesMarked = (files, mark: string): string[] =>
  files.flatMap(({ name, text }) =>
    text.split("\n").flatMap((line, index) => (line.includes(mark) ? [placeOf({ file: name, line: index + 1 })] : [])),
  );

const patternsAfter = (source: string, key: string) =>
  Array.from(source.matchAll(new RegExp(`^// ${key}: (.*)`, "gm")), ([, pattern]) => new RegExp(pattern, "i"));

const namesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();

function filesAt(path: string) {
  if (statSync(path).isFile()) return [{ name: "", text: readFileSync(path, "utf8") }];
  return namesIn(path)
    .filter((name) => statSync(`${path}/${name}`).isFile())
    .map((name) => ({ name, text: readFileSync(`${path}/${name}`, "utf8") }));
}

/** A file or a folder, with its output in the `.out` file beside it. docs/testing.md lists the marks in its text. */
export function readCases() {
  const folder = projectPath("cpp/tests/cases");
  return namesIn(folder)
    .filter((name) => name.endsWith(".out"))
    .map((name) => name.slice(0, -".out".length))
    .map((stem) => {
      const name = existsSync(`${folder}/${stem}.cpp`) ? `${stem}.cpp` : stem;
      const beside = (extension: string) => `${folder}/${stem}${extension}`;
      const path = `${folder}/${name}`;
      const files = filesAt(path);
      const source = files.map(({ text }) => text).join("");
      const [, verdict, leaks] = /^\/\/ expect: ([a-z-]+)(?: (\d+))?/m.exec(source) ?? [];
      return {
        name,
        path,
        project: { files, input: existsSync(beside(".in")) ? readFileSync(beside(".in"), "utf8") : "" },
        source,
        verdict,
        leaks,
        here: placesMarked(files, "// here")[0],
        guilty: placesMarked(files, "// guilty")[0],
        causes: placesMarked(files, "// cause"),
        fixed: patternsAfter(source, "fixed")[0],
        ifFixed: patternsAfter(source, "if fixed")[0],
        says: patternsAfter(source, "says"),
        never: patternsAfter(source, "never"),
        stdout: readFileSync(beside(".out"), "utf8"),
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

export const placesNamedBy = (diagnostics): string[] =>
  diagnostics.flatMap((diagnostic) => [diagnostic, ...diagnostic.notes].map(placeOf));

export const placesWarnedOf = (report) =>
  placesNamedBy(report.diagnostics.filter(({ severity }) => severity === "warning"));

export const wordsOf = (report): string =>
  report.diagnostics
    .flatMap(({ message, notes, advice }) => [message, ...notes.map((note) => note.message), advice])
    .join(" ");

/** The status, or the kind where that says more. */
export function verdictOf(report) {
  const kind = firstError(report)?.kind;
  return report.status === "fault" || kind === "unsupported" ? kind : report.status;
}

/** The cases whose control flow or layout is out of the ordinary, which no lesson and no generated program has. */
export const unusualCases = () =>
  readCases().filter(({ name }) => /^language\/(goto|statement-expression|variable-length|virtual-base)/.test(name));
