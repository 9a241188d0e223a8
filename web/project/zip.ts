// Reads a zip without trusting it.
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { LimitError, ProjectError } from "./limits";

/** Compiled programs are unpacked too, since only their bytes tell them from text. */
export const MOST_ZIP_BYTES = 32 * 1024 * 1024;
/** Deflate expands at most about a thousandfold, so a small chunk cannot overshoot a stated size by much. */
const CHUNK_BYTES = 4096;

/** The size that the zip's directory states for each wanted file. */
function statedSizes(zip: Uint8Array, isWanted: (name: string) => boolean): Map<string, number> {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (/[/\\]$/.test(name) || !isWanted(name)) return false;
      sizes.set(name, originalSize);
      total += originalSize;
      return false;
    },
  });
  if (total > MOST_ZIP_BYTES) throw new LimitError("zip");
  return sizes;
}

/** As a stream, since `unzipSync` would unpack all of a file that is larger than it says, and then keep a part. */
function unpack(zip: Uint8Array, sizes: Map<string, number>, take: (name: string, bytes: Uint8Array) => void) {
  const reader = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined) return;
    const bytes = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      // This throws past the stated size.
      bytes.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size && sizes.delete(file.name)) take(file.name, bytes);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length && sizes.size > 0; at += CHUNK_BYTES)
    reader.push(zip.subarray(at, at + CHUNK_BYTES));
  if (sizes.size > 0) throw new Error("A file of the directory's is missing.");
}

export function readZip(
  zip: Uint8Array,
  isWanted: (name: string) => boolean,
  take: (name: string, bytes: Uint8Array) => void,
): void {
  if (zip.length > MOST_ZIP_BYTES) throw new LimitError("zip");
  try {
    unpack(zip, statedSizes(zip, isWanted), take);
  } catch (error) {
    if (error instanceof ProjectError) throw error;
    throw new ProjectError("The zip cannot be read: it is damaged, or has a password. Unpack it, and open the folder.");
  }
}
