// Diagnostics as text for a terminal, with excerpts from the source.
import { inFile, textOf } from "../engine/project.ts";
import type { Diagnostic, Fix, Place, Report } from "../engine/types.ts";
import { diffOf, type Hunk, NO_FIX, outputChange } from "../text/difference.ts";
import { cleanText } from "../text/encoding.ts";
import { plural } from "../text/numbers.ts";
import type { Given } from "./input.ts";

const PROSE_WIDTH = 80;
const EXCERPT_WIDTH = 110;
const CONTEXT_WIDTH = 30;
const DIFF_CONTEXT = 2;

/** A program's text must not be able to command the terminal. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\t\n]/gu, "\uFFFD");

export function wrap(text: string, indent = ""): string {
  const line = new RegExp(`(\\S.{0,${PROSE_WIDTH - indent.length - 1}}|\\S+)(?: +|$)`, "gm");
  return text
    .split("\n")
    .flatMap((paragraph) => paragraph.match(line) ?? [""])
    .map((part) => (indent + part).trimEnd())
    .join("\n");
}

function excerpt({ project }: Given, { file, line, column, from, to }: Place): string[] {
  const whole = textOf(project, file)?.split(/\r\n?|\n/)[line - 1];
  if (!whole) return [];
  const start = whole.length > EXCERPT_WIDTH ? Math.max(0, column - 1 - CONTEXT_WIDTH) : 0;
  const shown = whole.slice(start, start + EXCERPT_WIDTH);
  const before = shown.slice(0, column - 1 - start);
  const carets = "^".repeat(Math.max(1, Math.min(to - from, shown.length - before.length)));
  const number = String(line).padStart(4);
  // The tabs stay, so that the carets line up at any tab width.
  return [`${number} | ${shown}`, `${" ".repeat(number.length)} | ${before.replace(/[^\t]/gu, " ")}${carets}`];
}

export function formatDiagnostic(given: Given, diagnostic: Diagnostic): string {
  const { severity, kind, message, notes, advice, file, line, from } = diagnostic;
  const placeLine = (note: Place) => (note.file && note.line ? [`  --> ${given.pathOf(note.file)}:${note.line}`] : []);
  const story = notes.flatMap((note) => [wrap(note.message), ...placeLine(note), ...excerpt(given, note)]);
  const storyShowsPlace = notes.some((note) => note.from === from && note.file === file);
  const paragraphs = [
    [
      `${given.pathOf(file)}:${line}: ${severity}: ${message} [${kind}]`,
      ...(storyShowsPlace ? [] : excerpt(given, diagnostic)),
    ].join("\n"),
    story.join("\n"),
    wrap(advice ?? ""),
  ];
  return printable(paragraphs.filter(Boolean).join("\n\n"));
}

/** As `patch` and `git apply` read it. */
function formatHunk({ oldStart, newStart, lines }: Hunk): string {
  const range = (start: number, otherSign: string) => {
    const { length } = lines.filter(({ sign }) => sign !== otherSign);
    return `${length === 0 ? start - 1 : start},${length}`;
  };
  const body = lines.map(
    ({ sign, text }) => sign + (text.endsWith("\n") ? text.slice(0, -1) : `${text}\n\\ No newline at end of file`),
  );
  return [`@@ -${range(oldStart, "+")} +${range(newStart, "-")} @@`, ...body].join("\n");
}

function formatOutputChange({ stdout }: Report, fix: Fix): string[] {
  const change = outputChange(stdout, fix.stdout);
  if (!change) return [];
  const cut = (text: string) => (text.length > EXCERPT_WIDTH ? `${text.slice(0, EXCERPT_WIDTH)}…` : text);
  const lines = change.lines.map(({ sign, text }) => `  ${sign} ${cut(text.trimEnd())}`);
  return [change.sentence, ...lines, ...(change.omitted > 0 ? [`  and ${plural(change.omitted, "more line")}`] : [])];
}

function formatFix({ project, pathOf }: Given, report: Report, fix: Fix | null): string {
  if (!fix) return wrap(NO_FIX);
  const diff = project.files.flatMap(({ name, text }) => {
    const hunks = diffOf(cleanText(text), inFile(fix.edits, name), DIFF_CONTEXT).map(formatHunk);
    return hunks.length > 0 ? [`--- ${pathOf(name)}`, `+++ ${pathOf(name)}`, ...hunks] : [];
  });
  return printable(
    [`Fix: ${fix.title}`, ...diff, "", wrap(fix.outcome), ...formatOutputChange(report, fix)].join("\n"),
  );
}

function leftOver({ reachableObjects, unfreedBlocks }: Report): string {
  if (reachableObjects > 0) return ` It left ${plural(reachableObjects, "object")} reachable and never freed.`;
  return unfreedBlocks > 0 ? " Some memory was still in use." : "";
}

function conclusion(report: Report): string {
  const { status, steps, limit, diagnostics, leaks, leakedFunctions } = report;
  const after = `after ${plural(steps, "step")}`;
  // That kind sounds like the program's fault.
  const comfort = diagnostics.some(({ kind }) => kind === "stack-overflow") ? " The program may be right." : "";
  if (limit) return `Stopped ${after}, at the playground's limit of ${limit}.${comfort}`;
  if (status === "fault") return `Stopped by a fault ${after}.`;
  if (status === "leak")
    return `Finished ${after}, and leaked ${plural(leaks.length + leakedFunctions.length, "object")}.`;
  if (status === "ok") {
    const outcome = diagnostics.length > 0 ? plural(diagnostics.length, "warning") : "no leak and no fault";
    return `Finished ${after}, with ${outcome}.${leftOver(report)}`;
  }
  if (steps > 0) return `Stopped ${after}, at something that the playground does not support.`;
  return status === "limit"
    ? "The program was not run: it is past a limit of the playground's."
    : "The program was not run.";
}

/** `fixes` has one entry for each diagnostic, if they were asked for. */
export function formatReport(given: Given, report: Report, fixes?: (Fix | null)[]): string {
  const stories = report.diagnostics.flatMap((diagnostic, index) => [
    formatDiagnostic(given, diagnostic),
    ...(fixes && diagnostic.hasProposal ? [formatFix(given, report, fixes[index])] : []),
  ]);
  const mayFix = !fixes && report.diagnostics.some(({ hasProposal }) => hasProposal);
  const hint = mayFix
    ? "\nAdd --fixes to try a fix."
    : report.diagnostics[0]?.kind === "several-mains"
      ? "\nChoose one with --main FILE."
      : "";
  const unmended = fixes?.some(Boolean) ? "Without a fix: " : "";
  return [...stories, unmended + conclusion(report) + hint].join("\n\n");
}
