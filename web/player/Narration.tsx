import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Scroller } from "../ui/Scroller";
import { useIsCut } from "../ui/use-is-cut";
import type { Player } from "./player";

/**
 * The step's sentence, under the author's remark on its line. It also says what to press at the start, and why the
 * picture is not that of the text. Its height is fixed so that the picture's is, and a button turns the pages of a long one.
 */
export function Narration({ player }: { player: Player }) {
  const [snapshot, trouble] = [player.view.value?.snapshot, player.trouble.value];
  const showsHint = snapshot?.step === 0 && !trouble && !player.isPredicting.value;
  const remark = player.shownRemark.value;
  const text = useRef<HTMLDivElement>(null);
  const isCut = useIsCut(text);
  const [place, setPlace] = useState<"start" | "middle" | "end">("start");
  // Only where needed, since scrolling makes the browser lay the page out.
  useLayoutEffect(() => void (place !== "start" && text.current?.scrollTo(0, 0)), [snapshot?.sentence, trouble]);

  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: { currentTarget: HTMLElement }) {
    setPlace(scrollTop === 0 ? "start" : scrollTop + clientHeight < scrollHeight - 2 ? "middle" : "end");
  }
  const isRead = place === "end";
  const turn = () => text.current?.scrollBy(0, isRead ? -text.current.scrollHeight : text.current.clientHeight);
  return (
    <div class="narration">
      <Scroller
        ref={text}
        class={classes({ sentence: true, muted: trouble })}
        role="status"
        aria-live="polite"
        onScroll={onScroll}
      >
        <p>
          {remark && (
            <b class="remark">
              <Prose text={remark} />{" "}
            </b>
          )}
          {trouble && <b>{snapshot ? "Stale: this is the last version that ran. " : "Nothing has run."}</b>}
          <Prose text={snapshot?.sentence ?? ""} />{" "}
          {showsHint && (
            <b class="hint">
              Press <Icon name="play" /> Play, or <Icon name="next" />
              <span class="unseen">Next step</span> for one step.
            </b>
          )}
          {player.isRunning.value && <b class="running"> Running…</b>}
        </p>
      </Scroller>
      {isCut && (
        <Button icon={isRead ? "up" : "down"} label={`${isRead ? "Start" : "Rest"} of the sentence`} onClick={turn}>
          {!isRead && "…"}
        </Button>
      )}
    </div>
  );
}
