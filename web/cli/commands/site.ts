import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { MENU_FILE } from "../../lessons/course.ts";
import { isListed, type Lesson } from "../../lessons/lesson.ts";
import { siteFiles } from "../../site/files.ts";
import { CHECK_FILE, ENGINE_SCRIPT, PLAYGROUND_FILE } from "../../site/names.ts";
import { withoutStamp } from "../../site/stamp.ts";
import { plural } from "../../text/numbers.ts";
import { readCourse } from "../course.ts";
import { checkCourse } from "../course-check.ts";
import { UsageError } from "../input.ts";
import { printable } from "../messages.ts";
import { forceOption, writeFiles } from "../output.ts";
import { packageFile } from "../package-files.ts";

const readBuilt = (file: string) => readFile(packageFile(`dist/${file}`), "utf8").then(withoutStamp);

async function ownCourse(folder: string, builtIn: Lesson[]): Promise<Lesson[]> {
  const course = await readCourse(folder, builtIn);
  await checkCourse(folder, course);
  const { lessons, own, menu, otherFolders } = course;
  if (!lessons.some(isListed)) {
    throw new UsageError(menu ? `${join(folder, MENU_FILE)} names no lesson` : `${folder} holds no .cpp file`);
  }
  const note = (names: string[], what: string) =>
    names.length > 0 && console.error(printable(`note: ${what}: ${names.join(", ")}`));
  const unlisted = own.map(({ lesson }) => lesson.name).filter((name) => menu?.every((entry) => entry.name !== name));
  note(unlisted, `not in ${MENU_FILE}, but published, and open by name`);
  note(otherFolders, `left out, as ${MENU_FILE} does not name these folders`);
  return lessons;
}

async function writeSite(folder: string, options: { examples?: string; force?: boolean }) {
  const { lessons: builtIn } = await readCourse(fileURLToPath(packageFile("examples")));
  const lessons = options.examples === undefined ? builtIn : await ownCourse(options.examples, builtIn);
  const [check, playground, engine] = await Promise.all(
    [CHECK_FILE, PLAYGROUND_FILE, ENGINE_SCRIPT.file].map(readBuilt),
  );
  const files = siteFiles({ check, playground, engine, lessons });

  await writeFiles(
    Object.entries(files).map(([name, text]) => [join(folder, name), text]),
    options,
  );
  console.log(`Wrote the playground to ${folder}, with ${plural(lessons.filter(isListed).length, "example")}.`);
}

export function addSite(program: Command) {
  program
    .command("site")
    .description("write the static site, ready for any web host")
    .argument("<dir>", "the folder to write to")
    .option("--examples <dir>", "make the menu of this folder's lessons, or as its course.txt says")
    .addOption(forceOption())
    .action(writeSite);
}
