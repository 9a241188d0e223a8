// Reads a folder of lessons, for `site` and for the build.
import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { interactive } from "../engine/project.ts";
import { arrangeCourse, MENU_FILE, type MenuEntry, parseMenu } from "../lessons/course.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { readMarkdown } from "../lessons/markdown.ts";
import { cleaned } from "../project/changes.ts";
import { isCode, isHiddenTest } from "../project/names.ts";
import { asLesson } from "../share/program.ts";
import { type Given, readSource, requireNoSecrets, requireReadable, UsageError } from "./input.ts";
import { readProject } from "./project.ts";

export interface LessonFile {
  /** As it was read, with its notes. */
  given: Given;
  lesson: Lesson;
}

export interface Course {
  /** All that a site of this folder opens, in order. */
  lessons: Lesson[];
  own: LessonFile[];
  menu?: MenuEntry[];
  /** Those with C++ in them that are no lesson. */
  otherFolders: string[];
}

async function readLesson(path: string, name: string): Promise<LessonFile> {
  const given = await readProject([path], {});
  requireNoSecrets(given);
  const files = given.project.files.filter((file) => !isHiddenTest(file.name));
  for (const file of files) if (isCode(file.name)) requireReadable(given.pathOf(file.name), file.text);
  const { project, lesson } = asLesson(cleaned({ ...interactive(""), files }), name, readMarkdown);
  return { given, lesson: project.files.length > 1 ? { ...lesson, project } : lesson };
}

async function readMenu(folder: string): Promise<MenuEntry[] | undefined> {
  const path = join(folder, MENU_FILE);
  if (!existsSync(path)) return undefined;
  const { text } = await readSource(path);
  if (text.includes("\ufffd")) throw new UsageError(`${path} is not UTF-8 text`);
  return parseMenu(text);
}

export async function readCourse(folder: string, builtIn: Lesson[] = []): Promise<Course> {
  if (!existsSync(folder)) throw new UsageError(`there is no folder ${folder}`);
  const menu = await readMenu(folder);
  // Any other folder may be the solutions.
  const isLessonFolder = (name: string) =>
    menu ? menu.some((entry) => entry.name === name) : existsSync(join(folder, name, "tests"));

  const own: LessonFile[] = [];
  const otherFolders: string[] = [];
  for (const name of (await readdir(folder)).sort().filter((name) => !name.startsWith("."))) {
    const path = join(folder, name);
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder ? isLessonFolder(name) : name.endsWith(".cpp"))
      own.push(await readLesson(path, basename(name, ".cpp")));
    else if (isFolder && (await readdir(path)).some(isCode)) otherFolders.push(name);
  }
  const ownLessons = own.map(({ lesson }) => lesson);
  return { lessons: arrangeCourse(ownLessons, builtIn, menu), own, menu, otherFolders };
}
