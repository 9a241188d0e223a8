// The `v2` form of a program: JSON, packed as `v1` is. docs/links.md has its fields.
import { isPlain, sourceOf } from "../engine/project";
import type { Project } from "../engine/types";
import { LimitError, limitPassedBy, MOST_BYTES } from "../project/limits";
import { areGoodNames, isCode, isHiddenTest, looksSecret } from "../project/names";
import { isTooLarge, LinkError, pack, unpack } from "./packing";

/** JSON may take six bytes to write one. */
const MOST_JSON_BYTES = 6 * 2 * MOST_BYTES;

/** An embed makes its link at every step, and a project never changes. */
const entries = new WeakMap<Project, [key: string, packed: string]>();

function entryOf(whole: Project): [string, string] {
  const files = whole.files.filter(({ name }) => !isHiddenTest(name));
  const project = { ...whole, files };
  if (isPlain(project)) return ["v1", pack(sourceOf(project))];
  const { main, input, isInputOpen } = project;
  const pairs = files.map(({ name, text }) => [name, text]);
  return [
    "v2",
    pack(JSON.stringify({ files: pairs, main, input: input || undefined, ended: !isInputOpen || undefined })),
  ];
}

/** The key and the value that hold a project. */
export function packProject(project: Project): [key: string, packed: string] {
  const entry = entries.get(project) ?? entryOf(project);
  entries.set(project, entry);
  return entry;
}

/** What to tell the sender of the files in a link that are no code, as they may be nobody else's business. */
export function passengersOf({ files }: Project): string | undefined {
  const names = files
    .map(({ name }) => name)
    .filter((name) => looksSecret(name) || !(isCode(name) || isHiddenTest(name)));
  return names.length > 0 ? `Besides the code, the link holds ${names.join(", ")}.` : undefined;
}

/** Why no page would open a link to it. */
export function linkProblem(project: Project): LinkError | undefined {
  if (isPlain(project) && isTooLarge(sourceOf(project))) return new LinkError("too-large");
  const limit = limitPassedBy(project);
  return limit && new LinkError("past-limit", limit.message);
}

function parse(json: string): Project | undefined {
  try {
    const { files: pairs, main, input = "", ended } = JSON.parse(json);
    const files: Project["files"] = pairs.map(([name, text]: string[]) => ({ name, text }));
    const texts = [main ?? "", input, ...files.flatMap(({ name, text }) => [name, text])];
    const isSound = files.length > 0 && texts.every((text) => typeof text === "string");
    if (!isSound || !areGoodNames(files.map(({ name }) => name))) return undefined;
    return { files, ...(main && { main }), input, isInputOpen: !ended };
  } catch {
    return undefined;
  }
}

export function unpackProject(packed: string): Project {
  const tooLarge = new LinkError("past-limit", new LimitError("source").message);
  const project = parse(unpack(packed, MOST_JSON_BYTES, tooLarge));
  if (!project) throw new LinkError("damaged");
  const problem = linkProblem(project);
  if (problem) throw problem;
  return project;
}
