// One step as a file that needs nothing else: no script, no style sheet, no font of its own.

import { render } from "preact-render-to-string";
import type { Outline, Snapshot } from "../../engine/types";
import { PALETTES } from "../../ui/palette";
import { describeStep } from "../describe";
import { ArrowSample, PENS, SAMPLE_WIDTH, strokesIn } from "../draw/ArrowShape";
import { SelectionRing } from "../draw/BoxShape";
import { Picture, TEXT_GROUP } from "../draw/Picture";
import { Text } from "../draw/Text";
import type { Size } from "../geometry";
import { planLayout } from "../layout/layout";
import { GRID, LINE, MARGIN } from "../layout/metrics";
import type { PictureOptions } from "../props";
import { SceneBuilder } from "../scene/builder";
import { printable, textWidth, wrapped } from "../text";

/** About the part of a slide that a figure gets. */
const SLIDE: Size = { width: 1000, height: 680 };
const CAPTION_WIDTH = 480;

export function renderSvg(outline: Outline, snapshot: Snapshot, options: PictureOptions = {}): string {
  const builder = new SceneBuilder(planLayout(outline, { room: SLIDE, detail: options.detail })(options.opened));
  const markup = render(<Figure builder={builder} snapshot={snapshot} {...options} />);
  // The renderer escapes for HTML, which allows more in a text than XML does.
  return printable(markup).replaceAll("]]>", "]]&gt;");
}

export function Figure({
  builder,
  snapshot,
  theme = "light",
  showReach,
  selected,
  caption,
}: PictureOptions & { builder: SceneBuilder; snapshot: Snapshot }) {
  const palette = PALETTES[theme];
  const scene = builder.sceneAt(snapshot, { showReach, selected, first: selected });
  const chosen = scene.shown.get(selected ?? "");
  let legendEnd = MARGIN;
  const legend = strokesIn(scene.connectors).map((stroke) => {
    const x = legendEnd;
    legendEnd += SAMPLE_WIDTH + textWidth(PENS[stroke].meaning) + LINE;
    return { stroke, x };
  });
  const sentence = snapshot.sentence.replaceAll("`", "");
  const width = Math.ceil(Math.max(scene.bounds.width + GRID, legendEnd, caption ? CAPTION_WIDTH : 0));
  const lines = caption ? wrapped(sentence, width - 2 * MARGIN) : [];
  const legendY = Math.ceil(scene.bounds.height) + LINE;
  const captionY = legendY + (legend.length > 0 ? 1.25 * LINE : 0);
  const height = captionY + lines.length * LINE - LINE / 4;
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      role="img"
      aria-label="Memory diagram"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      {...{ "xml:space": "preserve" }}
    >
      <title>{sentence}</title>
      <desc>{describeStep(snapshot, scene.shown).join("\n")}</desc>
      <rect width={width} height={height} fill={palette.canvas} />
      <Picture scene={scene} palette={palette} spotlight={selected} />
      {chosen && <SelectionRing placed={chosen} palette={palette} />}
      <g {...TEXT_GROUP}>
        {legend.map(({ stroke, x }) => (
          <g key={stroke}>
            <ArrowSample x={x} y={legendY} stroke={stroke} palette={palette} />
            <Text x={x + SAMPLE_WIDTH + 4} y={legendY} colour={palette.muted}>
              {PENS[stroke].meaning}
            </Text>
          </g>
        ))}
        {lines.map((line, index) => (
          <Text key={index} x={MARGIN} y={captionY + index * LINE} colour={palette.ink}>
            {line}
          </Text>
        ))}
      </g>
    </svg>
  );
}
