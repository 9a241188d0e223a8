import { useReducer, useRef } from "preact/hooks";
import type { Mark } from "../engine/types";
import { formatNumber } from "../text/numbers";
import { useKeyedMemo } from "../ui/memo";
import type { Player } from "./player";

const stepText = (step: number, steps: number) => `Step ${formatNumber(step)} of ${formatNumber(steps)}`;

function Marks({ marks, steps }: { marks: Mark[]; steps: number }) {
  return (
    <div class="marks" aria-hidden="true">
      {marks.map(({ step, kind }) => (
        <i key={`${kind}${step}`} data-mark={kind} style={{ left: `${(100 * step) / steps}%` }} />
      ))}
    </div>
  );
}

export function Scrubber({ player }: { player: Player }) {
  const view = player.view.value;
  const memo = useKeyedMemo();
  // The engine answers a moment later. Until then the thumb stays where it was put.
  const wanted = useRef<number>(undefined);
  const [, redraw] = useReducer((renders: number, _: undefined) => renders + 1, 0);
  const [step, steps] = [wanted.current ?? view?.snapshot.step ?? 0, view?.report.steps ?? 0];

  async function scrub(target: number) {
    wanted.current = target;
    await player.jump(target);
    if (wanted.current !== target) return;
    wanted.current = undefined;
    if (player.view.value?.snapshot.step !== target) redraw(undefined);
  }

  return (
    <div class="scrubber">
      {view &&
        !player.hidesFuture.value &&
        memo("marks", [view.marks], () => <Marks marks={view.marks} steps={steps} />)}
      <input
        type="range"
        style={{ "--progress": steps && step / steps }}
        aria-label="Step"
        aria-valuetext={stepText(step, steps)}
        max={steps}
        value={step}
        disabled={steps === 0}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
