// A snapshot travels as JSON. Most of a large heap is as it was a step ago, so a box that the reader already holds is
// given only by its index there. It is then the very same object, and need not be placed or drawn again.
import type { Box, DeltaRequest, Snapshot } from "./types.ts";

/** Shared by all readers, so that none is ever sent the changes to another's snapshot. */
let serials = 0;

export class SnapshotReader {
  private held = { serial: 0, heap: [] as Box[] };

  nextRequest(): DeltaRequest {
    return { serial: ++serials, after: this.held.serial };
  }

  /** `text` is the answer to `delta`, with no other read in between. */
  read(text: string, { serial }: DeltaRequest): Snapshot {
    const snapshot = JSON.parse(text);
    const heap = snapshot.heap.map((box: Box | number) => (typeof box === "number" ? this.held.heap[box] : box));
    this.held = { serial, heap };
    return { ...snapshot, heap };
  }
}
