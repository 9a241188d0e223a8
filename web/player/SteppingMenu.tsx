// All the ways to move that are not needed at first.
import { useRef } from "preact/hooks";
import type { Grain } from "../engine/types";
import { Button } from "../ui/Button";
import { onEnter } from "../ui/keys";
import { Segments } from "../ui/Segments";
import type { Player } from "./player";
import { LEAPS } from "./shortcuts";

export const GRAINS: Partial<Record<Grain, string>> = {
  line: "By line",
  operation: "By operation",
  inside: "Into my pointer",
};

const SPEEDS = [0.5, 1, 2, 4, 16].map((speed) => [speed, `${speed}×`] as const);

function LineField({ onLine }: { onLine(line: number): void }) {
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

/** These leave the menu open, as they are pressed again and again. */
function Leaps({ player }: { player: Player }) {
  const line = player.view.value?.snapshot.place.line;
  return (
    <div class="leaps">
      {LEAPS.map(({ leap, name, key, sign }) => (
        <Button
          key={leap}
          aria-keyshortcuts={`Shift+${key}`}
          // Not `disabled`, which would drop the focus and so close the menu.
          aria-disabled={leap === "over" || leap === "out" ? !player.canAdvance : !line}
          onClick={() => player.leap(leap)}
        >
          {name}
          <span class="muted" aria-hidden="true">
            ⇧{sign}
          </span>
        </Button>
      ))}
    </div>
  );
}

export function SteppingMenu({ player, onLine, close }: { player: Player; onLine(line: number): void; close(): void }) {
  return (
    <>
      {!player.isPredicting.value && <Leaps player={player} />}
      {!player.isPredicting.value && (
        <Segments
          label="Step size"
          value={player.grain.value}
          options={Object.entries(GRAINS) as [Grain, string][]}
          onChange={(grain) => {
            player.grain.value = grain;
            close();
          }}
        />
      )}
      <Segments
        label="Speed"
        value={player.speed.value}
        options={SPEEDS}
        onChange={(speed) => {
          player.speed.value = speed;
          close();
        }}
      />
      <LineField
        onLine={(line) => {
          close();
          onLine(line);
        }}
      />
    </>
  );
}
