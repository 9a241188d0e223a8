// The strip under the picture: the legend or the search, what is out of view, and the picture's two controls.

import type { ComponentChildren } from "preact";
import { formatNumber } from "../../text/numbers";
import { Button } from "../../ui/Button";
import { Dropdown } from "../../ui/Dropdown";
import { useKeyedMemo } from "../../ui/memo";
import type { Palette } from "../../ui/palette";
import { ArrowSample, PENS, SAMPLE_WIDTH, type Stroke } from "../draw/ArrowShape";
import type { CameraControls } from "./useCamera";
import { ZOOM_STEP } from "./Viewport";

export interface Tool {
  name: string;
  hint: string;
  /** Undefined if it is an action, not a switch. */
  isOn?: boolean;
  use(): void;
}

export function Legend({ strokes, palette }: { strokes: Stroke[]; palette: Palette }) {
  const memo = useKeyedMemo();
  return (
    <div class="pd-legend" aria-hidden="true">
      {strokes.map((stroke) =>
        memo(stroke, [palette], () => (
          <span key={stroke}>
            <svg width={SAMPLE_WIDTH} height={14} aria-hidden="true">
              <ArrowSample x={0} y={7} stroke={stroke} palette={palette} />
            </svg>
            {PENS[stroke].meaning}
          </span>
        )),
      )}
    </div>
  );
}

/** Says how many boxes the camera leaves out, and offers the way back to it from a zoom of the reader's. */
export function OutOfView({ boxes, controls }: { boxes: number; controls: CameraControls }) {
  if (controls.isByHand) return <Button onClick={controls.follow}>Reset zoom</Button>;
  if (boxes === 0) return null;
  return (
    <Button data-more title="Zoom out until everything shows (0)" onClick={controls.fit}>
      {formatNumber(boxes)} more: show all
    </Button>
  );
}

export function ViewMenu({ tools, controls }: { tools: Tool[]; controls: CameraControls }): ComponentChildren {
  return (
    <Dropdown label="View">
      {(close) => (
        <>
          {tools.map(({ name, hint, isOn, use }) => (
            <Button
              key={name}
              title={hint}
              aria-pressed={isOn}
              onClick={() => {
                close();
                use();
              }}
            >
              {name}
            </Button>
          ))}
          <div class="pd-zoom">
            <Button label="Zoom out" title="Zoom out (−)" onClick={() => controls.zoom(1 / ZOOM_STEP)}>
              −
            </Button>
            <Button label="Zoom in" title="Zoom in (+)" onClick={() => controls.zoom(ZOOM_STEP)}>
              +
            </Button>
            <Button title="Show the whole picture (0)" onClick={controls.fit}>
              Fit
            </Button>
          </div>
        </>
      )}
    </Dropdown>
  );
}
