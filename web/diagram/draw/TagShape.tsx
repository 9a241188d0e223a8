import type { Palette } from "../../ui/palette";
import { bottom, clamp, middle, right } from "../geometry";
import type { Tag } from "../scene/model";
import { Text } from "./Text";

/** The little triangle with which a cursor touches its node. */
function pointOf({ rect, tip }: Tag): string | undefined {
  if (!tip) return undefined;
  const [x, y] = [clamp(tip.x, rect.x, right(rect)), clamp(tip.y, rect.y, bottom(rect))];
  const [dx, dy] = x === tip.x ? [5, 0] : [0, 5];
  return `M${x - dx} ${y - dy}L${tip.x} ${tip.y}L${x + dx} ${y + dy}z`;
}

export function TagShape({ tag, palette, showsChange }: { tag: Tag; palette: Palette; showsChange: boolean }) {
  const { text, rect, tone, isFramed, tip, changed } = tag;
  // A cursor that owns its node is filled, as the head of an owner's arrow is.
  const isFilled = tip !== undefined && tone === "owning";
  const isChanged = showsChange && changed;
  const fill = isFilled ? palette.owning : isChanged ? palette.changeTint : palette.box;
  return (
    <g class="pd-enter" data-cursor={tip && text}>
      {isChanged && <rect {...rect} rx={5} stroke={palette.changeGlow} stroke-width={6} opacity={0.7} />}
      {isFramed && <rect {...rect} rx={5} fill={fill} stroke={palette[tone]} stroke-width={tip ? 1.2 : 0.8} />}
      {tip && <path d={pointOf(tag)} fill={palette[tone]} />}
      <Text {...middle(rect)} anchor="middle" colour={isFilled ? palette.box : palette[tone]} isBold={isFilled}>
        {text}
      </Text>
    </g>
  );
}
