#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { description, version } from "../../../package.json";
import { LimitError, ProjectError } from "../../project/limits.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { UsageError } from "../input.ts";
import { printable } from "../messages.ts";
import { addCheck } from "./check.ts";
import { addPaper } from "./paper.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve.ts";
import { addShare } from "./share.ts";
import { addSite } from "./site.ts";

/** Says what went wrong, and gives the exit status for it. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_STATUS.ok : EXIT_STATUS["wrong-call"];
  if (error instanceof UsageError || error instanceof ProjectError || (error instanceof Error && "syscall" in error)) {
    console.error(`error: ${printable(error.message)}`);
    return EXIT_STATUS[error instanceof LimitError ? "limit" : "wrong-call"];
  }
  console.error("ptr-playground itself failed. That is a bug in it, not in your program.\n", error);
  return EXIT_STATUS["internal-error"];
}

// Node can hang for ever at exit if V8 is still optimising JavaScript: https://github.com/nodejs/node/issues/54918.
// Drawing makes code hot just before the end. The engine is WebAssembly, which these flags leave alone.
setFlagsFromString("--no-turbofan --no-maglev");

// A reader such as `head` may stop early.
process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? process.exitCode : explain(error)));

const program = new Command("ptr-playground").description(description).version(version).exitOverride();
for (const add of [addRun, addCheck, addShare, addPaper, addSite, addServe]) add(program);
await program.parseAsync().catch((error) => {
  process.exitCode = explain(error);
});
