// WebAssembly in an order that compresses better: the opcodes in one stream, and each kind of operand in another.
//
// Code repeats its patterns of instructions far more often than it repeats them with the same locals and offsets.
// Nothing here validates, and any bytes come back as they were. Where it misreads an instruction, only size is lost.

const [OPCODES, LOCALS, OFFSETS, CONSTANTS, WIDE_CONSTANTS, LABELS] = [0, 1, 2, 3, 4, 5];
const STREAMS = 6;
/** The length of each stream. Whatever follows the last stream is the rest of the module, as it was. */
const HEADER_BYTES = 4 * STREAMS;

/** The streams of an instruction's operands, each of which is a LEB128 number. */
function operandsOf(opcode: number): number[] {
  const isIn = (first: number, last: number) => opcode >= first && opcode <= last;
  if (isIn(0x20, 0x22)) return [LOCALS]; // local.get, local.set, local.tee
  if (isIn(0x28, 0x3e)) return [OPCODES, OFFSETS]; // A load or a store, with its alignment
  if (isIn(0x0c, 0x0d)) return [LABELS]; // br, br_if
  if (opcode === 0x41) return [CONSTANTS];
  if (opcode === 0x42) return [WIDE_CONSTANTS];
  // A block's type, a callee, a global and the second half of a long opcode are part of the pattern.
  return isIn(0x02, 0x06) || isIn(0x10, 0x11) || isIn(0x23, 0x24) || opcode === 0xfc ? [OPCODES] : [];
}

const OPERANDS = Array.from({ length: 256 }, (_, opcode) => operandsOf(opcode));

/** `move` takes the module's byte at a position to or from a stream, and gives that byte. */
function walk(end: number, move: (position: number, stream: number) => number): void {
  let position = 0;
  while (position < end) {
    const operands = OPERANDS[move(position++, OPCODES)];
    for (let i = 0; i < operands.length; i++) {
      let goesOn = true;
      while (goesOn && position < end) goesOn = move(position++, operands[i]) >= 0x80;
    }
  }
}

/** The data that follows is mostly text, which is best left alone. */
function endOfCode(wasm: Uint8Array): number {
  const [FIRST_SECTION, CODE_SECTION] = [8, 10];
  let position = FIRST_SECTION;
  while (position < wasm.length) {
    const id = wasm[position++];
    let size = 0;
    for (let scale = 1, goesOn = true; goesOn; scale *= 0x80) {
      goesOn = wasm[position] >= 0x80;
      size += (wasm[position++] & 0x7f) * scale;
    }
    position += size;
    if (id === CODE_SECTION) break;
  }
  return Math.min(position, wasm.length);
}

export function splitWasm(wasm: Uint8Array): Uint8Array {
  const end = endOfCode(wasm);
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  walk(end, (position, stream) => {
    streams[stream].push(wasm[position]);
    return wasm[position];
  });
  const split = new Uint8Array(HEADER_BYTES + wasm.length);
  let start = HEADER_BYTES;
  for (const [index, stream] of streams.entries()) {
    new DataView(split.buffer).setUint32(4 * index, stream.length);
    split.set(stream, start);
    start += stream.length;
  }
  split.set(wasm.subarray(end), start);
  return split;
}

export function joinWasm(split: Uint8Array): Uint8Array {
  const header = new DataView(split.buffer, split.byteOffset);
  const cursors = [HEADER_BYTES];
  for (let index = 0; index < STREAMS; index++) cursors.push(cursors[index] + header.getUint32(4 * index));
  const end = cursors[STREAMS] - HEADER_BYTES;
  const wasm = split.slice(HEADER_BYTES);
  walk(end, (position, stream) => {
    wasm[position] = split[cursors[stream]++];
    return wasm[position];
  });
  return wasm;
}
