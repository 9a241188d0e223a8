import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

/** Runs a program to its end, whatever its exit status. */
export async function execute(program: string, args: string[], { input = "", cwd = undefined, env = {} } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, status };
}

/** A folder that is removed after the tests of the calling file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ptr-playground-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
