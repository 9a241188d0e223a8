// One step as a file that needs nothing else: no script, no style sheet, no font of its own.

import { render } from "preact-render-to-string";
import { lineTitle } from "../../engine/project";
import type { Outline, Snapshot } from "../../engine/types";
import { PALETTES } from "../../ui/palette";
import { BLANKS, type Blank, blanked } from "../blank";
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
/** For those that a student draws round the outermost boxes. */
const ROOM_FOR_ARROWS = LINE;

/** The line that a step belongs to, if any. */
export const lineOf = ({ place, followsLastLine, kind }: Snapshot) =>
  place.line > 0 && (!followsLastLine || kind === "fault") ? place : undefined;

export function momentOf(snapshot: Snapshot): string {
  const line = lineOf(snapshot);
  if (line) return lineTitle(line);
  return snapshot.step > 0 ? "At the end of the program" : "At the start";
}

/** In place of the step's sentence, which would tell the answer. */
const taskAt = (snapshot: Snapshot, blank: readonly Blank[]) =>
  `${momentOf(snapshot)}: fill in the ${BLANKS.filter((part) => blank.includes(part)).join(" and the ")}.`;

export function renderSvg(outline: Outline, snapshot: Snapshot, options: PictureOptions = {}): string {
  const layOut = planLayout(outline, { room: SLIDE, detail: options.detail, isForPaper: options.theme === "print" });
  const builder = new SceneBuilder(layOut(options.opened));
  const markup = render(<Figure builder={builder} snapshot={snapshot} {...options} />);
  // The renderer escapes for HTML, which allows more in a text than XML does.
  return printable(markup).replaceAll("]]>", "]]&gt;");
}

export function Figure({
  builder,
  snapshot: whole,
  theme = "light",
  showReach,
  selected,
  caption,
  blank = [],
}: PictureOptions & { builder: SceneBuilder; snapshot: Snapshot }) {
  const palette = PALETTES[theme];
  const isQuestion = blank.length > 0;
  const snapshot = isQuestion ? blanked(whole, blank) : whole;
  const scene = builder.sceneAt(snapshot, { showReach, selected, first: selected });
  const chosen = scene.shown.get(selected ?? "");
  let legendEnd = MARGIN;
  const legend = strokesIn(scene.connectors).map((stroke) => {
    const x = legendEnd;
    legendEnd += SAMPLE_WIDTH + textWidth(PENS[stroke].meaning) + LINE;
    return { stroke, x };
  });
  const sentence = isQuestion ? taskAt(snapshot, blank) : snapshot.sentence.replaceAll("`", "");
  const margin = blank.includes("arrows") ? ROOM_FOR_ARROWS : 0;
  const width = Math.ceil(Math.max(scene.bounds.width + GRID + margin, legendEnd, caption ? CAPTION_WIDTH : 0));
  const lines = caption ? wrapped(sentence, width - 2 * MARGIN) : [];
  const legendY = Math.ceil(scene.bounds.height) + LINE + margin;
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
      <Picture
        scene={scene}
        palette={palette}
        spotlight={selected}
        showsChange={!isQuestion}
        hidesCounts={blank.includes("counts")}
      />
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
