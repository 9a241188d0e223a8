import { signal } from "@preact/signals";

export type Part = "verdict" | "check" | "dock";

/** The code's column is shared. This holds what the student has asked to see more of. */
export class Room {
  readonly enlarged = signal<Part | null>(null);

  give(part: Part): void {
    this.enlarged.value = part;
  }

  takeFrom(part: Part): void {
    if (this.enlarged.peek() === part) this.enlarged.value = null;
  }
}
