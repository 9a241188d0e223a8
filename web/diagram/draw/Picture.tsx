// A scene as SVG, the same on the page and in a file.

import type { SVGAttributes } from "preact";
import { bottom, grown, middle, right, union } from "../geometry";
import { GRID } from "../layout/metrics";
import { CROWD } from "../routing/router";
import { hasChanged } from "../scene/attention";
import type { PlacedBox, PlacedFold, RoutedLink, Scene, Tag, Tie } from "../scene/model";
import { FONT, FONT_FAMILY, withCommas } from "../text";
import { ARROW_GROUP, ArrowShape, strokeOf } from "./ArrowShape";
import { BoxShape, CORNER, cornerOf } from "./BoxShape";
import type { Palette } from "./palette";
import { useSteady } from "./steady";
import { Text } from "./Text";

type Attributes = SVGAttributes<SVGGElement>;

interface PictureProps {
  scene: Scene;
  palette: Palette;
  showsChange?: boolean;
  /** Arrows that do not touch this box fade. */
  spotlight?: string | null;
  /** What the page adds to a box or a fold. */
  attributesOf?(item: PlacedBox | PlacedFold): Attributes;
  /** What a screen reader says of it. */
  describe?(item: PlacedBox | PlacedFold): string;
}

export const TEXT_GROUP = { "font-family": FONT_FAMILY, "font-size": FONT.normal } as const;

/** What is neither read out nor clicked: the boxes speak for it. */
export const DECORATION = { "aria-hidden": true, "pointer-events": "none" } as const;

export function Picture({ scene, palette, showsChange = true, spotlight, attributesOf, describe }: PictureProps) {
  const { links } = scene;
  const steady = useSteady();
  const { isFull, showsTypes } = scene.layout;
  const isLit = (link: RoutedLink) => link.from.id === spotlight || link.to.id === spotlight;
  const hasSpotlight = links.some(isLit);

  function opacityOf(link: RoutedLink): number | undefined {
    if (hasSpotlight) return isLit(link) ? undefined : 0.18;
    const isBackground = links.length > CROWD && links.length > 1.2 * scene.boxes.length && !link.changed;
    return isBackground ? 0.3 : link.isFormer ? 0.45 : undefined;
  }

  return (
    <g {...TEXT_GROUP} class={links.length > CROWD ? "pd-is-crowded" : undefined}>
      <g {...DECORATION}>
        <Regions scene={scene} palette={palette} />
        {scene.ties.map((tie) =>
          steady(`tie ${tie.id}`, [tie.object, tie.counter, palette], () => (
            <TieShape key={tie.id} tie={tie} palette={palette} />
          )),
        )}
        {scene.boxes.map((placed) => {
          const { box, rect } = placed;
          const isMarked = box.atFault || (showsChange && box.changed && box.kind !== "frame");
          const fill = box.atFault ? palette.danger : palette.changeGlow;
          return (
            isMarked && (
              <rect
                key={box.id}
                class="pd-enter"
                {...grown(rect, 4)}
                rx={cornerOf(placed) + 4}
                fill={fill}
                fill-opacity={box.atFault ? 0.35 : 0.8}
              />
            )
          );
        })}
      </g>
      {scene.boxes.map((placed) => {
        const { id, kind, state, count } = placed.box;
        const attributes = attributesOf?.(placed);
        const inputs = [placed, palette, showsChange, attributes?.["aria-selected"]];
        return steady(id, inputs, () => (
          <g
            key={id}
            class="pd-enter"
            data-box={kind}
            data-id={id}
            data-state={state}
            data-count={count}
            aria-description={describe?.(placed)}
            {...attributes}
          >
            <BoxShape
              placed={placed}
              palette={palette}
              isFull={isFull}
              showsTypes={showsTypes}
              showsChange={showsChange}
            />
          </g>
        ));
      })}
      {scene.folds.map((fold) => (
        <g key={fold.id} data-fold={fold.id} aria-description={describe?.(fold)} {...attributesOf?.(fold)}>
          <FoldShape fold={fold} palette={palette} isChanged={showsChange && fold.hidden.some(hasChanged)} />
        </g>
      ))}
      <g {...DECORATION}>
        <g {...ARROW_GROUP}>
          {links.map((link) => {
            const [stroke, opacity, isChanged] = [strokeOf(link), opacityOf(link), showsChange && link.changed];
            const hasDot = link.from.y !== undefined && !link.isFormer;
            return steady(link.key, [link.points, stroke, opacity, isChanged, palette], () => (
              <g key={link.key} class="pd-enter" data-arrow={link.kind} data-pointer={link.key} opacity={opacity}>
                <ArrowShape
                  points={link.points}
                  stroke={stroke}
                  palette={palette}
                  hasDot={hasDot}
                  isChanged={isChanged && link.kind !== "counter"}
                />
              </g>
            ));
          })}
        </g>
        {scene.tags.map((tag) => (
          <TagShape key={`${tag.text} ${tag.rect.x} ${tag.rect.y}`} tag={tag} palette={palette} />
        ))}
      </g>
    </g>
  );
}

