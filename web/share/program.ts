// Programs that come from somewhere else than the link itself: an example, a file, an address.
import type { Lesson } from "../lessons/lesson";
import { decodeText, encodingProblem } from "./encoding";
import { MAX_SOURCE_BYTES } from "./packing";

export function findExample(lessons: Lesson[], name = ""): Lesson {
  const lesson = lessons.find((lesson) => lesson.name === name.replace(/\.cpp$/, ""));
  if (!lesson) throw new Error(`This playground has no example named “${name}”.`);
  return lesson;
}

export async function readProgramFile(file: Blob, name: string): Promise<string> {
  if (file.size > MAX_SOURCE_BYTES) throw new Error(`“${name}” is too large: the limit is 256 KiB.`);
  const text = decodeText(await file.arrayBuffer());
  const problem = encodingProblem(text);
  if (problem?.spoils === "everything") throw new Error(`“${name}” ${problem.message}`);
  return text;
}

export async function fetchProgram(url: string): Promise<string> {
  const response = await fetch(url).catch(() => {
    throw new Error(`“${url}” could not be fetched. It must be on this site, or on one that sends CORS headers.`);
  });
  if (!response.ok) throw new Error(`“${url}” could not be fetched: the server answered ${response.status}.`);
  return readProgramFile(await response.blob(), url);
}
