// Reads an exercise's tests: the programs in `tests/` and `tests/hidden/`, their marks, and what lies beside them.
import type { ProjectFile } from "../engine/project";
import { ProjectError } from "../project/limits";
import { baseName, includesOf, isHiddenTest, isInTests, isTestProgram } from "../project/names";
import { cleanText } from "../text/encoding";
import { canBeExpected } from "./verdict";

export interface Test {
  /** `copy`, or `hidden/copy`. */
  name: string;
  file: ProjectFile;
  /** Its first comment that is no mark. */
  description: string;
  isHidden: boolean;
  expect: string;
  points: number;
  input: string;
  /** Without it, any output will do. */
  output?: string;
  /** The headers and data that it may use. No other test is among them, and no expected output. */
  helpers: ProjectFile[];
}

/** A mistake of the instructor's, for which no student is to lose a point. */
export class TestError extends ProjectError {
  constructor(
    readonly file: string,
    readonly problem: string,
  ) {
    super(`${file} ${problem}`);
  }
}

export const stemOf = (name: string) => name.replace(/\.\w+$/, "");

function markOf({ name, text }: ProjectFile, key: string): string | undefined {
  const found = text.matchAll(new RegExp(`^\\s*(?://.*)?// *${key} *:(.*?)(//|$)`.replaceAll(" ", "[^\\S\\n]"), "gim"));
  const [value, other] = new Set(Array.from(found, ([, written]) => written.trim().replace(/\s+/g, " ")));
  if (other !== undefined) throw new TestError(name, `has two marks \`// ${key}:\`.`);
  return value;
}

function marksOf(file: ProjectFile) {
  const [expect, points] = [markOf(file, "expect") ?? "ok", markOf(file, "points") ?? "1"];
  if (!canBeExpected(expect) && expect !== "compile-error") {
    const known = "`ok`, `leak`, `leak 2`, `exit 1`, or a kind of fault such as `use-after-free`";
    throw new TestError(file.name, `expects “${expect}”, which no test can pass with. Write ${known}.`);
  }
  if (!/^(\d{1,6}(\.\d+)?|\.\d+)$/.test(points)) {
    throw new TestError(file.name, `is worth “${points}” points. Write a number such as 2 or 0.5.`);
  }
  return { expect, points: Number(points) };
}

/** Takes a whole project's files. The visible tests come first, each kind in the order of their names. */
export function readTests(all: ProjectFile[]): Test[] {
  const files = all
    .filter(({ name }) => isInTests(name) && !name.startsWith("tests/hidden/solution/"))
    .map(({ name, text }) => ({ name, text: cleanText(text) }))
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  const beside = ({ name }: ProjectFile, ending: string) => files.find((file) => file.name === stemOf(name) + ending);

  const included = files.flatMap(({ text }) => includesOf(text)).filter((name) => !name.includes("../"));
  const isHelper = (file: ProjectFile) =>
    !/\bmain\s*\(/.test(file.text) && (included.includes(baseName(file.name)) || beside(file, ".h"));
  const programs = files.filter((file) => isTestProgram(file.name) && !isHelper(file));
  const inputs = programs.map((file) => beside(file, ".in"));
  const helpers = files.filter((file) => ![...programs, ...inputs].includes(file) && !file.name.endsWith(".out"));

  const tests = programs.map((file) => {
    const isHidden = isHiddenTest(file.name);
    return {
      name: stemOf(file.name).slice("tests/".length),
      file,
      description: /^\/\/(?!\s*(?:expect|points)\s*:) *(.*\w.*)/im.exec(file.text)?.[1] ?? "",
      isHidden,
      ...marksOf(file),
      input: beside(file, ".in")?.text ?? "",
      output: beside(file, ".out")?.text,
      helpers: helpers.filter(({ name }) => isHidden || !isHiddenTest(name)),
    };
  });
  return tests.sort((one, other) => Number(one.isHidden) - Number(other.isHidden));
}
