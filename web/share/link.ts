// Links. All state is in the fragment, so no server is involved. Links in course notes must open for years: add keys
// freely, but never change what one means. The command line uses this too, so it must not touch the DOM.
import { interactive } from "../engine/project";
import type { Anchor, Grain, Project } from "../engine/types";
import { mendFragment } from "./mending";
import { isTooLarge, LinkError, pack, unpack } from "./packing";
import { packProject, unpackProject } from "./project-text";

export { LinkError } from "./packing";

export const PANELS = ["code", "diagram", "header", "events", "output", "lifetimes"] as const;
export type Panel = (typeof PANELS)[number];

const FLAGS = [
  "embed",
  "present",
  "readonly",
  "autoplay",
  "predict",
  "vtables",
  "collector",
  "fixes",
  "draft",
] as const;
/** These may be on without the link's saying so, so it must be able to say that they are off. */
const SWITCHES: string[] = ["vtables", "collector", "fixes"];
const CHOICES = {
  theme: ["light", "dark"],
  by: ["line", "operation", "inside"],
  counters: ["full", "compact"],
} as const;

export interface Link extends Partial<Record<(typeof FLAGS)[number], boolean>> {
  project?: Project;
  example?: string;
  /** The site's lesson that `project` began as, or else the notes of a lesson from elsewhere. */
  lesson?: string;
  notes?: string;
  at?: Anchor;
  panels?: Panel[];
  theme?: "light" | "dark";
  by?: Grain;
  counters?: "full" | "compact";
  /** The selected object's name, such as `Node#2`. */
  select?: string;
  /** The picture's folds that are open. */
  open?: string[];
}

export const PROGRAM_KEYS = ["v1", "v2", "code", "example"];

export const LINK_KEYS = [
  ...PROGRAM_KEYS,
  "lesson",
  "notes",
  "at",
  "panels",
  "select",
  "open",
  ...FLAGS,
  ...Object.keys(CHOICES),
];

/**
 * Reads `end`, `LINE`, `LINE.VISIT` or `LINE.VISIT.OPERATION`, the last three perhaps after `FILE:`. Line 0 is before the
 * first, which needs no anchor.
 */
export function parseAnchor(text: string): Anchor | undefined {
  if (text === "end") return text;
  const [, file, numbers] = /^(?:(.+):)?(\d{1,9}(?:\.\d{1,9}){0,2})$/.exec(text) ?? [];
  const [line, visit, operation] = numbers?.split(".").map(Number) ?? [];
  if (!line) return undefined;
  return {
    ...(file && { file }),
    line,
    ...(visit !== undefined && { visit }),
    ...(operation !== undefined && { operation }),
  };
}

export function formatAnchor(anchor: Anchor): string {
  if (anchor === "end") return anchor;
  const { file, line, visit = 1, operation } = anchor;
  const place = file ? `${file}:${line}` : `${line}`;
  if (operation !== undefined) return `${place}.${visit}.${operation}`;
  return visit === 1 ? place : `${place}.${visit}`;
}

function formatFlag(flag: string, isOn?: boolean): string | undefined {
  if (isOn) return "1";
  return isOn === false && SWITCHES.includes(flag) ? "0" : undefined;
}

