// WebAssembly in a form that compresses better: the opcodes in one stream, and each kind of operand in another.
//
// Code repeats its patterns of instructions far more often than it repeats them with the same locals and offsets.
// Nothing here validates: where it misreads an instruction, only size is lost.
import { blankTape, Tape } from "./tape";

/** The streams. A frame slot is an offset into the function's part of the C++ stack. */
const [OPCODES, LOCALS, FRAME_SLOTS, LOADS, STORES, ADDENDS, LONG_CONSTANTS, WIDE_CONSTANTS, LABELS, REST] =
  Array(10).keys();
const STREAMS = REST + 1;
const NONE = -1;

const [LOCAL_GET, LOCAL_SET, LOCAL_TEE, GLOBAL_GET, I32_CONST, I32_ADD] = [0x20, 0x21, 0x22, 0x23, 0x41, 0x6a];

/** Opcodes of our own, for what WebAssembly spells otherwise in each function, or with a number of any kind. */
const GET_FRAME = 0xf0; // local.get of the frame's address
const ADD_CONSTANT = 0xf1; // i32.const, and then i32.add
const LONG_CONSTANT = 0xf2; // i32.const of three bytes or more, which is mostly the address of a text
const END_OF_FUNCTION = 0xf3; // in place of the size before it
const ESCAPE = 0xf4; // before a byte that is to be taken as it is

const isIn = (opcode: number, first: number, last: number) => opcode >= first && opcode <= last;
const hasAlignment = (opcode: number) => isIn(opcode, 0x28, 0x3e);

/** The stream of an instruction's operand, which is a LEB128 number. */
function streamOfOperand(opcode: number): number {
  if (isIn(opcode, LOCAL_GET, LOCAL_TEE)) return LOCALS;
  if (isIn(opcode, 0x28, 0x35)) return LOADS;
  if (isIn(opcode, 0x36, 0x3e)) return STORES;
  if (isIn(opcode, 0x0c, 0x0d)) return LABELS; // br, br_if
  if (opcode === 0x42) return WIDE_CONSTANTS;
  if (opcode === ADD_CONSTANT) return ADDENDS;
  if (opcode === LONG_CONSTANT) return LONG_CONSTANTS;
  // A block's type, a callee, a global, a short constant and the second half of a long opcode are part of the pattern.
  const isPattern = isIn(opcode, 0x02, 0x06) || isIn(opcode, 0x10, 0x11) || isIn(opcode, GLOBAL_GET, 0x24);
  return isPattern || opcode === I32_CONST || opcode === 0xfc ? OPCODES : NONE;
}

const OPERAND_STREAMS = Array.from({ length: 256 }, (_, opcode) => streamOfOperand(opcode));

/** Follows a function's instructions, to guess which local has its frame, and which offsets are from there. */
class Frame {
  local = NONE;
  private hasReadStackPointer = false;
  private hasJustGot = false;
  private awaitedStores = 0;

  /** Takes each instruction in turn, and gives the stream of its operand. */
  streamFor(opcode: number): number {
    const stream = OPERAND_STREAMS[opcode];
    const isSlot =
      stream === STORES ? this.awaitedStores > 0 : this.hasJustGot && (stream === LOADS || stream === ADDENDS);
    this.hasJustGot = opcode === GET_FRAME;
    this.hasReadStackPointer ||= opcode === GLOBAL_GET;
    if (this.hasJustGot) this.awaitedStores++;
    if (isSlot) this.awaitedStores--;
    return isSlot ? FRAME_SLOTS : stream;
  }

  /** A function begins by moving the stack pointer, and keeping that in a local. */
  noteOperand(opcode: number, firstByte: number): void {
    if (this.local !== NONE || !this.hasReadStackPointer) return;
    if (isIn(opcode, LOCAL_SET, LOCAL_TEE) && firstByte < 0x80) this.local = firstByte;
  }
}

/** Moves to the first function, and gives how many there are. */
function skipToFunctions(wasm: Tape): number {
  const [PREAMBLE_BYTES, CODE_SECTION] = [8, 10];
  wasm.readBytes(PREAMBLE_BYTES);
  while (wasm.read() !== CODE_SECTION) {
    if (wasm.isAtEnd) throw new Error("The module has no code.");
    wasm.readBytes(wasm.readNumber());
  }
  wasm.readNumber();
  return wasm.readNumber();
}

