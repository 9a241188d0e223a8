import type { Outline, Snapshot, ViewOptions } from "../engine/types";
import type { Theme } from "../ui/palette";
import type { Blank } from "./blank";

/** `compact` drops counter arrows and null's counters. `auto` is `full` until that would be crowded. */
export type Detail = "auto" | "full" | "compact";

/** A Predict question. Marks of change and of reach are left out, as they could mislead or give the answer away. */
export interface DiagramQuestion {
  /** The box that is asked about; it is marked with a question mark. */
  about?: string;
  /** The boxes that can be picked; a click picks one. */
  choices: string[];
  picked: string[];
  onPick(boxId: string): void;
}

export interface DiagramProps {
  /** Keep the same object from step to step: the layout is computed once for each. */
  outline: Outline;
  snapshot: Snapshot;
  /** One of the same outline that is likely to come next. Its scene is made in advance. */
  upcoming?: Promise<Snapshot | undefined>;
  theme: Theme;
  /** What the outline and the snapshot were fetched with. */
  options: ViewOptions;
  /** Folded rows were opened or the runtime's boxes asked for: fetch both again with these. */
  onOptions(options: ViewOptions): void;
  detail: Detail;
  onDetail(detail: Detail): void;
  selected: string | null;
  onSelect(boxId: string | null): void;
  /** The folds that were clicked. */
  opened: ReadonlySet<string>;
  onOpened(opened: ReadonlySet<string>): void;
  /** Goes to a step. Without it, the picture tells nothing of other steps. */
  onJump?(step: number): void;
  /** Mark what a tracing collector would reach from the roots, and what it would free. */
  showReach: boolean;
  onShowReach(showReach: boolean): void;
  question?: DiagramQuestion;
  /** Inside someone else's page: the plain wheel, and a swipe over a picture that fits, scroll the host. */
  embedded: boolean;
  /** For the back row of a hall. */
  isForHall?: boolean;
}

export interface PictureOptions {
  theme?: Theme | "print";
  detail?: Detail;
  showReach?: boolean;
  selected?: string | null;
  opened?: ReadonlySet<string>;
  /** Write the step's sentence under the picture. */
  caption?: boolean;
  /** What is left for a student to fill in. */
  blank?: readonly Blank[];
}
