// Ways to look at a project. None is ever changed in place.
import type { Anchor, Project } from "./types.ts";

export type ProjectFile = Project["files"][number];

export interface Line {
  file?: string;
  line: number;
}

export const lineIn = (file: string | undefined, line: number): Line => (file ? { file, line } : { line });

/** One file with no name, and no input. */
export const projectOf = (source: string): Project => ({ files: [{ name: "", text: source }], input: "" });

/** A text as the page runs it: it asks for whatever input it reads. */
export const interactive = (source: string): Project => ({ ...projectOf(source), isInputOpen: true });

export const hasInput = ({ input, isInputOpen }: Project) => input !== "" || !isInputOpen;

/** Whether one text is all there is to it. */
export const isPlain = (project: Project) => project.files.length === 1 && !hasInput(project);

export const isSame = (one?: Project, other?: Project) =>
  one !== undefined &&
  one.files.length === other?.files.length &&
  one.files.every(({ name, text }, index) => name === other.files[index].name && text === other.files[index].text) &&
  one.main === other.main &&
  one.input === other.input &&
  !one.isInputOpen === !other.isInputOpen;

export const textOf = ({ files }: Project, file = "") => files.find(({ name }) => name === file)?.text;

export const withTexts = (project: Project, textFor: (file: ProjectFile) => string): Project => ({
  ...project,
  files: project.files.map((file) => ({ name: file.name, text: textFor(file) })),
});

/** With `replaced` in place of the files of their names. */
export const withReplaced = (project: Project, replaced: ProjectFile[]) =>
  withTexts(project, (file) => (replaced.find(({ name }) => name === file.name) ?? file).text);

/** Those of some places or edits that lie in one file. */
export const inFile = <Spot extends { file?: string }>(spots: Spot[], name: string) =>
  spots.filter(({ file = "" }) => file === name);

/** Whether the engine builds it. */
export const isBuilt = (name: string) => /^$|^(?!tests\/).*\.(cpp|cc|cxx)$/.test(name);

/** Only a guess, from the look of the text. */
export const hasMain = ({ text }: ProjectFile) => /^[ \t]*(\w+\s+)?main\s*\(/m.test(text);

/** The file that stands for the project: it gives the title, and is shown first. The engine decides what runs. */
export function leadFile({ files, main }: Project): ProjectFile {
  if (files.length === 1) return files[0];
  const built = files.filter(({ name }) => isBuilt(name));
  return (
    built.find(({ name }) => name === main) ??
    built.find(hasMain) ??
    built.find(({ name }) => name === "main.cpp") ??
    built.at(0) ??
    files[0]
  );
}

export const sourceOf = (project: Project) => leadFile(project).text;

/** A line with no file is one of the lead file's, and a lone file goes by any name. */
export function anchorIn(project: Project, anchor: Anchor): Anchor {
  if (anchor === "end" || (anchor.file && project.files.length > 1)) return anchor;
  const { file: _, ...moment } = anchor;
  return { ...moment, ...lineIn(leadFile(project).name, moment.line) };
}

/** For the middle of a sentence: "line 12", or "line 12 of list.cpp". */
export const lineName = ({ file, line }: Line) => `line ${line}${file ? ` of ${file}` : ""}`;

/** For a label: "line 12", or "list.cpp:12". */
export const shortLineName = ({ file, line }: Line) => (file ? `${file}:${line}` : `line ${line}`);

/** For the start of a sentence. */
export const lineTitle = (line: Line) => `L${lineName(line).slice(1)}`;
