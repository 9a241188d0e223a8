// Arrows, with those that matter least faded.

import { useKeyedMemo } from "../../ui/memo";
import type { Palette } from "../../ui/palette";
import { grown, type Size } from "../geometry";
import type { RoutedConnector } from "../routing/connector";
import { ARROW_GROUP, ArrowShape, PENS, strokeOf } from "./ArrowShape";
import { Layer } from "./Layer";

interface ArrowsProps {
  connectors: RoutedConnector[];
  palette: Palette;
  showsChange: boolean;
  /** There are several for each box. */
  isDense: boolean;
  spotlight?: string | null;
  tiled?: Size;
}

export function Arrows({ connectors, palette, showsChange, isDense, spotlight, tiled }: ArrowsProps) {
  const memo = useKeyedMemo();

  function opacityOf({ from, to, changed, isFormer, isWaiting, isBeneath }: RoutedConnector): number | undefined {
    if (spotlight) return from.id === spotlight || to.id === spotlight ? undefined : isDense ? 0.08 : 0.25;
    if (changed) return undefined;
    if (isBeneath) return isDense ? 0.15 : 0.3;
    return isFormer || isWaiting ? 0.45 : undefined;
  }

  function draw(connector: RoutedConnector) {
    const { key, kind, points, from, to, isFormer } = connector;
    const [stroke, opacity, isChanged] = [strokeOf(connector), opacityOf(connector), showsChange && connector.changed];
    return memo(key, [points, kind, stroke, opacity, isChanged, palette], () => (
      <g key={key} class="pd-enter" data-arrow={kind} data-pointer={key} opacity={opacity}>
        {to.field && (
          <rect {...grown(to.field, -1.5)} rx={5} stroke={palette[PENS[stroke].colour]} stroke-width={1.6} />
        )}
        <ArrowShape
          points={points}
          stroke={stroke}
          palette={palette}
          hasDot={from.y !== undefined && !isFormer}
          isChanged={isChanged && kind !== "counter"}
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
