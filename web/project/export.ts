// A project as files for a real compiler, with the line that builds them; and the way back.
import { isBuilt, leadFile, type ProjectFile, textOf, withTexts } from "../engine/project";
import type { Project } from "../engine/types";
import { HEADERS } from "./headers";
import { baseName, includesOf, isCode, isHiddenTest, isInTests } from "./names";

/** It goes at the end, where it changes no `__LINE__`. */
const BUILD_LINE = /\n\/\/ Build and run: g\+\+ .* && \.\/program(?: < (\S+))?\n$/;

const forShell = (path: string) => (/^\w[\w./+-]*$/.test(path) ? path : `'./${path.replaceAll("'", "'\\''")}'`);
/** The engine finds a header by any ending of its path, so a compiler must look in every folder above it. */
const foldersAbove = (path: string) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** `java_lang.h` comes first, as it includes the other. */
function withOurHeaders(own: ProjectFile[]): ProjectFile[] {
  const files = [...own];
  for (const name of ["java_lang.h", "ptr.h"] as const) {
    const isNeeded = files.some(({ text }) => includesOf(text).includes(name));
    if (isNeeded && !files.some((file) => baseName(file.name) === name)) files.push({ name, text: HEADERS[name] });
  }
  return files;
}

function unusedInputName(project: Project): string {
  let name = "input.txt";
  while (project.files.some((file) => file.name.toLowerCase() === name || file.text.includes(name))) name = `_${name}`;
  return name;
}

/** `project` has no snippet, and `mains` are its files that have a `main`. A program that stays one file is `stem.cpp`. */
export function exportedFiles(whole: Project, mains: string[], stem: string): ProjectFile[] {
  const project = { ...whole, files: whole.files.filter(({ name }) => !isHiddenTest(name)) };
  const input = project.input ? [{ name: unusedInputName(project), text: project.input }] : [];
  const all = [...withOurHeaders(project.files), ...input];
  const nameOf = ({ name }: ProjectFile) => name || (all.length === 1 ? `${stem}.cpp` : "main.cpp");
  const lead = leadFile(project);
  // Such as the bodies of a template, which its header includes.
  const others = project.files.filter((file) => file === lead || !(mains.includes(file.name) || isInTests(file.name)));
  const included = new Set(others.flatMap(({ text }) => includesOf(text).map(baseName)));
  const isUnit = (name: string) => isBuilt(name) && !mains.includes(name) && !included.has(baseName(name));
  const built = project.files.filter((file) => file === lead || isUnit(file.name));
  const folders = new Set(
    all.filter(({ name }) => isCode(name) && !isBuilt(name)).flatMap(({ name }) => foldersAbove(name)),
  );
  const line = [
    "g++ -std=c++20 -I.",
    ...[...folders].map((folder) => `-I${forShell(folder)}`),
    ...built.map((file) => forShell(nameOf(file))),
    "-o program && ./program",
    ...input.map(({ name }) => `< ${name}`),
  ].join(" ");
  return all.map((file) => ({
    name: nameOf(file),
    text: file === lead ? `${file.text.replace(BUILD_LINE, "").trimEnd()}\n\n// Build and run: ${line}\n` : file.text,
  }));
}

/** An exported project gets back the input and the `main` that its build line names. */
export function asExported(project: Project): Project {
  const lead = project.files.find(({ text }) => BUILD_LINE.test(text));
  if (!lead) return project;
  const inputName = BUILD_LINE.exec(lead.text)?.[1];
  const input = inputName && textOf(project, inputName);
  const { files } = withTexts(project, ({ text }) => text.replace(BUILD_LINE, ""));
  if (!input) return { ...project, files, main: lead.name };
  return { files: files.filter(({ name }) => name !== inputName), main: lead.name, input, isInputOpen: false };
}
