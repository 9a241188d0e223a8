import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { joinWasm, splitWasm } from "../../worker/wasm-streams";
import { projectPath } from "../support/paths";

const engine = readFileSync(projectPath("build/engine/engine.wasm"));

test.each([
  ["the engine", engine],
  ["a module that is cut off within its code", engine.subarray(0, 20_001)],
  ["bytes that are no module", engine.subarray(-5000)],
  ["a number that never ends", Buffer.alloc(300, 0xff).fill(0x41, 0, 1)],
  ["nothing", Buffer.alloc(0)],
])("%s comes back byte for byte", (_, bytes) => {
  expect(bytes.equals(joinWasm(splitWasm(bytes)))).toBe(true);
});
