import type { Point } from "../geometry";
import { FONT_SIZE, printable } from "../text";

interface TextProps extends Point {
  children: string;
  colour: string;
  anchor?: "middle" | "end";
  isBold?: boolean;
  isItalic?: boolean;
  isStruck?: boolean;
}

/** One line, with `y` at its middle. */
export function Text({ x, y, children, colour, anchor, isBold, isItalic, isStruck }: TextProps) {
  return (
    <text
      x={Math.round(x)}
      y={Math.round(y + 0.35 * FONT_SIZE)}
      fill={colour}
      text-anchor={anchor}
      font-weight={isBold ? "bold" : undefined}
      font-style={isItalic ? "italic" : undefined}
      text-decoration={isStruck ? "line-through" : undefined}
    >
      {printable(children)}
    </text>
  );
}
