// Why clang++, or the playground, refuses a program; nothing if it accepts it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../../cli/index";
import { projectPath } from "../support/paths";
import { execute, scratchFolder } from "../support/process";
import { firstError } from "../support/programs";

const folder = scratchFolder();
const clang = (args: string[], input = "") =>
  execute("clang++", ["-std=c++20", "-w", `-I${projectPath("cpp/runtime")}`, ...args], { input });

/** Precompiles the includes that open the program, since they take most of the time. */
export async function judgeFor(source: string) {
  const [opening] = /^(?:(?:#include .*|\/\/.*|)\n)*/.exec(source);
  const [header, precompiled] = [join(folder, "opening.h"), join(folder, "opening.pch")];
  writeFileSync(header, opening);
  await clang(["-fpch-instantiate-templates", "-x", "c++-header", header, "-o", precompiled]);
  return async (text: string) => {
    const { status, stderr } = await clang(["-fsyntax-only", "-include-pch", precompiled, "-x", "c++", "-"], text);
    return status === 0 ? undefined : (/error: .*/.exec(stderr)?.[0] ?? stderr);
  };
}

/** A missing definition is for the linker to find, and the judge does not link. */
export async function ourRefusal(source: string) {
  const report = await run(source, { maxSteps: 1 });
  const error = firstError(report);
  return report.status === "compile-error" && error.kind !== "undefined" ? error.message : undefined;
}
