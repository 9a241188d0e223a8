import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Scroller } from "../ui/Scroller";
import type { Player } from "./player";

/** The step's sentence. It also says what to press at the start, and why the picture is not that of the text. */
export function Narration({ player }: { player: Player }) {
  const [snapshot, trouble] = [player.view.value?.snapshot, player.trouble.value];
  const showsHint = snapshot?.step === 0 && !trouble && !player.isPredicting.value;
  return (
    <Scroller class={classes({ sentence: true, muted: trouble })} role="status" aria-live="polite">
      <p>
        {trouble && <b>{snapshot ? "Stale: this is the last version that ran. " : "Nothing has run."}</b>}
        <Prose text={snapshot?.sentence ?? ""} />{" "}
        {showsHint && (
          <b class="hint">
            Press <Icon name="play" /> Play, or <Icon name="next" /> for one step.
          </b>
        )}
        {player.isRunning.value && <b class="running"> Running…</b>}
      </p>
    </Scroller>
  );
}
