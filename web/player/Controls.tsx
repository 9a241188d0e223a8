import { useComputed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dropdown } from "../ui/Dropdown";
import { onEnter } from "../ui/keys";
import { isAtEnd, type Player } from "./player";
import { Scrubber, stepText } from "./Scrubber";

const GRAINS = [
  ["line", "By line"],
  ["operation", "By operation"],
  ["inside", "Into my pointer"],
] as const;

const SPEEDS = [0.5, 1, 2, 4, 16].map((speed) => [speed, `${speed}×`] as const);

interface Props {
  player: Player;
  /** Moves the choices into the step counter's dropdown. */
  isTight: boolean;
  onLine(line: number): void;
}

function Choices({ player }: { player: Player }) {
  const isPredicting = player.isPredicting.value;
  return (
    <>
      <Choice
        label="Step size"
        value={player.stride.value}
        options={isPredicting ? GRAINS.slice(0, 1) : GRAINS}
        onChange={(grain) => (player.grain.value = grain)}
      />
      <Choice
        label="Speed"
        value={player.speed.value}
        options={SPEEDS}
        onChange={(speed) => (player.speed.value = speed)}
      />
    </>
  );
}

function LineField({ onLine }: Pick<Props, "onLine">) {
  const field = useRef<HTMLInputElement>(null);
  const go = () => field.current?.value && onLine(field.current.valueAsNumber);
  return (
    <div class="line-field">
      <label>
        Jump to line <input ref={field} type="number" min={1} onKeyDown={onEnter(go)} />
      </label>
      <Button onClick={go}>Go</Button>
    </div>
  );
}

function Position({ player, isTight, onLine }: Props) {
  const view = player.view.value;
  const [step, steps] = [view?.snapshot.step ?? 0, view?.report.steps ?? 0];
  return (
    <div class="position" style={{ minWidth: `${stepText(steps, steps).length + 3}ch` }}>
      <Dropdown look="quiet" label={stepText(step, steps)}>
        {(close) => (
          <>
            {isTight && <Choices player={player} />}
            <LineField
              onLine={(line) => {
                close();
                onLine(line);
              }}
            />
          </>
        )}
      </Dropdown>
    </div>
  );
}

export function Controls({ player, isTight, onLine }: Props) {
  // Computed, so that the buttons are not rendered again at every step.
  const isFirst = useComputed(() => !player.view.value?.snapshot.step).value;
  const isLast = useComputed(() => !player.view.value || isAtEnd(player.view.value)).value;
  const cannotAdvance = useComputed(() => !player.canAdvance).value;
  const isPlaying = player.isPlaying.value;

  return (
    <div class="controls">
      <Button icon="first" label="First step" disabled={isFirst} onClick={() => player.jump(0)} />
      <Button icon="previous" label="Previous step" disabled={isFirst} onClick={() => player.step(-1)} />
      <Button
        look="primary"
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play"}
        disabled={cannotAdvance}
        onClick={() => player.togglePlay()}
      />
      <Button icon="next" label="Next step" disabled={cannotAdvance} onClick={() => player.step(1)} />
      <Button icon="last" label="Last step" disabled={isLast} onClick={() => player.jump(["end"])} />
      {!isTight && <Choices player={player} />}
      <Scrubber player={player} />
      <Position player={player} isTight={isTight} onLine={onLine} />
    </div>
  );
}
