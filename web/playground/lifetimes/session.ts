import type { ReadonlySignal } from "@preact/signals";
import type { Player } from "../../player/player";

/** As much of a playground's session as Lifetimes needs. */
export interface Session {
  player: Player;
  selected: ReadonlySignal<string | null>;
  select(box: string | null): void;
}
