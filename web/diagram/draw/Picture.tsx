// A scene as SVG, the same on the page and in a file.

import type { SVGAttributes } from "preact";
import { formatNumber } from "../../text/numbers";
import { useKeyedMemo } from "../../ui/memo";
import type { Palette } from "../../ui/palette";
import { bottom, grown, middle, right, union } from "../geometry";
import { GRID } from "../layout/metrics";
import { CROWD } from "../routing/router";
import type { PlacedBox, PlacedFold, Scene, Tag, Tie } from "../scene/model";
import { arrowsAbout } from "../scene/spotlight";
import { hasChanged } from "../scene/subjects";
import { FONT_FAMILY, FONT_SIZE } from "../text";
import { Arrows } from "./Arrows";
import { BoxShape, CORNER, cornerOf, plainShape } from "./BoxShape";
import { Layer } from "./Layer";
import { isDetailed, type Sight } from "./sight";
import { TagShape } from "./TagShape";
import { Text } from "./Text";

type Attributes = Pick<SVGAttributes<SVGElement>, "id" | "role" | "aria-selected">;

interface PictureProps {
  scene: Scene;
  palette: Palette;
  showsChange?: boolean;
  hidesCounts?: boolean;
  /** Given for a large picture on the page. */
  sight?: Sight;
  /** Arrows that have nothing to do with this box fade. */
  spotlight?: string | null;
  isSelected?(id: string): boolean;
  /** What the page adds to a box or a fold. It may change only with `isSelected`. */
  attributesOf?(item: PlacedBox | PlacedFold): Attributes;
  /** What a screen reader says of it. */
  describe?(item: PlacedBox | PlacedFold): string;
}

export const TEXT_GROUP = { "font-family": FONT_FAMILY, "font-size": FONT_SIZE } as const;

/** What is neither read out nor clicked: the boxes speak for it. */
export const DECORATION = { "aria-hidden": true, "pointer-events": "none" } as const;

export function Picture(props: PictureProps) {
  const { scene, palette, sight, showsChange = true, attributesOf, describe } = props;
  const [memoTie, memoBox, memoTag] = [useKeyedMemo(), useKeyedMemo(), useKeyedMemo()];
  const { showsTypes, size } = scene.layout;
  const tiled = sight && size;
  const { connectors } = scene;
  const isCrowded = connectors.length > CROWD;
  const isDense = isCrowded && connectors.length > 2.2 * scene.boxes.filter(({ box }) => box.kind !== "counter").length;
  // A long list has no tangle to pick an arrow out of.
  const lit = props.spotlight && (isDense || !isCrowded) ? arrowsAbout(props.spotlight, scene) : undefined;
  const arrows = { palette, showsChange, isDense, lit: lit?.size ? lit : undefined, tiled, sight };

  const drawTie = (tie: Tie) =>
    memoTie(tie.id, [tie.object, tie.counter, palette], () => <TieShape key={tie.id} tie={tie} palette={palette} />);

  function drawBox(placed: PlacedBox) {
    const { id, kind, state, count } = placed.box;
    const isPlain = !isDetailed(sight, placed.rect);
    return memoBox(id, [placed, isPlain, palette, showsChange, props.isSelected?.(id)], () => {
      const look = { palette, showsTypes, showsChange, hidesCounts: props.hidesCounts };
      const attributes = {
        "data-box": kind,
        "data-id": id,
        "data-state": state,
        "data-count": count,
        "aria-description": describe?.(placed),
        ...attributesOf?.(placed),
      };
      // There may be a thousand, so each is a single element.
      if (isPlain) return <rect key={id} {...attributes} {...plainShape(placed, look)} />;
      return (
        <g key={id} class="pd-enter" {...attributes}>
          <BoxShape placed={placed} {...look} />
        </g>
      );
    });
  }

  const drawTag = (tag: Tag) =>
    memoTag(tag, [palette, showsChange], () => (
      <TagShape key={`${tag.text} ${tag.rect.x} ${tag.rect.y}`} tag={tag} palette={palette} showsChange={showsChange} />
    ));

  const ties = scene.ties.filter(({ counter }) => isDetailed(sight, counter));
  const tags = scene.tags.filter(({ rect }) => isDetailed(sight, rect));
  const glowing = scene.boxes.filter(({ box }) => box.atFault || (showsChange && box.changed && box.kind !== "frame"));
  return (
    <g {...TEXT_GROUP}>
      <g {...DECORATION}>
        <Dividers scene={scene} palette={palette} />
        <Arrows connectors={connectors.filter(({ isBeneath }) => isBeneath)} {...arrows} />
        <Layer elements={ties.map(drawTie)} tiled={tiled} />
        {glowing.map((placed) => (
          <Glow key={placed.box.id} placed={placed} palette={palette} />
        ))}
      </g>
      <Layer elements={scene.boxes.map(drawBox)} tiled={tiled} />
      {scene.folds.map((fold) => (
        <g key={fold.id} data-fold={fold.id} aria-description={describe?.(fold)} {...attributesOf?.(fold)}>
          <FoldShape fold={fold} palette={palette} isChanged={showsChange && fold.hidden.some(hasChanged)} />
        </g>
      ))}
      <g {...DECORATION}>
        <Arrows connectors={connectors.filter(({ isBeneath }) => !isBeneath)} {...arrows} />
        <Layer elements={tags.map(drawTag)} tiled={tiled} />
      </g>
    </g>
  );
}

function Glow({ placed, palette }: { placed: PlacedBox; palette: Palette }) {
  const { atFault } = placed.box;
  return (
    <rect
      class="pd-enter"
      {...grown(placed.rect, 4)}
      rx={cornerOf(placed) + 4}
      fill={atFault ? palette.danger : palette.changeGlow}
      fill-opacity={atFault ? 0.35 : 0.8}
    />
  );
}

function Dividers({ scene: { layout, bounds }, palette }: { scene: Scene; palette: Palette }) {
  const lines = Object.values(layout.regions).map((corner) => {
    if (corner?.x) return `M${corner.x} ${GRID / 2}V${bounds.height}`;
    return corner?.y ? `M${GRID} ${corner.y}H${bounds.width}` : "";
  });
  return <path d={lines.join("")} stroke={palette.divider} stroke-width={1.4} />;
}

function TieShape({ tie: { object, counter, sharesBlock }, palette }: { tie: Tie; palette: Palette }) {
  if (sharesBlock) {
    return (
      <rect
        {...grown(union(object, counter), 5)}
        rx={CORNER + 5}
        fill={palette.block}
        stroke={palette.border}
        stroke-width={0.8}
      />
    );
  }
  const { x } = middle(counter);
  const corner = `${Math.min(x, right(object) - GRID)} ${bottom(object)}`;
  return <path d={`M${corner}L${x} ${counter.y}`} stroke={palette.border} stroke-width={1.4} />;
}

export const foldLabel = ({ hidden }: PlacedFold) => `${formatNumber(hidden.length)} more`;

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
      <Text {...middle(rect)} anchor="middle" colour={isLeaked ? palette.leak : palette.owning} isBold>
        {foldLabel(fold)}
      </Text>
    </>
  );
}
