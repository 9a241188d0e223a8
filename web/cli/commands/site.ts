import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { examplePaths } from "../../lessons/folder.ts";
import { type Lesson, parseCourse } from "../../lessons/lesson.ts";
import { siteFiles } from "../../site/files.ts";
import { ENGINE_SCRIPT, PLAYGROUND_FILE } from "../../site/names.ts";
import { withoutStamp } from "../../site/stamp.ts";
import { plural } from "../../text/numbers.ts";
import { readSource, requireReadable, UsageError } from "../input.ts";
import { forceOption, writeFiles } from "../output.ts";
import { packageFile } from "../package-files.ts";

async function readCourse(folder: string): Promise<Lesson[]> {
  if (!existsSync(folder)) throw new UsageError(`there is no folder ${folder}`);
  const texts: [string, string][] = [];
  for (const path of examplePaths(folder)) {
    const { name, text } = await readSource(path);
    requireReadable(path, text);
    texts.push([name, text]);
  }
  const lessons = parseCourse(Object.fromEntries(texts));
  if (lessons.length === 0) throw new UsageError(`${folder} holds no .cpp file`);
  for (const { name, repaired } of lessons) {
    if (repaired && !lessons.some((other) => other.name === repaired)) {
      throw new UsageError(`${name}.cpp says "Repaired: ${repaired}", but ${folder} holds no ${repaired}.cpp`);
    }
  }
  return lessons;
}

const readBuilt = (file: string) => readFile(packageFile(`dist/${file}`), "utf8").then(withoutStamp);

async function writeSite(folder: string, options: { examples?: string; force?: boolean }) {
  const lessons = await readCourse(options.examples ?? fileURLToPath(packageFile("examples")));
  const [playground, engine] = await Promise.all([readBuilt(PLAYGROUND_FILE), readBuilt(ENGINE_SCRIPT.file)]);
  const files = siteFiles({ playground, engine, lessons });

  await writeFiles(
    Object.entries(files).map(([name, text]) => [join(folder, name), text]),
    options,
  );
  console.log(`Wrote the playground to ${folder}, with ${plural(lessons.length, "example")}.`);
}

export function addSite(program: Command) {
  program
    .command("site")
    .description("write the static site, ready for any web host")
    .argument("<dir>", "the folder to write to")
    .option("--examples <dir>", "offer this folder's .cpp files in place of the built-in lessons")
    .addOption(forceOption())
    .action(writeSite);
}
