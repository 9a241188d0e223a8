// Arrows, with those that matter least faded.

import { useKeyedMemo, weakMemo } from "../../ui/memo";
import type { Palette } from "../../ui/palette";
import { grown, type Point, type Size } from "../geometry";
import { boundsOf, type RoutedConnector } from "../routing/connector";
import { pair } from "../routing/curve";
import { ARROW_GROUP, ArrowShape, PENS, strokeOf, strokesIn } from "./ArrowShape";
import { Layer } from "./Layer";
import { isDetailed, type Sight } from "./sight";

interface ArrowsProps {
  connectors: RoutedConnector[];
  palette: Palette;
  showsChange: boolean;
  /** There are several for each box. */
  isDense: boolean;
  /** All the others fade. */
  lit?: Set<RoutedConnector>;
  tiled?: Size;
  sight?: Sight;
}

export function Arrows({ connectors, palette, showsChange, isDense, lit, tiled, sight }: ArrowsProps) {
  const memo = useKeyedMemo();

  function opacityOf(connector: RoutedConnector): number | undefined {
    const { changed, isFormer, isWaiting, isBeneath } = connector;
    if (changed) return undefined;
    if (lit) return lit.has(connector) ? undefined : isDense ? 0.08 : 0.25;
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

  if (sight?.isFar) return <PlainLines connectors={connectors} palette={palette} />;
  const inSight = sight ? connectors.filter((one) => isDetailed(sight, boundsOf(one))) : connectors;
  return (
    <g {...ARROW_GROUP}>
      <Layer elements={inSight.map(draw)} tiled={tiled} />
    </g>
  );
}

const memoLine = weakMemo<Point[], string>();
const lineOf = ({ points }: RoutedConnector) => memoLine(points, [], () => points.map(pair).join("L"));

/** From afar, all the arrows of a kind are one path. */
function PlainLines({ connectors, palette }: Pick<ArrowsProps, "connectors" | "palette">) {
  return strokesIn(connectors).map((stroke) => {
    const lines = connectors.filter((one) => strokeOf(one) === stroke).map(lineOf);
    const { colour, width } = PENS[stroke];
    return <path key={stroke} d={`M${lines.join("M")}`} fill="none" stroke={palette[colour]} stroke-width={width} />;
  });
}
