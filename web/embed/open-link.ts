import { parseLesson } from "../lessons/lesson";
import type { Session } from "../playground/session";
import type { Link, ReadLink } from "../share/link";
import { findExample } from "../share/program";
import { loadLessons } from "../site/assets";

/** Opens an embed's program: its link's if that has one, or else `otherProgram`. Any failure shows in the embed. */
export async function openLink(
  session: Session,
  { link, error }: ReadLink,
  otherProgram: () => Promise<string>,
  signal?: AbortSignal,
): Promise<void> {
  const isWanted = () => !signal?.aborted;
  try {
    if (error) throw error;
    const { source, lesson } = await findProgram(link, otherProgram);
    if (isWanted()) await session.open({ ...link, source }, lesson);
  } catch (problem) {
    if (isWanted()) session.fail(link, problem as Error);
  }
}

async function findProgram({ source, example }: Link, otherProgram: () => Promise<string>) {
  if (source !== undefined) return { source };
  const lesson =
    example === undefined ? parseLesson("", await otherProgram()) : findExample(await loadLessons(example), example);
  return { source: lesson.code, lesson };
}
