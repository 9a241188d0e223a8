// Programs that come from somewhere else than the link itself: an example, a file, an address.
import type { Lesson } from "../lessons/lesson";
import { MAX_SOURCE_BYTES } from "./packing";

export function findExample(lessons: Lesson[], name = ""): Lesson {
  const lesson = lessons.find((lesson) => lesson.name === name.replace(/\.cpp$/, ""));
  if (!lesson) throw new Error(`This playground has no example named “${name}”.`);
  return lesson;
}

export async function readProgramFile(file: Blob, name: string): Promise<string> {
  if (file.size > MAX_SOURCE_BYTES) throw new Error(`“${name}” is too large: the limit is 256 KiB.`);
  const text = await file.text();
  if (text.includes("\0")) throw new Error(`“${name}” is not UTF-8 text. If it is a program, save it as UTF-8.`);
  return text;
}

export async function fetchProgram(url: string): Promise<string> {
  const response = await fetch(url).catch(() => {
    throw new Error(`“${url}” could not be fetched. It must be on this site, or on one that sends CORS headers.`);
  });
  if (!response.ok) throw new Error(`“${url}” could not be fetched: the server answered ${response.status}.`);
  return readProgramFile(await response.blob(), url);
}
