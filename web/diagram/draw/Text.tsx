import type { Point } from "../geometry";
import { FONT, printable } from "../text";

interface TextProps extends Point {
  children: string;
  colour: string;
  font?: number;
  anchor?: "middle" | "end";
  isBold?: boolean;
  isItalic?: boolean;
  isStruck?: boolean;
}

/** One line, with `y` at its middle. */
export function Text({ x, y, children, colour, font = FONT.normal, anchor, isBold, isItalic, isStruck }: TextProps) {
  return (
    <text
      x={Math.round(x)}
      y={Math.round(y + 0.35 * font)}
      fill={colour}
      font-size={font === FONT.normal ? undefined : font}
      text-anchor={anchor}
      font-weight={isBold ? "bold" : undefined}
      font-style={isItalic ? "italic" : undefined}
      text-decoration={isStruck ? "line-through" : undefined}
    >
      {printable(children)}
    </text>
  );
}
