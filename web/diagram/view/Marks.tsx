// What the reader has picked out, drawn over the picture.

import type { Palette } from "../../ui/palette";
import { SelectionRing } from "../draw/BoxShape";
import { DECORATION, TEXT_GROUP } from "../draw/Picture";
import { Text } from "../draw/Text";
import { grown, middle, type Rect, right } from "../geometry";
import type { DiagramProps } from "../props";
import type { PlacedBox, Scene } from "../scene/model";

interface MarksProps extends Pick<DiagramProps, "selected" | "question"> {
  scene: Scene;
  palette: Palette;
  /** Where the keyboard is. */
  cursor?: Rect;
}

export function Marks({ scene, palette, selected, question, cursor }: MarksProps) {
  const ring = (placed: PlacedBox) => <SelectionRing placed={placed} palette={palette} />;

  /** On a box's corner, or beside a counter, whose count it would hide. */
  function badge({ box, rect }: PlacedBox, sign: string) {
    const { x, y } =
      box.kind === "counter" ? { x: right(rect) + 16, y: middle(rect).y } : { x: right(rect) - 1, y: rect.y - 1 };
    return (
      <>
        <rect
          x={x - 11}
          y={y - 11}
          width={22}
          height={22}
          rx={5}
          fill={sign ? palette.ink : palette.box}
          stroke={palette.ink}
          stroke-width={1.6}
        />
        <Text x={x} y={y} anchor="middle" colour={palette.box} isBold>
          {sign}
        </Text>
      </>
    );
  }

  function markOf(placed: PlacedBox) {
    const { id } = placed.box;
    if (!question) return id === selected && ring(placed);
    if (id === question.about) return [ring(placed), badge(placed, "?")];
    return question.choices.includes(id) && badge(placed, question.picked.includes(id) ? "✓" : "");
  }

  return (
    <g {...DECORATION} {...TEXT_GROUP}>
      {(question || selected) && scene.boxes.map(markOf).filter(Boolean)}
      {cursor && (
        <rect
          {...grown(cursor, 7)}
          rx={12}
          fill="none"
          stroke={palette.owning}
          stroke-width={2.4}
          stroke-dasharray="6 3"
        />
      )}
    </g>
  );
}
