// The three places and the player: all that the full page and the compact view have in common.
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Controls } from "../player/Controls";
import { Narration } from "../player/Narration";
import { classes } from "../ui/classes";
import { keepFocusIn, releaseFocus } from "../ui/keep-focus";
import { useSize } from "../ui/use-size";
import { Cards } from "./Cards";
import { Code } from "./Code";
import { Dock, tabsOf } from "./Dock";
import { InputDialog } from "./Input";
import { Picture } from "./Picture";
import { Splitter } from "./Splitter";
import type { Session } from "./session";
import { shapeOf } from "./shape";

interface Props {
  session: Session;
  toolbar(isTight: boolean): ComponentChildren;
  /** The lesson's notes, if it has any to show. */
  notes?: ComponentChildren;
  /** A line to show under the code. */
  reminder?: ComponentChildren;
  /** The way on from a task that is done. */
  onward?: ComponentChildren;
  /** The height to take where the host sets none. */
  height?: number;
  onWidth?(width: number): void;
  children?: ComponentChildren;
}

export function Playground({ session, toolbar, notes, reminder, onward, height, onWidth, children }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const [chosenSplit, setSplit] = useState<number>();
  useLayoutEffect(() => (root.current ? keepFocusIn(root.current) : undefined), []);
  useLayoutEffect(() => void (size.width > 0 && onWidth?.(size.width)), [size.width]);

  const { player, isEmbedded } = session;
  const isPresenting = session.isPresenting.value;
  const shape = shapeOf(size, isEmbedded);
  const { isNarrow, isTight, isLow, isShort } = shape;
  const [hasCode, hasPicture] = [session.shows("code"), session.shows("diagram")];
  const isSmall = shape.isSmall || isPresenting || !hasCode || !hasPicture;
  // Computed, so that a step does not render the whole frame again.
  const hasTabs = useComputed(() => tabsOf(session).length > 0).value;
  const hasSide = hasCode || hasTabs || !hasPicture || player.isPredicting.value;
  const enlarged = session.room.enlarged.value;
  const split = chosenSplit ?? (isEmbedded || isLow || isPresenting ? 44 : 37);
  return (
    // biome-ignore lint/a11y: it only hears clicks that bubble from its buttons
    <div
      ref={root}
      class={classes({
        app: true,
        compact: isEmbedded,
        small: isSmall,
        narrow: isNarrow,
        low: isLow,
        short: isShort,
        "with-remarks": player.showsRemarks.value,
      })}
      data-theme={session.theme.value}
      data-places={hasSide ? (hasPicture ? "both" : "side") : "picture"}
      data-presenting={isPresenting || undefined}
      data-predicting={player.isPredicting.value}
      data-enlarged={enlarged ? (enlarged === "dock" ? "dock" : "cards") : undefined}
      style={{ "--split": `${split}%`, "--natural-height": height && `${height}px` }}
      tabIndex={-1}
      onClick={releaseFocus}
    >
      {toolbar(isTight || isLow)}
      <div class="stage" role={isEmbedded ? undefined : "main"}>
        <div class="side">
          {hasCode && <Code session={session} />}
          <Cards session={session} reminder={reminder} onward={onward} notes={!isSmall && notes} />
          {isSmall && hasSide && <Dock session={session} notes={notes} isSmall isNarrow={isNarrow} />}
        </div>
        {hasPicture && hasSide && !isNarrow && <Splitter of="code" percent={split} onChange={setSplit} />}
        {hasPicture && <Picture session={session} />}
        {!isSmall && <Dock session={session} />}
        <section class="player" aria-label="Player">
          <Narration player={player} />
          <Controls player={player} isTight={isTight || isLow} onLine={(line) => session.jumpToLine(line)} />
        </section>
      </div>
      {session.isEditingInput.value && <InputDialog session={session} />}
      {children}
    </div>
  );
}
