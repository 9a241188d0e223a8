// Bytes that are read or written from the front. Numbers are in LEB128, as WebAssembly has them.

export class Tape {
  position = 0;
  constructor(readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.position >= this.bytes.length;
  }

  peek(ahead = 0): number {
    return this.bytes[this.position + ahead];
  }

  read(): number {
    return this.bytes[this.position++];
  }

  readBytes(count: number): Uint8Array {
    this.position += count;
    return this.bytes.subarray(this.position - count, this.position);
  }

  readNumber(): number {
    const byte = this.read();
    return byte >= 0x80 ? (byte & 0x7f) + 0x80 * this.readNumber() : byte;
  }

  write(byte: number): void {
    this.bytes[this.position++] = byte;
  }

  writeBytes(bytes: Uint8Array): void {
    this.bytes.set(bytes, this.position);
    this.position += bytes.length;
  }

  writeNumber(number: number): void {
    for (; number >= 0x80; number >>>= 7) this.write(number | 0x80);
    this.write(number);
  }

  copyNumber(from: Tape): void {
    let byte: number;
    do {
      byte = from.read();
      this.write(byte);
    } while (byte >= 0x80);
  }

  /** Moves all that was written to another tape, after its size. */
  flushTo(other: Tape): void {
    other.writeNumber(this.position);
    other.writeBytes(this.bytes.subarray(0, this.position));
    this.position = 0;
  }
}

export const blankTape = (length: number) => new Tape(new Uint8Array(length));
