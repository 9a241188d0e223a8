// Which lessons the student has done. Where storage is forbidden or full, that lasts as long as the page.
import { signal } from "@preact/signals";
import { pageUrl } from "../site/assets";

/** Each lesson has a key, so that two tabs never overwrite each other. Another site may share the origin and the name. */
const keyOf = (lesson: string) => `ptr-playground:done:${new URL(pageUrl()).pathname.replace(/[^/]*$/, "")}${lesson}`;

const unstored = new Set<string>();
const changes = signal(0);
const refresh = () => (changes.value = changes.peek() + 1);
addEventListener("storage", refresh);

export function isDone(lesson: string): boolean {
  changes.value;
  try {
    return unstored.has(lesson) || localStorage.getItem(keyOf(lesson)) !== null;
  } catch {
    return false;
  }
}

/** A lesson that came in a link has no name, and no place in the menu. */
export function markDone(lesson: string): void {
  if (!lesson) return;
  try {
    localStorage.setItem(keyOf(lesson), "1");
  } catch {
    unstored.add(lesson);
  }
  refresh();
}

export function forgetDone(lessons: string[]): void {
  unstored.clear();
  try {
    for (const lesson of lessons) localStorage.removeItem(keyOf(lesson));
  } catch {
    // Then nothing was stored.
  }
  refresh();
}
