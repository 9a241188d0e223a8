// The legend and the diagram's buttons.

import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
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

interface FooterProps {
  strokes: Stroke[];
  palette: Palette;
  tools: Tool[];
  controls: CameraControls;
}

export function Footer({ strokes, palette, tools, controls }: FooterProps) {
  const [isOpen, setOpen] = useState(false);
  const memo = useKeyedMemo();
  return (
    <div class="pd-footer">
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
      <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        View
      </Button>
      <div class={isOpen ? "pd-tools pd-is-open" : "pd-tools"}>
        {tools.map(({ name, hint, isOn, use }) => (
          <Button key={name} title={hint} aria-pressed={isOn} onClick={use}>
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
      </div>
    </div>
  );
}
