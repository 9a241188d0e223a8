import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import sirv from "sirv";
import { UsageError, wholeNumber } from "../input.ts";
import { packageFile } from "../package-files.ts";

export const DEFAULT_PORT = 8000;

async function serve(given: string | undefined, { port, host }: { port?: number; host: string }) {
  const folder = given ?? fileURLToPath(packageFile("dist"));
  if (!existsSync(folder)) throw new UsageError(`there is no folder ${folder}`);
  const server = createServer(sirv(folder, { dev: true }));
  const listen = (at: number) => once(server.listen(at, host), "listening");
  await listen(port ?? DEFAULT_PORT).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (port !== undefined) throw new UsageError(`port ${port} is in use. Choose another with --port.`);
    return listen(0);
  });
  const address = `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  console.log(`Ptr Playground is at ${address} (Ctrl+C stops it)`);
}

export function addServe(program: Command) {
  program
    .command("serve")
    .description("serve the playground on this machine")
    .argument("[dir]", "a folder that `site` wrote (default: the built-in site)")
    .option("--port <n>", `the port (default: ${DEFAULT_PORT}, or a free one if that is taken)`, wholeNumber(0, 65_535))
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .action(serve);
}
