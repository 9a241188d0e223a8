// The projects in which a test could take the place of a submission's `main`, the plainest first.
//
// The engine builds the test and takes out every other `main`. What is left open is how much of the submission the test
// is to see, and whether the file that had `main` is needed at all. It is left out if it can be, so that neither its
// mistakes nor its names and globals get in the test's way.
import { hasMain, isBuilt, type ProjectFile } from "../engine/project";
import type { Project } from "../engine/types";
import { baseName, includesOf, isCode, isTestProgram } from "../project/names";
import { stemOf, type Test } from "./tests";

/** It includes the files that the test is to see. */
const GLUE = "(submission).h";
const C_HEADER = /^(assert|ctype|errno|float|limits|math|std\w+|string|time)\.h$/;
export const definesPointer = ({ text }: ProjectFile) => /\b(class|struct)\s+Ptr\b/.test(text);
/** Ours serve, unless the submission defines what they do. */
const RUNTIME: Partial<Record<string, (file: ProjectFile) => boolean>> = {
  "ptr.h": definesPointer,
  "java_lang.h": ({ text }) => /\bstruct\s+__Object\s*\{/.test(text),
};

export interface Layout {
  /** The names in `clashes` are the test's own, so the submission's are changed. */
  projectWith(clashes: string[]): Project;
  /** The test would not see the submission's `Ptr`, for one, and might be content with ours. */
  isLastResort: boolean;
}

const including = (name: string) => `#include "${name}"\n`;
const pathFrom = (file: string, name: string) =>
  decodeURI(new URL(encodeURI(name), `file:/${encodeURI(file)}`).pathname).slice(1);
const isNamedBy = (name: string) => (file: ProjectFile) =>
  `/${file.name}`.endsWith(`/${name.replace(/^(\.+\/)+/, "")}`);
const isIncludedBy = (files: ProjectFile[], file: ProjectFile) =>
  files.some(({ text }) => includesOf(text).some((name) => isNamedBy(name)(file)));

/** Those of the test's helpers that `files` include, however indirectly, and all else that they include. */
function follow(files: ProjectFile[], { helpers }: Test) {
  const reached = new Set(files);
  const others: string[] = [];
  for (const file of reached) {
    for (const name of includesOf(file.text)) {
      const paths = [pathFrom(file.name, name), `tests/hidden/${name}`, `tests/${name}`];
      const [helper] = paths.flatMap((path) => helpers.filter((each) => each.name === path));
      if (helper) reached.add(helper);
      else if (file.text.includes(`"${name}"`)) others.push(name);
    }
  }
  return { helpers: helpers.filter((helper) => reached.has(helper)), others };
}

/** All that the instructor brings to the build. */
function filesOf(test: Test, submission: ProjectFile[]): ProjectFile[] {
  const headers = follow([test.file, ...submission], test).helpers;
  const hasHeader = ({ name }: ProjectFile) => headers.some((header) => header.name === `${stemOf(name)}.h`);
  const sources = test.helpers.filter((file) => isTestProgram(file.name) && hasHeader(file) && !headers.includes(file));
  const data = test.helpers.filter(({ name }) => !isCode(name));
  return [
    ...new Set([...follow([...headers, ...sources], test).helpers, ...data]),
    // The engine builds no other file in `tests/`, and a program opens files from the top.
    ...sources.map(({ name }) => ({ name: `(${baseName(name)}).cpp`, text: including(name) })),
    ...data.map(({ name, text }) => ({ name: name.replace(/^tests\/(hidden\/)?/, ""), text })).reverse(),
    test.file,
  ];
}

export function layoutsOf(test: Test, submission: ProjectFile[]): Layout[] {
  const given = filesOf(test, submission);
  const isShadowed = ({ name }: ProjectFile) =>
    given.some((file) => file !== test.file && baseName(file.name) === baseName(name));
  const own = submission.filter((file) => !isShadowed(file));
  const code = own.length === 1 ? own : own.filter(({ name }) => isCode(name));

  const { helpers, others } = follow([test.file], test);
  const isPresent = (name: string) => own.some(isNamedBy(name));
  const isWanted = (name: string) =>
    isCode(name) && !C_HEADER.test(name) && code.some((file) => RUNTIME[baseName(name)]?.(file) ?? true);
  const missing = new Set(others.filter((name) => !isPresent(name) && isWanted(name)));
  // A snippet and `java_lang.h` bring `ptr.h` without naming it.
  const implied =
    code.some((file) => definesPointer(file) && file.text.includes("namespace __rt")) && !isPresent("ptr.h")
      ? ["ptr.h"]
      : [];
  const seesSome = code.some((file) => isIncludedBy([test.file, ...helpers], file));
  const sharesHeader = helpers.some((helper) => isIncludedBy(code, helper)) && !code.some(definesPointer);
  const isSelfSufficient = missing.size === 0 && (seesSome || sharesHeader);

  const sources = code.filter(({ name }) => isBuilt(name));
  const mains = sources.filter((file) => hasMain(file) || file.name === "main.cpp");
  const drivers = mains.filter((file) => !isIncludedBy([...code, ...given], file));
  const headers = code.filter((file) => !sources.includes(file));
  const views = [
    headers.filter((file) => !isIncludedBy(headers, file)),
    ...mains.map((file) => [file]),
    sources.filter((file) => !mains.includes(file)),
  ].filter((view) => view.length > 0);

  const layout = (view: ProjectFile[], driver?: ProjectFile): Layout => ({
    isLastResort: view.length === 0 && !isSelfSufficient,
    projectWith(clashes) {
      const lines = [
        "#pragma once\n",
        ...clashes.map((name) => `#define ${name} ${name}_\n`),
        ...view.map(({ name }) => including(name)),
        ...clashes.map((name) => `#undef ${name}\n`),
      ];
      const glue = [
        { name: GLUE, text: lines.join("") },
        ...[...missing, ...implied].map((name) => ({ name: pathFrom("", name), text: including(GLUE) })),
      ];
      const kept = own.filter((file) => !drivers.includes(file) || file === driver || view.includes(file));
      const files = [...kept, ...(view.length > 0 ? glue : []), ...given];
      return {
        files: files.filter((file) => files.find(({ name }) => name === file.name) === file),
        main: test.file.name,
        preamble: view.length > 0 && missing.size === 0 ? GLUE : undefined,
        input: test.input,
      };
    },
  });
  return (isSelfSufficient ? [[], ...views] : [...views, []]).flatMap((view) => [
    layout(view),
    ...(view.some((file) => drivers.includes(file)) ? [] : drivers.map((driver) => layout(view, driver))),
  ]);
}
