// A snapshot travels as text: one line of JSON, then one more for each box on the heap.
import type { Box, Snapshot } from "./types.ts";

/** A box that reads as it did in the previous snapshot is the very same object, so it need not be drawn again. */
export function snapshotReader(): (text: string) => Snapshot {
  let known = new Map<string, Box>();
  return (text) => {
    const [first, ...lines] = text.split("\n");
    known = new Map(lines.map((line) => [line, known.get(line) ?? JSON.parse(line)]));
    return { ...JSON.parse(first), heap: [...known.values()] };
  };
}