/** Our own opcode for the instruction that comes next, or else the real one. */
function opcodeAt(code: Tape, frame: Frame): number {
  const opcode = code.peek();
  if (opcode === LOCAL_GET && code.peek(1) === frame.local) return GET_FRAME;
  const isCutOff = hasAlignment(opcode) && code.peek(2) === undefined;
  if (isCutOff || isIn(opcode, GET_FRAME, ESCAPE)) return ESCAPE;
  if (opcode !== I32_CONST) return opcode;
  let length = 1;
  while (code.peek(length) >= 0x80) length++;
  return length > 2 ? LONG_CONSTANT : code.peek(length + 1) === I32_ADD ? ADD_CONSTANT : I32_CONST;
}

function splitFunction(code: Tape, streams: Tape[]): void {
  const opcodes = streams[OPCODES];
  const frame = new Frame();
  while (!code.isAtEnd) {
    const opcode = opcodeAt(code, frame);
    const real = code.read();
    opcodes.write(opcode);
    if (opcode === ESCAPE) opcodes.write(real);
    const stream = frame.streamFor(opcode);
    if (stream !== NONE) {
      if (hasAlignment(opcode)) opcodes.write(code.read());
      frame.noteOperand(opcode, code.peek());
      streams[stream].copyNumber(code);
    }
    if (opcode === GET_FRAME || opcode === ADD_CONSTANT) code.read();
  }
  opcodes.write(END_OF_FUNCTION);
}

function joinFunction(streams: Tape[], code: Tape): void {
  const opcodes = streams[OPCODES];
  const frame = new Frame();
  for (let opcode = opcodes.read(); opcode !== END_OF_FUNCTION; opcode = opcodes.read()) {
    if (opcode === ESCAPE) code.write(opcodes.read());
    else code.write(opcode === GET_FRAME ? LOCAL_GET : isIn(opcode, ADD_CONSTANT, LONG_CONSTANT) ? I32_CONST : opcode);
    const stream = frame.streamFor(opcode);
    if (stream !== NONE) {
      if (hasAlignment(opcode)) code.write(opcodes.read());
      frame.noteOperand(opcode, streams[stream].peek());
      code.copyNumber(streams[stream]);
    }
    if (opcode === GET_FRAME) code.write(frame.local);
    if (opcode === ADD_CONSTANT) code.write(I32_ADD);
  }
}

/** Gives the module's size, and then each stream after its own size. */
export function splitWasm(bytes: Uint8Array): Uint8Array {
  const wasm = new Tape(bytes);
  const streams = Array.from({ length: STREAMS }, () => blankTape(2 * bytes.length));
  const count = skipToFunctions(wasm);
  streams[REST].writeBytes(bytes.subarray(0, wasm.position));
  for (let i = 0; i < count; i++) splitFunction(new Tape(wasm.readBytes(wasm.readNumber())), streams);
  streams[REST].writeBytes(bytes.subarray(wasm.position));

  const split = blankTape(3 * bytes.length);
  split.writeNumber(bytes.length);
  for (const stream of streams) stream.flushTo(split);
  return split.bytes.subarray(0, split.position);
}

/** Each function's size comes back in its shortest form, which is how wasm-opt writes it. */
export function joinWasm(bytes: Uint8Array): Uint8Array {
  const split = new Tape(bytes);
  const wasm = blankTape(split.readNumber());
  const streams = Array.from({ length: STREAMS }, () => new Tape(split.readBytes(split.readNumber())));
  const rest = streams[REST];
  const count = skipToFunctions(rest);
  wasm.writeBytes(rest.bytes.subarray(0, rest.position));
  const code = blankTape(wasm.bytes.length);
  for (let i = 0; i < count; i++) {
    joinFunction(streams, code);
    code.flushTo(wasm);
  }
  wasm.writeBytes(rest.bytes.subarray(rest.position));
  return wasm.bytes;
}
