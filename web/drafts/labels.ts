import { sourceOf } from "../engine/project";
import { titleOf } from "../lessons/lesson";
import type { Draft } from "./storage";

/** Most programs open with the same directives, which would tell none from another. */
const firstTellingLine = (source: string) => /^[ \t]*(?!#|using )(\w.{0,50})/m.exec(source)?.[1];

export function nameOf({ name, project }: Draft): string {
  const source = sourceOf(project);
  return name ?? titleOf(source) ?? firstTellingLine(source) ?? /\S.{0,50}/.exec(source)?.[0] ?? "Empty program";
}

export const timeOf = ({ saved }: Draft) =>
  new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** The first thing that a student needs to know of a draft that storage had no room for. */
export const UNSTORED = {
  tab: "This browser's storage is full or switched off, so your text lasts only as long as this tab.",
  page: "This browser can store nothing here, so your text may be gone when you leave this page.",
};
