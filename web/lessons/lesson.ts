// An example is one C++ file. Its first line, if a comment, is its title, and a closing `/* Lesson … */` comment holds
// the rest. That comment comes last so that the editor, which leaves it out, numbers the lines as the file does.
import { interactive } from "../engine/project";
import type { Project } from "../engine/types";
import { cleanText } from "../text/encoding";
import { formatParagraphs, type Paragraphs, parseParagraphs } from "./paragraphs";
import { TASK_FIELDS, type Task } from "./task";

/** In its title and its task, `backticks` mark code. */
export interface Lesson {
  /** The file's name without `.cpp`: what `example=` takes. */
  name: string;
  title: string;
  /** A lesson that is not in the menu has none. */
  chapter?: string;
  /** The chapter's number, then the lesson's within it. */
  position?: [number, number];
  /** The text of the lead file. */
  code: string;
  /** Of a lesson that is a folder. */
  project?: Project;
  watch?: Paragraphs;
  about?: Paragraphs;
  tryThis?: Paragraphs;
  /** The name of the example that mends this one's fault. */
  repaired?: string;
  /** The names of lessons that go further. */
  further?: string[];
  task?: Task;
  /** `ok`, `leak 2`, `compile-error` or a kind of fault. */
  expect?: string;
  tools: Tool[];
}

/** What a lesson switches on: the collector's reach, the vtables, Check my pointer, or stepping inside a pointer. */
export const TOOLS = ["collector", "vtables", "check", "inside"] as const;
export type Tool = (typeof TOOLS)[number];

export const NOTES = /^\/\* Lesson[^\S\n]*\n((?:(?!\*\/)[\s\S])*)\*\/\s*$(?![\s\S])/m;
const MARGIN = /^[^\S\n]*(?:\*(?:[^\S\n]+|$))?/gm;
const OWN_FIELDS = ["Chapter", "Watch", "About", "Try", "Repaired", "Further", "Expect", "Tools"];

/** Without a task, a line that starts with `Count:` is just more of the text before it. */
export const fieldsIn = (notes: string) => [...OWN_FIELDS, ...(/^[\s*]*Task:/m.test(notes) ? TASK_FIELDS : ["Task"])];

const unwrapped = (text: string) => text.trim().replace(/\s+/g, (gap) => (/\n\s*\n/.test(gap) ? "\n\n" : " "));

function readFields(notes: string): Partial<Record<string, string>> {
  const [, ...parts] = notes.replace(MARGIN, "").split(new RegExp(`^(${fieldsIn(notes).join("|")}):`, "m"));
  const fields: Record<string, string> = {};
  for (let i = 0; i < parts.length; i += 2) fields[parts[i]] = unwrapped(parts[i + 1]);
  return fields;
}

export function parseLesson(name: string, file: string, readNotes = parseParagraphs): Lesson {
  const text = cleanText(file);
  const notes = NOTES.exec(text);
  return lessonOf(name, notes ? `${text.slice(0, notes.index).trimEnd()}\n` : text, notes?.[1] ?? "", readNotes);
}

/** `notes` is what stands inside a file's closing comment. */
export function lessonOf(name: string, code: string, notes: string, readNotes = parseParagraphs): Lesson {
  const fields = readFields(notes);
  const [watch, about, tryThis] = [fields.Watch, fields.About, fields.Try].map((text) =>
    text ? readNotes(text) : undefined,
  );
  const [, major, minor, chapter] = /^(?:(\d+)(?:\.(\d+))?\.?(?: |$))?(.*)/.exec(fields.Chapter ?? "") ?? [];
  return {
    name,
    // Only a comment with a letter or digit in it: many files open with a row of slashes or dashes.
    title: /^\/\/+[^\S\n]*(.*[\p{L}\p{N}].*)/u.exec(code)?.[1].trim() ?? name,
    chapter: chapter || undefined,
    position: major ? [Number(major), Number(minor ?? 0)] : undefined,
    code,
    watch,
    about,
    tryThis,
    repaired: fields.Repaired?.replace(/\.cpp$/, ""),
    further: fields.Further?.split(/[\s,]+/).flatMap((other) => other.replace(/\.cpp$/, "") || []),
    task: fields.Task ? Object.fromEntries(TASK_FIELDS.map((field) => [field, fields[field]])) : undefined,
    expect: fields.Expect,
    tools: TOOLS.filter((tool) => fields.Tools?.includes(tool)),
  };
}

export const isListed = ({ chapter }: Lesson) => chapter !== undefined;

export const projectOfLesson = ({ project, code }: Lesson): Project => project ?? interactive(code);

/** A program's title is the comment on its first line, as a lesson's is. */
export function titleOf(source: string): string | undefined {
  return parseLesson("", source.split("\n", 1)[0]).title.slice(0, 80) || undefined;
}

/** The fields that make sense outside the lesson's course, for `lessonOf`. Undefined if it has none. */
export function notesOf({ watch, about, tryThis, task, tools }: Lesson): string | undefined {
  const [Watch, About, Try] = [watch, about, tryThis].map((notes) => notes && formatParagraphs(notes));
  const fields = Object.entries({ Watch, About, Try, ...task, Tools: tools.join(", ") });
  return fields.flatMap(([name, text]) => (text ? `${name}: ${text}` : [])).join("\n") || undefined;
}
