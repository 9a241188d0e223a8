import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { projectPath } from "./paths";
import { execute } from "./process";

export const CLI = projectPath("build/package/cli.js");

/** Runs the built command from the project's root. */
export const command = (args: string[], input = "") =>
  execute(process.execPath, [CLI, ...args], { input, cwd: projectPath("") });

/** Starts `serve` on a free port until the test ends, and gives the address that it prints. */
export async function startServing(cli: string, args: string[] = []) {
  const server = spawn(process.execPath, [cli, "serve", "--port", "0", ...args]);
  onTestFinished(() => void server.kill());
  const [said] = await once(server.stdout, "data");
  return /http:\S+/.exec(String(said))[0];
}
