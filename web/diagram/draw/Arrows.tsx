// All the arrows of a scene, with those that matter least faded.

import { useKeyedMemo } from "../../ui/memo";
import type { Palette } from "../../ui/palette";
import type { Size } from "../geometry";
import type { RoutedConnector } from "../routing/connector";
import { CROWD } from "../routing/router";
import type { Scene } from "../scene/model";
import { ARROW_GROUP, ArrowShape, strokeOf } from "./ArrowShape";
import { Layer } from "./Layer";

interface ArrowsProps {
  scene: Scene;
  palette: Palette;
  showsChange: boolean;
  spotlight?: string | null;
  tiled?: Size;
}

export function Arrows({ scene: { connectors, boxes }, palette, showsChange, spotlight, tiled }: ArrowsProps) {
  const memo = useKeyedMemo();
  const isLit = (connector: RoutedConnector) => connector.from.id === spotlight || connector.to.id === spotlight;
  const hasSpotlight = connectors.some(isLit);

  function opacityOf(connector: RoutedConnector): number | undefined {
    if (hasSpotlight) return isLit(connector) ? undefined : 0.18;
    const isBackground = connectors.length > CROWD && connectors.length > 1.2 * boxes.length && !connector.changed;
    if (isBackground) return 0.3;
    return connector.isFormer ? 0.45 : undefined;
  }

  function draw(connector: RoutedConnector) {
    const [stroke, opacity, isChanged] = [strokeOf(connector), opacityOf(connector), showsChange && connector.changed];
    return memo(connector.key, [connector.points, connector.kind, stroke, opacity, isChanged, palette], () => (
      <g
        key={connector.key}
        class="pd-enter"
        data-arrow={connector.kind}
        data-pointer={connector.key}
        opacity={opacity}
      >
        <ArrowShape
          points={connector.points}
          stroke={stroke}
          palette={palette}
          hasDot={connector.from.y !== undefined && !connector.isFormer}
          isChanged={isChanged && connector.kind !== "counter"}
        />
      </g>
    ));
  }

  return (
    <g {...ARROW_GROUP}>
      <Layer items={connectors} placeOf={(connector) => connector.from.rect} draw={draw} tiled={tiled} />
    </g>
  );
}
