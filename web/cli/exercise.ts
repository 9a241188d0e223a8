// Reads an instructor's folder of tests, and the students' submissions.
import { lstat, readdir, stat } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { hasMain, isBuilt, type ProjectFile } from "../engine/project.ts";
import { readTests, stemOf, type Test, TestError } from "../exercises/tests.ts";
import { type Brought, byName, gather } from "../project/gather.ts";
import { LimitError, MOST_BYTES } from "../project/limits.ts";
import { isClutter, isCode, isInTests, isTestProgram, isZip, safePath } from "../project/names.ts";
import { decodeText, encodingProblem } from "../text/encoding.ts";
import { withCleanData } from "./engine.ts";
import { readBytes, readSource, UsageError } from "./input.ts";
import { printable } from "./messages.ts";
import { fileAt, filesIn, slashed, statOf } from "./project.ts";

/** Named as they are in a project: `tests/copy.cpp`. They are the instructor's own, so links are followed. */
async function testFilesIn(folder: string): Promise<ProjectFile[]> {
  const paths = (await readdir(folder, { recursive: true })).map(slashed).filter((path) => !isClutter(path));
  const programs = paths.filter((path) => isTestProgram(`tests/${path}`)).map(stemOf);
  const warn = (path: string, why: string) =>
    console.error(printable(`warning: ${join(folder, path)} is not used, as ${why}`));
  const files: ProjectFile[] = [];
  for (const path of paths) {
    const name = `tests/${path}`;
    if (!(await stat(join(folder, path))).isFile()) continue;
    const bytes = await readBytes(join(folder, path), MOST_BYTES);
    const text = decodeText(bytes);
    const problem = encodingProblem(text);
    const isBesideTest = /\.(in|out)$/.test(path) && programs.includes(stemOf(path));
    if (!isCode(name) && !isBesideTest && problem?.spoils === "everything") continue;
    if (bytes.length > MOST_BYTES) throw new TestError(name, "is larger than the limit of 1 MiB.");
    if (problem && (isBesideTest || problem.spoils === "everything")) throw new TestError(name, "is not UTF-8 text.");
    const isAstray =
      isBuilt(path) && !isTestProgram(name) && !path.startsWith("hidden/solution/") && hasMain({ name, text });
    if (isAstray) warn(path, "only the folder itself and hidden/ hold tests");
    if (path.endsWith(".out") && !isBesideTest) warn(path, `there is no ${stemOf(path)}.cpp`);
    files.push({ name, text });
  }
  return files;
}

export async function readTestFolder(folder: string): Promise<Test[]> {
  if (!(await statOf(folder))?.isDirectory()) throw new UsageError(`--tests: there is no folder ${folder}`);
  const files = await testFilesIn(folder);
  if (files.some(({ name }) => isTestProgram(name.slice("tests/".length)))) {
    throw new UsageError(`--tests: ${folder} is a whole exercise. Its tests are in ${join(folder, "tests")}`);
  }
  const tests = readTests(files);
  if (tests.length === 0) throw new UsageError(`--tests: ${folder} holds no .cpp file`);
  for (const { name } of tests.filter(({ expect }) => expect === "compile-error")) {
    console.error(printable(`warning: nobody can pass ${name}, since a test that does not compile fails`));
  }
  return tests;
}

async function loneFile(path: string): Promise<ProjectFile> {
  const { text } = await readSource(path);
  if (text.length > MOST_BYTES) throw new LimitError("source");
  // It will be named in an `#include`.
  return { name: safePath(basename(path)).replaceAll('"', "_").replace(/^-?$/, "submission.cpp"), text };
}

const isOwnTest = (path: string) => isInTests(path) || path.includes("/tests/");

const isArchive = (path: string) => /\.(zip|tar|gz|tgz|bz2|xz|7z|rar)$/i.test(path);

async function gathered(files: Iterable<Brought> | AsyncIterable<Brought>): Promise<ProjectFile[]> {
  const brought = [];
  for await (const file of files) if (!isOwnTest(file.path)) brought.push(file);
  if (brought.length === 0) return [];
  const own = (await gather(brought)).files.filter(({ name }) => !isOwnTest(name)).sort(byName);
  return own.some(({ name }) => isCode(name)) ? withCleanData({ files: own, input: "" }).files : [];
}

/** A file, a folder or a zip, without any tests of the student's own. Throws if its code may lie out of our reach. */
export async function readSubmission(path: string): Promise<ProjectFile[]> {
  if (!(await statOf(path))?.isDirectory()) {
    if (isZip(path)) return gathered([fileAt(dirname(path), basename(path))]);
    if (isArchive(path)) throw new UsageError("It is an archive, and only a zip can be read. Unpack it first.");
    return [await loneFile(path)];
  }
  const files = await gathered(filesIn(path));
  if (files.length > 0) return files;
  const passedOver = (await readdir(path, { recursive: true }))
    .filter((name) => !basename(name).startsWith(".") && (isArchive(name) || isCode(name)))
    .map((name) => join(path, name));
  const isOneZip = passedOver.length === 1 && isZip(passedOver[0]) && (await lstat(passedOver[0])).isFile();
  // Course systems give each student a folder, with whatever they uploaded in it.
  if (isOneZip) return readSubmission(passedOver[0]);
  if (passedOver.length > 0)
    throw new UsageError(`No C++ was read from it, but it holds ${relative(path, passedOver[0])}.`);
  return [];
}
