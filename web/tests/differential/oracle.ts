// What clang++ and AddressSanitizer make of a batch. All of it is one translation unit, and each program one process.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FLAGS, OPTIONS, verdictIn } from "../support/compiler";
import { projectPath } from "../support/paths";
import { execute } from "../support/process";
import type { Batch } from "./generator/batch";

// LeakSanitizer misses a cycle that a destroyed static once pointed to. The bytes still allocated miss nothing, and
// no program here keeps a raw global pointer.
const DRIVER = `
#include <cstdio>
#include <cstdlib>
#include <sanitizer/allocator_interface.h>

size_t bytesAtStart;
int main(int, char** arguments) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  bytesAtStart = __sanitizer_get_current_allocated_bytes();
  std::atexit([] {
    if (__sanitizer_get_current_allocated_bytes() != bytesAtStart) std::fputs("detected memory leaks", stderr);
  });
  return programs[std::atoi(arguments[1])]();
}
`;

export const RESULTS = projectPath("build/differential");

/** The output and verdict of each program. They are kept in RESULTS, as compiling takes most of the time. */
export async function judge({ world, programs }: Batch) {
  const unit = [
    world.headers,
    world.definitions,
    ...programs.map(({ body }, index) => `namespace p${index} {\n${body}}`),
    `int (*programs[])() = {${programs.map((_, index) => `p${index}::main`)}};`,
    DRIVER,
  ].join("\n");
  const inputs = [unit, FLAGS, readFileSync(projectPath("cpp/runtime/ptr.h"), "utf8")];
  const binary = join(RESULTS, createHash("sha1").update(JSON.stringify(inputs)).digest("hex"));
  const kept = `${binary}.json`;
  mkdirSync(RESULTS, { recursive: true });
  if (!existsSync(kept)) writeFileSync(kept, JSON.stringify(await compileAndRun(unit, binary, programs.length)));
  return JSON.parse(readFileSync(kept, "utf8"));
}

async function compileAndRun(unit: string, binary: string, count: number) {
  const compiled = await execute("clang++", [...FLAGS, "-x", "c++", "-", "-o", binary], { input: unit });
  if (compiled.status !== 0) throw new Error(`The generator wrote invalid C++:\n${compiled.stderr}`);

  const env = { ASAN_OPTIONS: `${OPTIONS.ASAN_OPTIONS}:detect_leaks=0` };
  const results = [];
  for (let index = 0; index < count; index++) {
    const { stdout, stderr, status } = await execute(binary, [`${index}`], {
      env,
    });
    results.push({ verdict: verdictIn(stderr, status), stdout });
  }
  rmSync(binary);
  return results;
}
