// All that is drawn here stays within the box's own rectangle. Marks that reach beyond it belong to the picture.

import type { Box } from "../../engine/types";
import type { Palette } from "../../ui/palette";
import { middle, right } from "../geometry";
import { countHeight, LINE, PADDING, TITLE } from "../layout/metrics";
import type { PlacedBox } from "../scene/model";
import { clipped, FONT, textWidth } from "../text";
import { type Look, Rows } from "./Rows";
import { Text } from "./Text";

export const CORNER = 8;

export interface BoxProps extends Look {
  placed: PlacedBox;
  isFull: boolean;
}

export const cornerOf = ({ box, rect }: PlacedBox) =>
  box.kind === "counter" && rect.height === LINE ? LINE / 2 : CORNER;

function coloursOf(box: Box, { palette, showsChange }: Look) {
  const isCounter = box.kind === "counter";
  const changed = showsChange && box.changed ? palette.changeTint : undefined;
  if (box.atFault || box.note || (box.trueCount !== undefined && box.state === "live"))
    return { border: palette.danger, heading: palette.dangerTint };
  if (box.state === "deleted") return { border: palette.border, heading: changed ?? palette.canvas };
  if (box.state === "leaked") return { border: palette.leak, heading: palette.leakTint };
  if (isCounter) return { border: palette.safe, heading: changed ?? palette.safeTint };
  if (box.kind === "object") return { border: palette.owning, heading: changed ?? palette.owningTint };
  return { border: palette.border, heading: changed ?? palette.heading };
}

export function BoxShape({ placed, isFull, ...look }: BoxProps) {
  const { box, rect } = placed;
  const { palette } = look;
  const { border, heading } = coloursOf(box, look);
  const isGone = box.state === "deleted";
  const headHeight = box.kind === "counter" ? countHeight(box.weakCount !== undefined, isFull) : TITLE;
  const hasBody = rect.height > headHeight;
  const rx = cornerOf(placed);
  const arc = `a${rx} ${rx} 0 0 1 ${rx}`;
  return (
    <>
      <rect {...rect} rx={rx} fill={hasBody ? (isGone ? palette.canvas : palette.box) : heading} />
      {hasBody && (
        <path
          d={`M${rect.x} ${rect.y + headHeight}V${rect.y + rx}${arc} ${-rx}H${right(rect) - rx}${arc} ${rx}V${rect.y + headHeight}z`}
          fill={heading}
        />
      )}
      {box.kind !== "counter" && <Title placed={placed} palette={palette} />}
      {box.kind === "counter" && <Counts placed={placed} isFull={isFull} {...look} />}
      <Rows placed={placed} {...look} />
      <rect
        {...rect}
        rx={rx}
        fill="none"
        stroke={border}
        stroke-width={1.4}
        stroke-dasharray={isGone ? "5 4" : undefined}
      />
    </>
  );
}

function Title({ placed: { box, rect }, palette }: { placed: PlacedBox; palette: Palette }) {
  const [x, room] = [rect.x + PADDING, rect.width - 2 * PADDING];
  const isGone = box.state === "deleted";
  // The number at the end is what tells one object from another.
  const number = box.ordinal ? `#${box.ordinal}` : "";
  const stem = box.title.slice(0, box.title.length - number.length);
  return (
    <>
      <Text
        x={x}
        y={rect.y + (box.subtitle ? 12 : TITLE / 2)}
        colour={isGone ? palette.muted : palette.ink}
        isBold
        isStruck={isGone}
      >
        {clipped(stem, room - textWidth(number, FONT.normal), FONT.normal) + number}
      </Text>
      {box.subtitle && (
        <Text x={x} y={rect.y + 27} font={FONT.tiny} colour={palette.muted}>
          {clipped(box.subtitle, room, FONT.tiny)}
        </Text>
      )}
    </>
  );
}

function Counts({ placed: { box, rect, isNullCounter }, palette, showsChange, isFull }: BoxProps) {
  const { count, previousCount, trueCount, weakCount } = box;
  const colour = box.state === "deleted" ? palette.muted : palette.ink;
  const fits = (text: string, room: number) => textWidth(text, FONT.normal) <= room;
  const now = String(count ?? "?");
  const change =
    showsChange && previousCount !== undefined && previousCount !== count ? `${previousCount}→${now}` : now;

  function labelled(label: string, value: string, y: number, inset: number) {
    return (
      <>
        <Text x={rect.x + inset} y={y} font={FONT.tiny} colour={palette.muted}>
          {label}
        </Text>
        <Text x={right(rect) - inset} y={y} anchor="end" colour={colour} isBold>
          {value}
        </Text>
      </>
    );
  }

  if (weakCount !== undefined) {
    const last = rect.y + countHeight(true, isFull) - 14;
    return (
      <>
        {isFull && (
          <Text
            x={rect.x + PADDING}
            y={rect.y + 11}
            font={FONT.tiny}
            colour={box.state === "live" && trueCount === undefined ? palette.safe : palette.muted}
            isBold
          >
            control block
          </Text>
        )}
        {labelled("strong", fits(change, rect.width - 66) ? change : now, last - 18, PADDING)}
        {labelled("weak", String(weakCount), last, PADDING)}
      </>
    );
  }
  const y = rect.y + LINE / 2;
  if (!isNullCounter && change === now && now.length === 1) return labelled("count", now, y, PADDING + 1);
  const text = fits(change, rect.width - 6) ? change : now;
  return (
    <Text
      x={middle(rect).x}
      y={y}
      anchor="middle"
      colour={colour}
      isBold
      font={fits(text, rect.width - 4) ? FONT.normal : FONT.tiny}
    >
      {text}
    </Text>
  );
}
