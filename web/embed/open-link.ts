import { parseLesson } from "../lessons/lesson";
import type { Link, ReadLink } from "../share/link";
import { findProgram } from "../share/program";
import { loadLessons } from "../site/assets";
import type { Embed } from "./embed";

interface Host {
  /** Tells the embed from others of the same program. */
  place: string;
  /** For a link that has no program. */
  otherProgram(): Promise<string>;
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
    const { source, lesson } = await programOf(link, otherProgram);
    if (!signal?.aborted) embed.open({ link: { ...link, source }, lesson, place });
  } catch (problem) {
    if (!signal?.aborted) embed.fail(link, place, problem as Error);
  }
}

async function programOf(link: Link, otherProgram: () => Promise<string>) {
  if (link.source !== undefined) return findProgram(link.lesson ? await loadLessons().catch(() => []) : [], link);
  if (link.example !== undefined) return findProgram(await loadLessons(link.example), link);
  const lesson = parseLesson("", await otherProgram());
  return { source: lesson.code, lesson };
}
