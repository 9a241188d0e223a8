// Programs that come from somewhere else than the link itself: an example, a file, an address.
import { type Lesson, lessonOf, notesOf } from "../lessons/lesson";
import { decodeText, encodingProblem } from "../text/encoding";
import type { Link } from "./link";
import { MAX_SOURCE_BYTES } from "./packing";

function findExample(lessons: Lesson[], name = ""): Lesson {
  const lesson = lessons.find((lesson) => lesson.name === name.replace(/\.cpp$/, ""));
  if (!lesson) throw new Error(`This playground has no example named “${name}”.`);
  return lesson;
}

/** The text that a link holds or names, and the lesson that goes with it. */
export function findProgram(lessons: Lesson[], link: Link): { source: string; lesson?: Lesson } {
  const { source, notes } = link;
  if (source === undefined) {
    const lesson = findExample(lessons, link.example);
    return { source: lesson.code, lesson };
  }
  const known = lessons.find(({ name, code }) => (link.lesson ? name === link.lesson : code === source));
  const hasOwnNotes = notes !== undefined && notes !== (known && notesOf(known));
  return { source, lesson: hasOwnNotes ? lessonOf("", source, notes) : known };
}

/** How a lesson is viewed where its link does not say. */
export function viewOf(lesson?: Lesson): Pick<Link, "collector" | "vtables" | "by"> {
  const tools = lesson?.tools ?? [];
  return {
    collector: tools.includes("collector") || undefined,
    vtables: tools.includes("vtables") || undefined,
    by: tools.includes("inside") ? "inside" : undefined,
  };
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
