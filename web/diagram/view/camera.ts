// Which part of the picture the viewport shows: a point of the picture lies at `point * scale + (x, y)`.

import { clamp, grown, type Point, type Rect, type Size, scaleToFit, union } from "../geometry";
import { SMALL_SCALE } from "../layout/layout";

export interface Camera extends Point {
  scale: number;
}

const LARGEST_ZOOM = 4;
/** A picture that would have to shrink further than this to fit is shown in part. */
const SMALLEST_FIT = 0.42;
/** How far the picture can be dragged past its edge, in pixels. */
const SLACK = 40;
const BREATHING_ROOM = 30;

/** The stack stays in the top left corner. A small picture grows with its viewport, for the back of a lecture room. */
export function fitted(content: Size, viewport: Size): Camera {
  return { x: 0, y: 0, scale: Math.min(scaleToFit(content, viewport), clamp(viewport.width / 680, 1, 2)) };
}

export function firstView(content: Size, viewport: Size): Camera {
  const camera = fitted(content, viewport);
  if (camera.scale >= SMALLEST_FIT) return camera;
  return { ...camera, scale: clamp(viewport.width / content.width, SMALL_SCALE, 1) };
}

export function shows({ scale }: Camera, content: Size, viewport: Size): boolean {
  return scale <= scaleToFit(content, viewport) + 1e-6;
}

export function zoomed(camera: Camera, factor: number, about: Point, least: number): Camera {
  const scale = clamp(camera.scale * factor, Math.min(least, camera.scale), LARGEST_ZOOM);
  const change = scale / camera.scale;
  return { x: about.x - (about.x - camera.x) * change, y: about.y - (about.y - camera.y) * change, scale };
}

/** Keeps the picture from being lost off the side. */
export function bounded({ x, y, scale }: Camera, content: Size, viewport: Size): Camera {
  const within = (offset: number, spare: number) =>
    clamp(offset, Math.min(0, spare) - SLACK, Math.max(0, spare) + SLACK);
  return {
    x: within(x, viewport.width - content.width * scale),
    y: within(y, viewport.height - content.height * scale),
    scale,
  };
}

/** The least pan that brings the first of `rects` into view, with as many of the others as fit. */
export function showing(camera: Camera, rects: Rect[], viewport: Size): Camera {
  if (rects.length === 0) return camera;
  const { scale } = camera;
  const wanted = rects.reduce((all, rect) => {
    const more = union(all, rect);
    return scaleToFit(grown(more, BREATHING_ROOM), viewport) >= scale ? more : all;
  });
  function pan(offset: number, start: number, length: number, room: number): number {
    const [from, to] = [start * scale, (start + length) * scale];
    if (from + offset >= 0 && to + offset <= room) return offset;
    const margin = clamp((room - (to - from)) / 2, 0, BREATHING_ROOM);
    return Math.min(0, Math.max(margin - from, Math.min(offset, room - margin - to)));
  }
  const x = pan(camera.x, wanted.x, wanted.width, viewport.width);
  const y = pan(camera.y, wanted.y, wanted.height, viewport.height);
  return x === camera.x && y === camera.y ? camera : { x, y, scale };
}