function Regions({ scene: { layout, size, omitted }, palette }: { scene: Scene; palette: Palette }) {
  const { divider } = layout;
  const heading = { y: 1.5 * GRID, font: FONT.tiny, colour: palette.quiet, isBold: true };
  return (
    <>
      <path d={`M${divider} ${GRID}V${size.height - GRID}`} stroke={palette.rule} stroke-width={1.4} />
      <Text x={layout.stack.x} {...heading}>
        STACK
      </Text>
      <Text x={divider + GRID} {...heading}>
        {omitted > 0 ? `HEAP (${withCommas(omitted)} not drawn)` : "HEAP"}
      </Text>
    </>
  );
}

function TieShape({ tie: { object, counter, sharesBlock }, palette }: { tie: Tie; palette: Palette }) {
  if (sharesBlock) {
    return (
      <rect
        {...grown(union(object, counter), 5)}
        rx={CORNER + 5}
        fill={palette.rule}
        stroke={palette.border}
        stroke-width={0.8}
      />
    );
  }
  const { x } = middle(counter);
  const corner = `${Math.min(x, right(object) - GRID)} ${bottom(object)}`;
  return <path d={`M${corner}L${x} ${counter.y}`} stroke={palette.border} stroke-width={1.4} />;
}

export const foldLabel = ({ hidden }: PlacedFold) => `${withCommas(hidden.length)} more`;

function FoldShape({ fold, palette, isChanged }: { fold: PlacedFold; palette: Palette; isChanged: boolean }) {
  const { rect, hidden } = fold;
  const isLeaked = hidden.every((box) => box.state === "leaked");
  const fill = isLeaked ? palette.leakTint : isChanged ? palette.changeTint : palette.box;
  const card = { rx: 6, fill, stroke: isLeaked ? palette.leak : palette.border };
  return (
    <>
      {[6, 3, 0].map((by) => (
        <rect key={by} {...rect} x={rect.x + by} y={rect.y + by} {...card} />
      ))}
      <Text
        {...middle(rect)}
        anchor="middle"
        font={FONT.small}
        colour={isLeaked ? palette.leak : palette.owning}
        isBold
      >
        {foldLabel(fold)}
      </Text>
    </>
  );
}

function TagShape({ tag: { text, rect, tone, isFramed }, palette }: { tag: Tag; palette: Palette }) {
  return (
    <g class="pd-enter">
      {isFramed && <rect {...rect} rx={5} fill={palette.box} stroke={palette[tone]} stroke-width={0.8} />}
      <Text {...middle(rect)} anchor="middle" font={FONT.tiny} colour={palette[tone]}>
        {text}
      </Text>
    </g>
  );
}
