import type { Project } from "../engine/types";
import type { Link, ReadLink } from "../share/link";
import { asLesson, findProgram } from "../share/program";
import { loadLessons } from "../site/assets";
import type { Embed } from "./embed";

interface Host {
  /** Tells the embed from others of the same program. */
  place: string;
  /** For a link that has no program. */
  otherProgram(): Promise<Project>;
  signal?: AbortSignal;
}

/** Any failure shows in the embed. */
export async function openLink(
  embed: Embed,
  { link, error }: ReadLink,
  { place, otherProgram, signal }: Host,
): Promise<void> {
  try {
    if (error) throw error;
    const { project, lesson } = await programOf(link, otherProgram);
    if (!signal?.aborted) embed.open({ link: { ...link, project }, lesson, place });
  } catch (problem) {
    if (!signal?.aborted) embed.fail(link, place, problem as Error);
  }
}

async function programOf(link: Link, otherProgram: () => Promise<Project>) {
  if (link.project) return findProgram(link.lesson ? await loadLessons().catch(() => []) : [], link);
  if (link.example !== undefined) return findProgram(await loadLessons(link.example), link);
  return asLesson(await otherProgram());
}
