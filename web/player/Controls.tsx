import { useComputed } from "@preact/signals";
import { formatNumber } from "../text/numbers";
import { Button } from "../ui/Button";
import { Dropdown } from "../ui/Dropdown";
import { isAtEnd, type Player } from "./player";
import { Scrubber } from "./Scrubber";
import { GRAINS, SteppingMenu } from "./SteppingMenu";

interface Props {
  player: Player;
  /** Play shows only its icon, and the step counter opens the menu. */
  isTight: boolean;
  onLine(line: number): void;
}

function Position({ player }: { player: Player }) {
  const view = player.view.value;
  const [step, steps] = [view?.snapshot.step ?? 0, view?.report.steps ?? 0];
  return (
    <span class="position" style={{ "--digits": `${2 * formatNumber(steps).length}ch` }}>
      <span class="step-word">Step </span>
      {`${formatNumber(step)} of ${formatNumber(steps)}`}
    </span>
  );
}

export function Controls({ player, isTight, onLine }: Props) {
  // Computed, so that the buttons are not rendered again at every step.
  const isFirst = useComputed(() => !player.view.value?.snapshot.step).value;
  const isLast = useComputed(() => !player.view.value || isAtEnd(player.view.value)).value;
  const cannotAdvance = useComputed(() => !player.canAdvance).value;
  const isPlaying = player.isPlaying.value;
  const play = isPlaying ? "Pause" : "Play";
  const position = <Position player={player} />;
  const menu = (
    <Dropdown look={isTight ? "quiet" : undefined} label={isTight ? position : GRAINS[player.stride.value]}>
      {(close) => <SteppingMenu player={player} onLine={onLine} close={close} />}
    </Dropdown>
  );

  return (
    <div class="controls">
      <Button icon="first" label="First step" disabled={isFirst} onClick={() => player.jump(0)} />
      <Button icon="previous" label="Previous step" disabled={isFirst} onClick={() => player.step(-1)} />
      <Button
        {...(isTight ? { label: play } : { class: "button play", children: play })}
        look="primary"
        icon={isPlaying ? "pause" : "play"}
        disabled={isLast ? isFirst : cannotAdvance}
        onClick={() => player.togglePlay()}
      />
      <Button icon="next" label="Next step" disabled={cannotAdvance} onClick={() => player.step(1)} />
      <Button icon="last" label="Last step" disabled={isLast} onClick={() => player.jump(["end"])} />
      {menu}
      <Scrubber player={player} />
      {!isTight && position}
    </div>
  );
}
