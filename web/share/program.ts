// Programs that come from somewhere else than the link itself: an example, a file, an address.
import { leadFile, sourceOf, withReplaced } from "../engine/project";
import type { Project } from "../engine/types";
import { type Lesson, lessonOf, notesOf, parseLesson, projectOfLesson } from "../lessons/lesson";
import type { Paragraphs } from "../lessons/paragraphs";
import { baseName } from "../project/names";
import { readProject } from "../project/picked";
import type { Link } from "./link";

function findExample(lessons: Lesson[], name = ""): Lesson {
  const lesson = lessons.find((lesson) => lesson.name === name.replace(/\.cpp$/, ""));
  if (!lesson) throw new Error(`This playground has no example named “${name}”.`);
  return lesson;
}

export interface Found {
  project: Project;
  lesson?: Lesson;
}

/** The project that a link holds or names, and the lesson that goes with it. */
export function findProgram(lessons: Lesson[], link: Link): Found {
  const { project, notes } = link;
  if (!project) {
    const lesson = findExample(lessons, link.example);
    return { project: projectOfLesson(lesson), lesson };
  }
  const source = sourceOf(project);
  const known = lessons.find(({ name, code }) => (link.lesson ? name === link.lesson : code === source));
  const hasOwnNotes = notes !== undefined && notes !== (known && notesOf(known));
  return { project, lesson: hasOwnNotes ? lessonOf("", source, notes) : known };
}

/** Takes the notes, if there are any, off the end of the lead file. */
export function asLesson(project: Project, name = "", readNotes?: (text: string) => Paragraphs): Required<Found> {
  const lead = leadFile(project);
  const lesson = parseLesson(name, lead.text, readNotes);
  return { project: withReplaced(project, [{ ...lead, text: lesson.code }]), lesson };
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

/** Of a file, or of a zip. */
export async function fetchProgram(url: string): Promise<Project> {
  const response = await fetch(url).catch(() => {
    throw new Error(`“${url}” could not be fetched. It must be on this site, or on one that sends CORS headers.`);
  });
  if (!response.ok) throw new Error(`“${url}” could not be fetched: the server answered ${response.status}.`);
  const file = new File([await response.blob()], baseName(url.split(/[?#]/)[0]));
  return (await readProject([file])).project;
}
