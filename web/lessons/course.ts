// Puts a site's lessons in order. Those of the menu come first; the others have no chapter, and open only by name.
import { cleanText } from "../text/encoding";
import type { Lesson } from "./lesson";

export const MENU_FILE = "course.txt";
const UNTITLED_CHAPTER = "Examples";
const LAST = [Number.MAX_SAFE_INTEGER, 0];

export interface MenuEntry {
  name: string;
  /** In the file. */
  line: number;
  chapter: string;
  position: [number, number];
}

/** One lesson's name on a line, with `# Title` lines for chapters. */
export function parseMenu(text: string): MenuEntry[] {
  const entries: MenuEntry[] = [];
  let chapter = UNTITLED_CHAPTER;
  cleanText(text)
    .split("\n")
    .forEach((written, index) => {
      const line = written.trim();
      if (line.startsWith("#")) chapter = line.replace(/^#+\s*/, "") || chapter;
      else if (line) {
        const last = entries.at(-1);
        const [major, minor] = last?.position ?? [0, 0];
        const position: MenuEntry["position"] = last?.chapter === chapter ? [major, minor + 1] : [major + 1, 1];
        entries.push({ name: line.replace(/\.cpp$|\/$/, ""), line: index + 1, chapter, position });
      }
    });
  return entries;
}

/** For a folder with no menu file: by each lesson's own `Chapter`. Those with no number come last, by name. */
export function byChapter(lessons: Lesson[]): Lesson[] {
  return lessons
    .map((lesson) => ({ ...lesson, chapter: lesson.chapter ?? UNTITLED_CHAPTER }))
    .sort((a, b) => {
      const [first, second] = [a.position ?? LAST, b.position ?? LAST];
      return first[0] - second[0] || first[1] - second[1] || a.name.localeCompare(b.name, "en", { numeric: true });
    });
}

/** One of the folder's `own` takes the place of a built-in lesson of its name. */
export function arrangeCourse(own: Lesson[], builtIn: Lesson[], menu?: MenuEntry[]): Lesson[] {
  const unlisted = new Map(
    [...builtIn, ...own].map(({ chapter: _, position: __, ...lesson }): [string, Lesson] => [lesson.name, lesson]),
  );
  const listed =
    menu?.flatMap(({ name, chapter, position }) => {
      const lesson = unlisted.get(name);
      return lesson ? { ...lesson, chapter, position } : [];
    }) ?? byChapter(own);
  for (const { name } of listed) unlisted.delete(name);
  return [...listed, ...unlisted.values()];
}
