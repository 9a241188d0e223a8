import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { siteFiles } from "../../site/files.ts";
import { ENGINE_SCRIPT, PLAYGROUND_FILE } from "../../site/names.ts";
import { withoutStamp } from "../../site/stamp.ts";
import { plural } from "../../text/numbers.ts";
import { readCourse } from "../course.ts";
import { UsageError } from "../input.ts";
import { forceOption, writeFiles } from "../output.ts";
import { packageFile } from "../package-files.ts";

const readBuilt = (file: string) => readFile(packageFile(`dist/${file}`), "utf8").then(withoutStamp);

async function writeSite(folder: string, options: { examples?: string; force?: boolean }) {
  const builtIn = await readCourse(fileURLToPath(packageFile("examples")));
  const { lessons } = options.examples ? await readCourse(options.examples, builtIn.lessons) : builtIn;
  const listed = lessons.filter(({ chapter }) => chapter);
  if (listed.length === 0) throw new UsageError(`${options.examples} holds no .cpp file`);
  const [playground, engine] = await Promise.all([readBuilt(PLAYGROUND_FILE), readBuilt(ENGINE_SCRIPT.file)]);
  const files = siteFiles({ playground, engine, lessons });

  await writeFiles(
    Object.entries(files).map(([name, text]) => [join(folder, name), text]),
    options,
  );
  console.log(`Wrote the playground to ${folder}, with ${plural(listed.length, "example")}.`);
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
