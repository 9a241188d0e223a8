// Drag to pan, pinch or Ctrl+wheel to zoom, wheel to scroll.

import { useRef } from "preact/hooks";
import { between, clamp, distance, type Point } from "../geometry";
import type { CameraControls } from "./useCamera";

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 5;
const PIXELS_PER_WHEEL_LINE = 16;

export function useGestures(controls: CameraControls, isEmbedded: boolean, onClick: (target: Element) => void) {
  const { current: gesture } = useRef({ pointers: new Map<number, Point>(), isDrag: false });
  const { pointers } = gesture;

  /** A slide deck may have scaled the whole playground. */
  function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
    const element = currentTarget as Element;
    const { left, top, width } = element.getBoundingClientRect();
    const scale = width / element.clientWidth;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  const release = (event: PointerEvent) => pointers.delete(event.pointerId);

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      if (event.isPrimary) pointers.clear();
      pointers.set(event.pointerId, pointOf(event));
      gesture.isDrag = pointers.size > 1;
    },
    onPointerMove(event: PointerEvent) {
      const [before, now] = [pointers.get(event.pointerId), pointOf(event)];
      if (!before || event.buttons === 0) return;
      const mayBeClick = !gesture.isDrag && distance(before, now) < CLICK_SLOP;
      if (mayBeClick) return;
      gesture.isDrag = true;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, now);
      controls.pan({ x: (now.x - before.x) / pointers.size, y: (now.y - before.y) / pointers.size });
      const other = [...pointers.values()].find((point) => point !== now);
      if (other) controls.zoom(distance(now, other) / (distance(before, other) || 1), between(now, other, 0.5));
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClick(event: MouseEvent) {
      if (!gesture.isDrag) onClick(event.target as Element);
      gesture.isDrag = false;
    },
    onWheel(event: WheelEvent) {
      const isZoom = event.ctrlKey || event.metaKey;
      if (!isZoom && (isEmbedded || controls.showsAll)) return;
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
      if (isZoom) controls.zoom(2 ** clamp((-event.deltaY * unit) / 100, -0.3, 0.3), pointOf(event));
      else controls.pan({ x: -event.deltaX * unit, y: -event.deltaY * unit });
    },
  };
}
