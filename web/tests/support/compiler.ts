// A real compiler's opinion of a program, in the playground's terms.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { projectPath } from "./paths";
import { execute } from "./process";

export const FLAGS = [
  "-std=c++20",
  "-w",
  `-I${projectPath("cpp/runtime")}`,
  // Of UBSan only the null check: translated Java casts between unrelated types on purpose.
  "-fsanitize=address,null",
  "-fno-sanitize-recover=all",
  "-fsized-deallocation",
];

// Without the last two, a stale copy of an address hides a leak.
export const OPTIONS = {
  ASAN_OPTIONS: "detect_stack_use_after_return=1:symbolize=0",
  LSAN_OPTIONS: "use_stacks=0:use_registers=0",
};

// Unbuffered, so that the output up to a fault is kept.
const PRELUDE = `${["cstdio", "functional", "iostream", "memory", "string", "vector"].map((name) => `#include <${name}>`).join("\n")}
static const int unbuffered = std::setvbuf(stdout, nullptr, _IONBF, 0);
`;

const VERDICTS = {
  "use-after-free": /heap-use-after-free/,
  "double-delete": /attempting double-free/,
  "wrong-type-delete": /new-delete-type-mismatch/,
  "mismatched-delete": /alloc-dealloc-mismatch/,
  "invalid-delete": /not malloc\(\)-ed/,
  "out-of-bounds": /buffer-overflow/,
  dangling: /stack-use-after-/,
  "division-by-zero": /FPE/,
  "null-dereference": /null pointer|zero page/,
  "stack-overflow": /stack-overflow/,
  "uncaught-exception": /terminate called/,
  "assertion-failed": /Assertion .* failed/,
  leak: /detected memory leaks/,
};

export function verdictIn(stderr: string, status: number) {
  const verdict = Object.keys(VERDICTS).find((name) => VERDICTS[name].test(stderr));
  return verdict ?? (status === 0 ? "ok" : `exit status ${status}`);
}

/** Gives a function that compiles a program with clang++ under sanitizers, in `folder`, and runs it. */
export async function realCompiler(folder: string) {
  const [prelude, precompiled] = [join(folder, "prelude.h"), join(folder, "prelude.pch")];
  writeFileSync(prelude, PRELUDE);
  const options = ["-fpch-instantiate-templates", "-x", "c++-header", prelude, "-o", precompiled];
  const made = await execute("clang++", [...FLAGS, ...options]);
  if (made.status !== 0) throw new Error(made.stderr);

  let count = 0;
  return async (source: string, input = "") => {
    const program = join(folder, `program${count++}`);
    const args = [...FLAGS, "-include-pch", precompiled, "-x", "c++", "-", "-o", program];
    const compiled = await execute("clang++", args, { input: source });
    if (compiled.status !== 0) return { verdict: "compile-error", stdout: "", details: compiled.stderr };
    const { stdout, stderr, status } = await execute(program, [], { input, env: OPTIONS });
    return { verdict: verdictIn(stderr, status), stdout, details: stderr };
  };
}
