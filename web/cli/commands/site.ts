import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { readExamples } from "../../lessons/folder.ts";
import { type Lesson, parseCourse } from "../../lessons/lesson.ts";
import { siteFiles } from "../../site/files.ts";
import { ENGINE_SCRIPT, PLAYGROUND_FILE } from "../../site/names.ts";
import { UsageError } from "../input.ts";
import { counted } from "../messages.ts";
import { packageFile } from "../package-files.ts";

function readCourse(folder: string): Lesson[] {
  if (!existsSync(folder)) throw new UsageError(`there is no folder ${folder}`);
  const lessons = parseCourse(readExamples(folder));
  if (lessons.length === 0) throw new UsageError(`${folder} holds no .cpp file`);
  for (const { name, repaired } of lessons) {
    if (repaired && !lessons.some((other) => other.name === repaired)) {
      throw new UsageError(`${name}.cpp says "Repaired: ${repaired}", but ${folder} holds no ${repaired}.cpp`);
    }
  }
  return lessons;
}

const readBuilt = (file: string) => readFile(packageFile(`dist/${file}`), "utf8");

async function writeSite(folder: string, options: { examples?: string; force?: boolean }) {
  const lessons = readCourse(options.examples ?? fileURLToPath(packageFile("examples")));
  const [playground, engine] = await Promise.all([readBuilt(PLAYGROUND_FILE), readBuilt(ENGINE_SCRIPT.file)]);
  const files = siteFiles({ playground, engine, lessons });

  const isEarlierSite = existsSync(join(folder, ENGINE_SCRIPT.file));
  const inTheWay = Object.keys(files).find((name) => existsSync(join(folder, name)));
  if (inTheWay && !isEarlierSite && !options.force) {
    throw new UsageError(`${join(folder, inTheWay)} would be overwritten. Choose another folder, or add --force.`);
  }

  await mkdir(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  console.log(`Wrote the playground to ${folder}, with ${counted(lessons.length, "example")}.`);
}

export function addSite(program: Command) {
  program
    .command("site")
    .description("write the static site, ready for any web host")
    .argument("<dir>", "the folder to write to")
    .option("--examples <dir>", "offer this folder's .cpp files in place of the built-in lessons")
    .option("--force", "overwrite files that are not from an earlier run of this command")
    .action(writeSite);
}
