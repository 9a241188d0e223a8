// A box's shape stays within its own rectangle. Marks that reach beyond it are drawn apart from it.

import type { Box } from "../../engine/types";
import type { Palette } from "../../ui/palette";
import { BLANK_COUNT } from "../blank";
import { grown, middle, right } from "../geometry";
import { LINE, PADDING } from "../layout/metrics";
import type { PlacedBox } from "../scene/model";
import { clipped, textWidth } from "../text";
import { type Look, Rows } from "./Rows";
import { Text } from "./Text";

export const CORNER = 8;
/** The width of a leak's border, where it has no colour of its own. */
const LEAK_IN_ONE_COLOUR = 3.6;

export interface BoxProps extends Look {
  placed: PlacedBox;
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

/** The attributes of a rectangle that stands for the box. */
export function plainShape({ box, rect }: PlacedBox, look: Look) {
  const { border, heading } = coloursOf(box, look);
  return { ...rect, fill: heading, stroke: border, "stroke-width": 2 };
}

export function BoxShape({ placed, ...look }: BoxProps) {
  const { box, rect, headHeight } = placed;
  const { palette } = look;
  const { border, heading } = coloursOf(box, look);
  const isGone = box.state === "deleted";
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
      {box.kind === "counter" && <Counts placed={placed} {...look} />}
      <Rows placed={placed} {...look} />
      <rect
        {...rect}
        rx={rx}
        fill="none"
        stroke={border}
        stroke-width={box.state === "leaked" && border === palette.owning ? LEAK_IN_ONE_COLOUR : 1.4}
        stroke-dasharray={isGone ? "5 4" : undefined}
      />
    </>
  );
}

export function SelectionRing({ placed, palette }: { placed: PlacedBox; palette: Palette }) {
  return (
    <rect
      {...grown(placed.rect, 3.5)}
      rx={cornerOf(placed) + 3.5}
      fill="none"
      stroke={palette.ink}
      stroke-width={2.4}
    />
  );
}

/** What tells one box from another is at the end: an object's number, or a member's own name. */
function shortTitle({ title, ordinal, kind }: Box, room: number): string {
  if (textWidth(title) <= room + 0.5) return title;
  if (kind === "frame") return clipped(title.replace(/^[^(]*::(?=operator|[^<>]*(<.*>)?$)/, ""), room);
  const number = ordinal ? `#${ordinal}` : "";
  return clipped(title.slice(0, title.length - number.length), room - textWidth(number)) + number;
}

function Title({ placed: { box, rect }, palette }: { placed: PlacedBox; palette: Palette }) {
  const [y, room] = [rect.y + LINE / 2, rect.width - 2 * PADDING];
  const isGone = box.state === "deleted";
  const title = shortTitle(box, room);
  return (
    <>
      <Text x={rect.x + PADDING} y={y} colour={isGone ? palette.muted : palette.ink} isBold isStruck={isGone}>
        {title}
      </Text>
      {box.subtitle && textWidth(`${title} ${box.subtitle}`) <= room + 0.5 && (
        <Text x={right(rect) - PADDING} y={y} anchor="end" colour={palette.muted}>
          {box.subtitle}
        </Text>
      )}
    </>
  );
}

function Counts({ placed: { box, rect, headHeight, isNullCounter }, palette, showsChange, hidesCounts }: BoxProps) {
  const { count, previousCount, trueCount, weakCount } = box;
  const colour = box.state === "deleted" ? palette.muted : palette.ink;
  const now = hidesCounts ? BLANK_COUNT : String(count ?? "?");
  const change =
    showsChange && previousCount !== undefined && previousCount !== count ? `${previousCount}→${now}` : now;
  const fits = (text: string) => textWidth(text) <= rect.width - 6;

  function labelled(label: string, value: string, y: number) {
    const inset = Math.min(PADDING, (rect.width - textWidth(label + value) - 4) / 2);
    return (
      <>
        <Text x={rect.x + inset} y={y} colour={palette.muted}>
          {label}
        </Text>
        <Text x={right(rect) - inset} y={y} anchor="end" colour={colour} isBold>
          {value}
        </Text>
      </>
    );
  }

  const y = rect.y + headHeight - LINE / 2;
  if (headHeight > LINE) {
    const isSound = box.state === "live" && trueCount === undefined;
    return (
      <>
        {headHeight > 2 * LINE && (
          <Text x={rect.x + PADDING} y={rect.y + LINE / 2} colour={isSound ? palette.safe : palette.muted} isBold>
            control block
          </Text>
        )}
        {labelled("strong", fits(`strong ${change}`) ? change : now, y - LINE)}
        {labelled("weak", String(weakCount ?? now), y)}
      </>
    );
  }
  if (!isNullCounter && fits(`count ${change}`)) return labelled("count", change, y);
  return (
    <Text x={middle(rect).x} y={y} anchor="middle" colour={colour} isBold>
      {fits(change) ? change : now}
    </Text>
  );
}
