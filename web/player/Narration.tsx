import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Scroller } from "../ui/Scroller";
import type { Player } from "./player";

/** The step's sentence. At the start it also says what to press. */
export function Narration({ player }: { player: Player }) {
  const [snapshot, trouble] = [player.view.value?.snapshot, player.trouble.value];
  const showsHint = snapshot?.step === 0 && !trouble && !player.isPredicting.value;
  return (
    <Scroller class={classes({ sentence: true, muted: trouble })} role="status" aria-live="polite">
      <p>
        <Prose text={snapshot?.sentence ?? ""} />{" "}
        {showsHint && (
          <b class="hint">
            Press <Icon name="play" /> Play, or <Icon name="next" /> Next step to go at your own pace.
          </b>
        )}
      </p>
    </Scroller>
  );
}
