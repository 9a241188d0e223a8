// How a run ended, in a few words: the heading of the verdict, in the page and on paper.
import type { Diagnostic, Report } from "../engine/types";
import { plural } from "../text/numbers";

export const kindInWords = ({ kind }: Diagnostic) => kind.replaceAll("-", " ");
export const isError = ({ severity }: Diagnostic) => severity === "error";
export const leaksOf = ({ leaks, leakedFunctions }: Report) => [...leaks, ...leakedFunctions];
const isCounterId = (box: string) => box.startsWith("c");

const MOST_TOLD = 12;

/** The messages that a verdict tells, the errors first. */
export const toldOf = (diagnostics: Diagnostic[]) =>
  [...diagnostics.filter(isError), ...diagnostics.filter((other) => !isError(other))].slice(0, MOST_TOLD);

function leftOver({ reachableObjects, unfreedBlocks }: Report): string {
  if (reachableObjects > 0) return `Nothing leaked; ${plural(reachableObjects, "object")} still reachable`;
  return unfreedBlocks > 0 ? "Nothing leaked; some memory still in use" : "All freed";
}

/** The picture shows a counter as no object. */
function whatLeaked(report: Report): string {
  const counters = report.leaks.filter(({ id }) => isCounterId(id)).length;
  const objects = leaksOf(report).length - counters;
  return [objects && plural(objects, "object"), counters && plural(counters, "counter")].filter(Boolean).join(" and ");
}

export function conclusion(report: Report): { title: string; tone: "good" | "warn" | "bad" } {
  const { status, limit, diagnostics } = report;
  const error = diagnostics.find(isError);
  if (status === "waiting") return { title: "Stopped to wait for input", tone: "warn" };
  if (limit) return { title: "Stopped at the playground's limit", tone: "warn" };
  if (status === "leak") return { title: `${whatLeaked(report)} leaked`, tone: "bad" };
  if (error) return { title: `Stopped by a fault: ${kindInWords(error)}`, tone: "bad" };
  if (diagnostics.length === 0) return { title: leftOver(report), tone: "good" };
  return { title: `Finished with ${plural(diagnostics.length, "warning")}. ${leftOver(report)}`, tone: "warn" };
}
