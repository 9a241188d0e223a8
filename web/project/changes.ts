// What the student can do to a project's files. Each gives a new project.
import { type ProjectFile, withTexts } from "../engine/project";
import type { Project } from "../engine/types";
import { cleanText } from "../text/encoding";
import { safePath } from "./names";

/** The engine takes this file for a snippet too. */
const NAME_OF_THE_FIRST = "main.cpp";

/** In the page a lone file has no name, so that nothing mentions one. */
function withFiles(project: Project, files: ProjectFile[], main = project.main): Project {
  if (files.length === 1) return { ...project, files: [{ name: "", text: files[0].text }], main: undefined };
  return { ...project, files, main: files.find(({ name }) => name === main)?.name };
}

/** As the page holds it. */
export function cleaned(project: Project): Project {
  const { files } = withTexts(project, ({ text }) => cleanText(text));
  return withFiles({ ...project, input: cleanText(project.input) }, files);
}

/** Each takes the place of a file of its name, if there is one. */
export function withAdded(project: Project, added: ProjectFile[]): Project {
  const texts = new Map([...project.files, ...added].map(({ name, text }) => [name || NAME_OF_THE_FIRST, text]));
  const files = Array.from(texts, ([name, text]) => ({ name, text }));
  return cleaned({ ...project, files });
}

/** Whether the project mentions one of these files, and has none of them. */
export function misses({ files }: Project, names: string[]): boolean {
  const isMentioned = (name: string) => files.some(({ text }) => text.includes(`"${name}"`));
  return names.some(isMentioned) && !files.some(({ name }) => names.includes(name || NAME_OF_THE_FIRST));
}

export function withRenamed(project: Project, from: string, to: string): Project {
  const files = project.files.map((file) => (file.name === from ? { ...file, name: to } : file));
  return withFiles(project, files, project.main === from ? to : project.main);
}

export function without(project: Project, deleted: string): Project {
  const files = project.files.filter(({ name }) => name !== deleted);
  return withFiles(project, files);
}

/** Why a file cannot have this name. Most students' systems do not tell letter case apart. */
export function nameProblem({ files }: Project, name: string, renamed?: string): string | undefined {
  if (name !== safePath(name)) return `“${name}” cannot be a file's name. Use one such as list.h or src/list.cpp.`;
  const others = files.filter((file) => file.name !== renamed).map((file) => file.name || NAME_OF_THE_FIRST);
  const folder = (path: string) => `${path.toLowerCase()}/`;
  const taken = others.find(
    (other) => folder(other).startsWith(folder(name)) || folder(name).startsWith(folder(other)),
  );
  return taken && `There is a file named “${taken}” already.`;
}
