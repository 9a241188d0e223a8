// Code, picture and player: all that the full page and the compact view have in common.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Controls } from "../player/Controls";
import { classes } from "../ui/classes";
import { keepFocusIn } from "../ui/keep-focus";
import { Prose } from "../ui/Prose";
import { Scroller } from "../ui/Scroller";
import { useSize } from "../ui/use-size";
import { CheckCard } from "./CheckCard";
import { Code } from "./Code";
import { Dock } from "./Dock";
import { NoticeBar } from "./NoticeBar";
import { Picture } from "./Picture";
import { Splitter } from "./Splitter";
import type { Session } from "./session";

/** Below these widths the picture goes under the code, and the player's choices go into its dropdown. */
export const NARROW_PX = 540;
const TIGHT_PX = 760;

interface Props {
  session: Session;
  toolbar: ComponentChildren;
  /** Shown over the picture, unless a pointer check is. */
  note?: (isNarrow: boolean) => ComponentChildren;
  /** The height to take where the host sets none. */
  height?: number;
  onWidth?(width: number): void;
  children?: ComponentChildren;
}

function Narration({ session }: { session: Session }) {
  const { view, trouble } = session.player;
  return (
    <Scroller class={classes({ sentence: true, muted: trouble.value })} role="status" aria-live="polite">
      <p>
        <Prose text={view.value?.snapshot.sentence ?? ""} />
      </p>
    </Scroller>
  );
}

export function Playground({ session, toolbar, note, height, onWidth, children }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const { width } = useSize(root);
  const [chosenSplit, setSplit] = useState<number>();
  useLayoutEffect(() => (root.current ? keepFocusIn(root.current) : undefined), []);
  useLayoutEffect(() => void (width > 0 && onWidth?.(width)), [width]);

  const isCompact = session.isEmbedded;
  const isNarrow = width > 0 && width < NARROW_PX;
  const hasPicture = session.shows("diagram");
  const split = chosenSplit ?? (isCompact ? 48 : 39);
  return (
    <div
      ref={root}
      class={classes({ app: true, compact: isCompact, narrow: isNarrow })}
      data-theme={session.theme.value}
      style={{ "--split": `${split}%`, "--natural-height": height && `${height}px` }}
      tabIndex={-1}
    >
      {toolbar}
      <div class="stage" role={isCompact ? undefined : "main"} data-side={session.hasSide} data-picture={hasPicture}>
        <div class="note">{session.check.value ? <CheckCard session={session} /> : note?.(isNarrow)}</div>
        <div class="side">
          {session.shows("code") && <Code session={session} />}
          <Dock session={session} isNarrow={isNarrow} />
        </div>
        {hasPicture && session.hasSide && !isNarrow && <Splitter percent={split} onChange={setSplit} />}
        {hasPicture && <Picture session={session} />}
        <NoticeBar session={session} />
      </div>
      <section class="player" aria-label="Player">
        <Narration session={session} />
        <Controls player={session.player} isTight={width < TIGHT_PX} onLine={(line) => session.jumpToLine(line)} />
      </section>
      {children}
    </div>
  );
}
