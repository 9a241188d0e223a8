// The site as it was at an earlier commit, to measure today's against on the same machine in the same minute.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { projectPath } from "../support/paths";

export const BASELINE = "164d9f4";

/** The folder of that site. The first call builds it from the repository's history, which takes a few minutes. */
export function baselineSite(): string {
  const site = projectPath(`build/baseline-${BASELINE}`);
  if (existsSync(site)) return site;
  const tree = `${site}-tree`;
  rmSync(tree, { recursive: true, force: true });
  mkdirSync(tree, { recursive: true });
  const archive = join(tree, "tree.tar");
  // Standard output is the table's.
  const run = (cwd: string, program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, stdio: ["ignore", process.stderr, process.stderr] });
  console.error(`Building the baseline, ${BASELINE}, into ${site}`);
  run(projectPath(""), "git", "archive", "--output", archive, BASELINE);
  run(tree, "tar", "-xf", archive);
  run(tree, "nice", "./build.sh");
  renameSync(join(tree, "dist"), site);
  rmSync(tree, { recursive: true });
  return site;
}
