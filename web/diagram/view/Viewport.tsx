// The picture on the page, with all that a pointer or the keyboard can do to it. To a screen reader it is a list.

import { useId, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { PALETTES } from "../../ui/palette";
import { boxDescriber } from "../describe";
import { foldLabel, Picture } from "../draw/Picture";
import { foldedRowId } from "../draw/Rows";
import type { Point, Rect, Size } from "../geometry";
import type { DiagramProps } from "../props";
import type { PlacedBox, PlacedFold, Scene } from "../scene/model";
import { type Camera, sightOf } from "./camera";
import { Marks } from "./Marks";
import { useArrowMotion, useIsAnimated } from "./useArrowMotion";
import type { CameraControls } from "./useCamera";
import { useGestures } from "./useGestures";

export const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
/** In pixels: less than this is only the margin. */
const CUT = 8;
const PANS: Record<string, Point | undefined> = {
  ArrowLeft: { x: PAN_STEP, y: 0 },
  ArrowRight: { x: -PAN_STEP, y: 0 },
  ArrowUp: { x: 0, y: PAN_STEP },
  ArrowDown: { x: 0, y: -PAN_STEP },
};

interface ViewportProps extends DiagramProps {
  scene: Scene;
  size: Size;
  controls: CameraControls;
}

/** A shadow under each edge beyond which the picture goes on. */
function cutEdges({ x, y, scale }: Camera, bounds: Rect, { width, height }: Size): string {
  const edges = [
    x < -CUT && "12px 0",
    y < -CUT && "0 12px",
    x + bounds.width * scale > width + CUT && "-12px 0",
    y + bounds.height * scale > height + CUT && "0 -12px",
  ];
  return edges.flatMap((edge) => (edge ? `inset ${edge} 12px -10px var(--border)` : [])).join();
}

const idOf = (item: PlacedBox | PlacedFold) => ("box" in item ? item.box.id : item.id);

export function Viewport(props: ViewportProps) {
  const { scene, size, controls, snapshot, theme, selected, question, options, embedded } = props;
  const svg = useRef<SVGSVGElement>(null);
  const prefix = useId();
  const [cursorId, setCursorId] = useState<string>();
  const items = [...scene.boxes, ...scene.folds];
  const cursor = cursorId === undefined ? undefined : items.find((item) => idOf(item) === cursorId);
  const isAnimated = useIsAnimated(scene);
  useArrowMotion(svg, scene, isAnimated);

  function unfold(rows: string[]) {
    props.onOptions({ ...options, unfolded: [...(options.unfolded ?? []), ...rows] });
  }

  function open({ id, rect }: PlacedFold) {
    controls.holdAt(rect);
    props.onOpened(new Set([...props.opened, id]));
  }

  function choose(id: string | undefined) {
    if (!question) props.onSelect(id === undefined || id === selected ? null : id);
    else if (id !== undefined && question.choices.includes(id)) question.onPick(id);
  }

  const gestures = useGestures(controls, embedded, (target) => {
    const { rows, fold, id } = target.closest<SVGElement>("[data-rows], [data-fold], [data-box]")?.dataset ?? {};
    setCursorId(undefined);
    const clicked = scene.folds.find((other) => other.id === fold);
    if (rows) unfold([rows]);
    else if (clicked) open(clicked);
    else choose(id);
  });

  function walk(by: 1 | -1) {
    const next = items.at(cursor ? (items.indexOf(cursor) + by) % items.length : Math.min(0, by));
    setCursorId(next && idOf(next));
    if (next) controls.reveal(next.rect);
  }

  /** Enter selects a box. On the selected box, it opens the rows that are folded. */
  function enter(item: PlacedBox | PlacedFold) {
    if (!("box" in item)) return open(item);
    const { id, rows } = item.box;
    const folded = rows.filter((row) => row.folded).map((row) => foldedRowId(id, row));
    if (id === selected && folded.length > 0) unfold(folded);
    else choose(id);
  }

  function actionFor({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const pan = PANS[key];
    if (pan && shiftKey) return () => controls.pan(pan);
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => walk(1),
      ArrowUp: () => walk(-1),
      Enter: cursor && (() => enter(cursor)),
      Escape: selected ? () => props.onSelect(null) : undefined,
      "+": () => controls.zoom(ZOOM_STEP),
      "=": () => controls.zoom(ZOOM_STEP),
      "-": () => controls.zoom(1 / ZOOM_STEP),
      0: controls.fit,
    };
    return actions[key];
  }

  function onKeyDown(event: KeyboardEvent) {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  const elementId = (item: PlacedBox | PlacedFold) => `${prefix}-${encodeURIComponent(idOf(item))}`;
  const sight = scene.layout.isLarge ? sightOf(controls.camera, size) : undefined;
  const picture = useMemo(() => {
    const describe = boxDescriber(snapshot);
    const isSelected = (id: string) => (question ? question.picked.includes(id) : id === selected);
    const attributesOf = (item: PlacedBox | PlacedFold) => ({
      id: elementId(item),
      role: "option" as const,
      "aria-selected": isSelected(idOf(item)),
    });
    return (
      <Picture
        scene={scene}
        palette={PALETTES[theme]}
        showsChange={!question}
        spotlight={question ? null : selected}
        sight={sight}
        isSelected={isSelected}
        attributesOf={attributesOf}
        describe={(item) => ("box" in item ? describe(item.box) : `${foldLabel(item)}, folded. Enter opens them.`)}
      />
    );
  }, [scene, theme, selected, question, JSON.stringify(sight)]);

  const { x, y, scale } = controls.camera;
  return (
    // biome-ignore lint/a11y/useAriaActivedescendantWithTabindex: SVG spells it `tabindex`
    <svg
      ref={svg}
      class={classes({ "pd-picture": true, "pd-is-partial": !controls.showsAll, "pd-is-animated": isAnimated })}
      width={size.width}
      height={size.height}
      style={{ boxShadow: cutEdges(controls.camera, scene.bounds, size) }}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: no HTML control can hold a drawing
      role="listbox"
      aria-label="Memory diagram"
      aria-multiselectable={question !== undefined}
      aria-activedescendant={cursor && elementId(cursor)}
      tabindex={0}
      onKeyDown={onKeyDown}
      onBlur={() => setCursorId(undefined)}
      {...gestures}
    >
      <g
        class={controls.isGliding ? "pd-glide" : undefined}
        style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
      >
        {picture}
        <Marks scene={scene} palette={PALETTES[theme]} selected={selected} question={question} cursor={cursor?.rect} />
      </g>
    </svg>
  );
}
