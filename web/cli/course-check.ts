// Tells an instructor what is wrong with their lessons, before students find it.
import { join } from "node:path";
import { leadFile } from "../engine/project.ts";
import { firstError, meets, verdictOf } from "../exercises/verdict.ts";
import { MENU_FILE } from "../lessons/course.ts";
import { fieldMistakes, type Mistake, menuMistakes, suggestion } from "../lessons/mistakes.ts";
import { miswrittenFields } from "../lessons/task.ts";
import type { Course, LessonFile } from "./course.ts";
import { withRun } from "./engine.ts";
import { type Given, UsageError } from "./input.ts";
import { printable } from "./messages.ts";

async function claimMistakes({ lesson, given }: LessonFile, names: string[]): Promise<Mistake[]> {
  const { repaired, further = [], task = {}, expect } = lesson;
  const lines = leadFile(given.project).text.split("\n");
  const lineOf = (field: string) => lines.findLastIndex((line) => line.includes(`${field}:`)) + 1;
  const mistakes: Mistake[] = [];
  for (const [field, others] of Object.entries({ Repaired: repaired ? [repaired] : [], Further: further })) {
    for (const other of others.filter((name) => !names.includes(name))) {
      const message = `It says \`${field}: ${other}\`, but there is no ${other}.cpp.${suggestion(other, names)}`;
      mistakes.push({ line: lineOf(field), message });
    }
  }
  for (const [field, example] of miswrittenFields(task))
    mistakes.push({ line: lineOf(field), message: `This cannot be read. Write it like “${field}: ${example}”.` });
  const report = await withRun({ ...given.project, isInputOpen: true }, undefined, (run) => run.report());
  const error = firstError(report);
  if (expect === undefined) {
    const message = `It does not compile: ${error?.message} If that is meant, write \`Expect: compile-error\`.`;
    const line = error?.file && error.file !== leadFile(given.project).name ? undefined : error?.line;
    if (report.status === "compile-error") mistakes.push({ line, message, isDoubtful: true });
  } else if (report.status === "waiting") {
    const message = "Its `Expect` is not checked, since it reads input.";
    mistakes.push({ line: lineOf("Expect"), message, isDoubtful: true });
  } else if (expect !== report.status && !meets(report, expect)) {
    const message = `It says \`Expect: ${expect}\`, but its verdict is \`${verdictOf(report)}\`. ${error?.message ?? ""}`;
    mistakes.push({ line: lineOf("Expect"), message: message.trim() });
  }
  return mistakes;
}

function tell(severity: string, path: string, { line, message }: Mistake): void {
  console.error(printable(`${path}${line ? `:${line}` : ""}: ${severity}: ${message}`));
}

const leadPath = ({ project, pathOf }: Given) => pathOf(leadFile(project).name);

export function warnOfFields(given: Given): void {
  for (const mistake of fieldMistakes(leadFile(given.project).text)) tell("warning", leadPath(given), mistake);
}

/** Says all that it finds, and then refuses the course if any of that is certain. */
export async function checkCourse(folder: string, { lessons, own, menu = [] }: Course): Promise<void> {
  const names = lessons.map(({ name }) => name);
  const found = new Map([[join(folder, MENU_FILE), menuMistakes(menu, names)]]);
  for (const file of own) {
    const fields = fieldMistakes(leadFile(file.given.project).text);
    found.set(leadPath(file.given), [...fields, ...(await claimMistakes(file, names))]);
  }
  for (const [path, mistakes] of found) {
    for (const mistake of mistakes) tell(mistake.isDoubtful ? "warning" : "error", path, mistake);
  }
  if ([...found.values()].flat().some(({ isDoubtful }) => !isDoubtful)) {
    throw new UsageError("the site was not written. Mend the errors above.");
  }
}
