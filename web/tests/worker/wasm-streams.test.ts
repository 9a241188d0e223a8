import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { blankTape } from "../../worker/tape";
import { joinWasm, splitWasm } from "../../worker/wasm-streams";
import { projectPath } from "../support/paths";

const engine = readFileSync(projectPath("build/engine/engine.wasm"));
const PREAMBLE = engine.subarray(0, 8);
const [CODE_SECTION, END] = [10, 0x0b];

/** A module of nothing but these functions, each of which is given its `end`. */
function moduleOf(functions: Uint8Array[]): Buffer {
  const [wasm, section] = [blankTape(engine.length), blankTape(engine.length)];
  section.writeNumber(functions.length);
  for (const code of functions) {
    section.writeNumber(code.length + 1);
    section.writeBytes(code);
    section.write(END);
  }
  wasm.writeBytes(Uint8Array.of(...PREAMBLE, CODE_SECTION));
  section.flushTo(wasm);
  return Buffer.from(wasm.bytes.subarray(0, wasm.position));
}

const everyPair = Array.from({ length: 0x10000 }, (_, pair) => Uint8Array.of(pair >> 8, pair));
const cutAnywhere = Array.from({ length: 2000 }, (_, i) => engine.subarray(100 * i, 101 * i).subarray(0, 500));

test.each([
  ["the engine", engine],
  ["any two bytes as a function", moduleOf(everyPair)],
  ["code that is cut within its instructions", moduleOf(cutAnywhere)],
  ["a number as long as its function", moduleOf([Buffer.alloc(300, 0xff).fill(0x41, 0, 1)])],
  ["no functions", moduleOf([])],
])("%s comes back byte for byte", (_, bytes) => {
  expect(bytes.equals(joinWasm(splitWasm(bytes)))).toBe(true);
});

test("a module without code is refused", () => {
  expect(() => splitWasm(PREAMBLE)).toThrow("no code");
});
