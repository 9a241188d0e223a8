// Ways to look at a project. None is ever changed in place.
import type { Anchor, Project } from "./types.ts";

export type ProjectFile = Project["files"][number];

/** One file with no name, and no input. */
export const projectOf = (source: string): Project => ({ files: [{ name: "", text: source }], input: "" });

export const textOf = ({ files }: Project, file = "") => files.find(({ name }) => name === file)?.text;

export const withTexts = (project: Project, textFor: (file: ProjectFile) => string): Project => ({
  ...project,
  files: project.files.map((file) => ({ name: file.name, text: textFor(file) })),
});

/** Those of some places or edits that lie in one file. */
export const inFile = <Spot extends { file?: string }>(spots: Spot[], name: string) =>
  spots.filter(({ file = "" }) => file === name);

/** Whether the engine builds it. */
export const isBuilt = (name: string) => /^$|^(?!tests\/).*\.(cpp|cc|cxx)$/.test(name);

/** The file that stands for the project: it gives the title, and is shown first. The engine decides what runs. */
export function leadFile({ files, main }: Project): ProjectFile {
  const built = files.filter(({ name }) => isBuilt(name));
  return (
    built.find(({ name }) => name === main) ??
    built.find(({ text }) => /^[ \t]*(\w+\s+)?main\s*\(/m.test(text)) ??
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
  const { name } = leadFile(project);
  return name ? { ...moment, file: name } : moment;
}
