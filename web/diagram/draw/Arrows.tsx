// All the arrows of a scene, with those that matter least faded.

import { useSteady } from "../../ui/steady";
import type { Size } from "../geometry";
import type { RoutedLink } from "../routing/link";
import { CROWD } from "../routing/router";
import type { Scene } from "../scene/model";
import { ARROW_GROUP, ArrowShape, strokeOf } from "./ArrowShape";
import { Layer } from "./Layer";
import type { Palette } from "./palette";

interface ArrowsProps {
  scene: Scene;
  palette: Palette;
  showsChange: boolean;
  spotlight?: string | null;
  tiled?: Size;
}

export function Arrows({ scene: { links, boxes }, palette, showsChange, spotlight, tiled }: ArrowsProps) {
  const steady = useSteady();
  const isLit = (link: RoutedLink) => link.from.id === spotlight || link.to.id === spotlight;
  const hasSpotlight = links.some(isLit);

  function opacityOf(link: RoutedLink): number | undefined {
    if (hasSpotlight) return isLit(link) ? undefined : 0.18;
    const isBackground = links.length > CROWD && links.length > 1.2 * boxes.length && !link.changed;
    return isBackground ? 0.3 : link.isFormer ? 0.45 : undefined;
  }

  function draw(link: RoutedLink) {
    const [stroke, opacity, isChanged] = [strokeOf(link), opacityOf(link), showsChange && link.changed];
    return steady(link.key, [link.points, link.kind, stroke, opacity, isChanged, palette], () => (
      <g key={link.key} class="pd-enter" data-arrow={link.kind} data-pointer={link.key} opacity={opacity}>
        <ArrowShape
          points={link.points}
          stroke={stroke}
          palette={palette}
          hasDot={link.from.y !== undefined && !link.isFormer}
          isChanged={isChanged && link.kind !== "counter"}
        />
      </g>
    ));
  }

  return (
    <g {...ARROW_GROUP}>
      <Layer items={links} placeOf={(link) => link.from.rect} draw={draw} tiled={tiled} />
    </g>
  );
}
