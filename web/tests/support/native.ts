import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { afterAll, expect } from "vitest";
import { nativeEngine } from "./paths";

function start() {
  const child = spawn(nativeEngine, ["--each"]);
  child.stdin.on("error", () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { input: child.stdin, lines, ended: Promise.all([text(child.stderr), once(child, "close")]) };
}

/** Asks one native engine for the reports of files, in turn. A crash fails only the test that met it. */
export function nativeReports() {
  let engine: ReturnType<typeof start> | undefined;
  // The sanitizer tells of the engine's own leaks at its exit.
  afterAll(async () => {
    if (!engine) return;
    engine.input.end();
    expect(await engine.ended).toEqual(["", [0, null]]);
  });
  return async (path: string) => {
    engine ??= start();
    const { input, lines, ended } = engine;
    input.write(`${path}\n`);
    const { value, done } = await lines.next();
    if (!done) return JSON.parse(value);
    engine = undefined;
    throw new Error(`The native engine stopped:\n${(await ended)[0]}`);
  };
}