/** A fold's name may hold any character. Written so, it is the same in a link and in an attribute. */
const formatFold = (fold: string) => fold.replace(/[^A-Za-z\d.-]/g, (unit) => `_${unit.charCodeAt(0).toString(16)}_`);
const parseFold = (text: string) =>
  text.replace(/_([\da-f]{1,4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

const listOf = (value = "") => value.split(/,|%2C/i).map((item) => item.trim());

/** The link's keys and their values, not yet escaped. The program comes last, so that a cut link is always noticed. */
export function linkEntries(link: Link): [string, string][] {
  const entries = {
    ...Object.fromEntries(FLAGS.map((flag) => [flag, formatFlag(flag, link[flag])])),
    theme: link.theme,
    panels: link.panels?.join(","),
    by: link.by,
    counters: link.counters,
    at: link.at && formatAnchor(link.at),
    select: link.select || undefined,
    open: link.open?.map(formatFold).join(",") || undefined,
    lesson: link.lesson,
    notes: link.notes && pack(link.notes),
    ...Object.fromEntries([link.project ? packProject(link.project) : ["example", link.example]]),
  };
  return Object.entries(entries).filter((entry): entry is [string, string] => entry[1] !== undefined);
}

/** Also escapes what `encodeURIComponent` leaves but Markdown acts on. */
function escapeValue(value: string): string {
  return encodeURIComponent(value)
    .replaceAll("%2C", ",")
    .replaceAll("%3A", ":")
    .replace(/[!'()*~]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function formatFragment(link: Link): string {
  const fragment = linkEntries(link)
    .map(([key, value]) => `${key}=${escapeValue(value)}`)
    .join("&");
  // Markdown and mail programs leave closing punctuation out of a bare address.
  return /[-_.]$/.test(fragment) ? `${fragment}&end` : fragment;
}

export function linkTo(base: string, link: Link): string {
  return `${base.split("#")[0]}#${formatFragment(link)}`;
}

/** Chats split a longer one, and mail programs cut it. */
export const isTooLongForHosts = (address: string) => address.length > 4000;

function readOptions(values: Map<string, string>): Link {
  const link: Link = {};
  for (const flag of FLAGS) {
    const value = values.get(flag);
    if (value !== undefined && ["1", "true", "", flag].includes(value)) link[flag] = true;
    else if (value === "0" && SWITCHES.includes(flag)) link[flag] = false;
  }
  for (const [key, choices] of Object.entries(CHOICES)) {
    const choice = choices.find((choice) => choice === values.get(key));
    if (choice) Object.assign(link, { [key]: choice });
  }
  const named = listOf(values.get("panels"));
  const panels = PANELS.filter((panel) => named.includes(panel));
  if (panels.length > 0) link.panels = panels;
  const folds = listOf(values.get("open")).filter(Boolean);
  if (folds.length > 0) link.open = folds.map(parseFold);
  return link;
}

function unescapeValue(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    throw /(%[89a-f][\da-f]|%[\da-f]?)$/i.test(value)
      ? new LinkError("cut-short")
      : new LinkError("damaged", "A `%` in the program must be written `%25`.");
  }
}

function readLesson(values: Map<string, string>, decode: (value: string) => string): Link {
  const [lesson, notes] = [values.get("lesson"), values.get("notes")];
  return { ...(lesson && { lesson: decode(lesson) }), ...(notes && { notes: unpack(decode(notes)) }) };
}

/** A name that cannot be read names nothing, which is no reason to refuse the program. */
function readNames(values: Map<string, string>, decode: (value: string) => string): Link {
  const nameAt = (key: string) => {
    try {
      return decode((values.get(key) ?? "").replace(/%(25)+(?=[\dA-F]{2})/gi, "%"));
    } catch {
      return "";
    }
  };
  const [at, select] = [parseAnchor(nameAt("at")), nameAt("select")];
  return { ...(at && { at }), ...(select && { select }) };
}

function readProgram(values: Map<string, string>, decode: (value: string) => string): Link {
  const [text, project, code, example] = PROGRAM_KEYS.map((key) => values.get(key));
  if (text !== undefined) return { project: interactive(unpack(decode(text))) };
  if (project !== undefined) return { project: unpackProject(decode(project)) };
  if (code !== undefined) {
    const source = decode(code);
    if (isTooLarge(source)) throw new LinkError("too-large");
    return { project: interactive(source) };
  }
  if (example !== undefined) return { example: decode(example) };
  if ([...values.keys()].some((key) => /^v([3-9]|[1-9]\d+)$/.test(key))) throw new LinkError("newer-format");
  return {};
}

/** A link whose program cannot be read still gives its options, so that a broken embed stays an embed. */
export interface ReadLink {
  link: Link;
  error?: LinkError;
}

function read(values: Map<string, string>, decode: (value: string) => string): ReadLink {
  const options = { ...readOptions(values), ...readNames(values, decode) };
  try {
    return { link: { ...options, ...readProgram(values, decode), ...readLesson(values, decode) } };
  } catch (error) {
    if (error instanceof LinkError) return { link: options, error };
    throw error;
  }
}

/** Keys that say nothing without a program. */
const OF_A_PROGRAM = ["at", "select", "open", "lesson", "notes", "draft"];

/** Of a fragment with no program: whether one was to follow. Some keys, such as a `theme`, also make sense alone. */
function endsEarly(entries: [string, string][]): boolean {
  const [key, value] = entries[entries.length - 1];
  const isWhole = value === "0" || Object.keys(readOptions(new Map([[key, value]]))).length > 0;
  const endsInAKey = !isWhole && LINK_KEYS.some((known) => known.startsWith(key));
  return endsInAKey || entries.some(([key]) => OF_A_PROGRAM.includes(key));
}

/** Not `URLSearchParams`, which would turn the `+` of `i++` into spaces. */
export function parseFragment(fragment: string): ReadLink {
  const mended = mendFragment(fragment.replace(/^#/, ""));
  if (mended === "") return { link: {} };
  const entries = mended.split("&").map((pair): [string, string] => {
    const [key, ...value] = pair.split("=");
    return [key, value.join("=")];
  });
  const { link, error } = read(new Map(entries), unescapeValue);
  const hasNoProgram = !error && !link.project && link.example === undefined;
  if (hasNoProgram && endsEarly(entries)) return { link, error: new LinkError("cut-short") };
  return error ? { link, error } : { link };
}

/** An element's attributes are a link's keys, with no percent-encoding. */
export function parseAttributes(attributes: Iterable<{ name: string; value: string }>): ReadLink {
  return read(new Map(Array.from(attributes, ({ name, value }) => [name, value])), (value) => value);
}
