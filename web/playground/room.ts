import { signal } from "@preact/signals";

/** The code's column is shared. This holds what the student has asked to see more of. */
export class Room {
  readonly enlarged = signal<"cards" | "dock" | null>(null);

  give(part: "cards" | "dock"): void {
    this.enlarged.value = part;
  }

  takeFrom(part: "cards" | "dock"): void {
    if (this.enlarged.peek() === part) this.enlarged.value = null;
  }
}
