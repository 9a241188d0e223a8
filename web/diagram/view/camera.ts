// Which part of the picture the viewport shows: a point of the picture lies at `point * scale + (x, y)`.

import type { Sight } from "../draw/sight";
import { bottom, clamp, type Point, type Rect, right, type Size, scaleToFit, union } from "../geometry";
import { FONT_SIZE } from "../text";

export interface Camera extends Point {
  scale: number;
}

export interface Viewport extends Size {
  /** The camera by itself never shrinks the picture further than this. */
  leastScale: number;
  /** A small picture grows with its viewport, up to this. */
  mostScale: number;
  isForHall?: boolean;
}

/** In pixels: read from the back of a room, and at arm's length. */
const LEAST_TYPE = { projected: 13.1, near: 11.1 };
/** In a hall, a screen of more pixels is no larger. So type there is a share of the viewport's mean side. */
const HALL_TYPE = { least: 1 / 38, most: 1 / 21 };
const ILLEGIBLE_TYPE = 5;
const PHONE_WIDTH = 480;
const LARGEST_ZOOM = 4;
/** How far the picture can be dragged past its edge, in pixels. */
const SLACK = 40;
/** Round a box, for its tags and the ends of its arrows. */
const BREATHING_ROOM = 28;
/** The camera moves in only to make type this much larger. */
const WORTHWHILE_GAIN = 1.25;

export function viewportOf({ width, height }: Size, isEmbedded: boolean, isForHall?: boolean): Viewport {
  const side = isForHall ? Math.sqrt(width * height) : 0;
  const least = LEAST_TYPE[isEmbedded || width < PHONE_WIDTH ? "near" : "projected"];
  return {
    width,
    height,
    isForHall,
    leastScale: Math.max(least, side * HALL_TYPE.least) / FONT_SIZE,
    mostScale: Math.max(clamp(width / 560, 1, 2), (side * HALL_TYPE.most) / FONT_SIZE),
  };
}

export const roomIn = ({ width, height, leastScale }: Viewport): Size => ({
  width: width / leastScale,
  height: height / leastScale,
});

export const fitScale = (content: Size, viewport: Viewport) =>
  Math.min(scaleToFit(content, viewport), viewport.mostScale);

export function shows({ x, y, scale }: Camera, rect: Rect, { width, height }: Size): boolean {
  const fits = (offset: number, start: number, end: number, room: number) =>
    start * scale + offset >= -1 && end * scale + offset <= room + 1;
  return fits(x, rect.x, right(rect), width) && fits(y, rect.y, bottom(rect), height);
}

/** It moves by half a viewport at a time, so that most of a drag draws nothing anew. */
export function sightOf({ x, y, scale }: Camera, viewport: Size): Sight {
  const [across, down] = [viewport.width / scale / 2, viewport.height / scale / 2];
  const before = (offset: number, stride: number) => (Math.round(-offset / scale / stride) - 1) * stride;
  return {
    area: { x: before(x, across), y: before(y, down), width: 4 * across, height: 4 * down },
    isFar: scale * FONT_SIZE < ILLEGIBLE_TYPE,
  };
}

export interface Framing {
  /** Round what is drawn now, over a stretch of steps about now, and in the whole run. All start at the origin. */
  now: Rect;
  stretch: Size;
  run: Size;
  focus: Rect[];
  /** The boxes, in the order in which they deserve to be in view. */
  boxes: Rect[];
}

/** The stack keeps the top left corner for as long as everything fits. The camera rests if it can. */
export function framed(
  previous: Camera | undefined,
  { now, stretch, run, focus, boxes }: Framing,
  viewport: Viewport,
): Camera {
  const fitOf = (size: Size) => Math.max(viewport.leastScale, fitScale(union(now, { x: 0, y: 0, ...size }), viewport));
  // Where the whole run can be read in comfort, there is no need ever to move.
  const ideal =
    fitOf(run) >= WORTHWHILE_GAIN * viewport.leastScale || fitOf(stretch) < WORTHWHILE_GAIN * fitOf(run)
      ? fitOf(run)
      : fitOf(stretch);
  const rests = previous && previous.scale <= fitOf(now) && ideal < WORTHWHILE_GAIN * previous.scale;
  const start = rests ? previous : { x: 0, y: 0, scale: ideal };
  const moved = (rects: Rect[]) =>
    bounded(showing(bounded(start, now, viewport, 0), rects, viewport), now, viewport, 0);
  const [least, fullest] = [moved(focus), moved([...focus, ...boxes])];
  const shownBy = (camera: Camera) => boxes.filter((box) => shows(camera, box, viewport)).length;
  // One that has to move anyway goes to where it shows the most.
  const stays = rests && least.x === previous.x && least.y === previous.y && 2 * shownBy(least) > shownBy(fullest);
  return stays ? least : fullest;
}

export function zoomed(camera: Camera, factor: number, about: Point, least: number): Camera {
  const scale = clamp(camera.scale * factor, Math.min(least, camera.scale), LARGEST_ZOOM);
  const change = scale / camera.scale;
  return { x: about.x - (about.x - camera.x) * change, y: about.y - (about.y - camera.y) * change, scale };
}

/** Keeps the picture from being lost off the side. Without slack, no room is wasted while something is out of view. */
export function bounded({ x, y, scale }: Camera, content: Size, viewport: Size, slack = SLACK): Camera {
  const within = (offset: number, spare: number) =>
    clamp(offset, Math.min(0, spare) - slack, slack && Math.max(0, spare) + slack);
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
  const wanted = rects.reduce((all, rect) =>
    scaleToFit(union(all, rect), viewport) >= scale ? union(all, rect) : all,
  );
  function pan(offset: number, start: number, length: number, room: number): number {
    const [from, to] = [start * scale, (start + length) * scale];
    const margin = clamp((room - (to - from)) / 2, 0, BREATHING_ROOM * scale);
    return Math.min(Math.max(offset, 0), Math.max(margin - from, Math.min(offset, room - margin - to)));
  }
  return {
    x: pan(camera.x, wanted.x, wanted.width, viewport.width),
    y: pan(camera.y, wanted.y, wanted.height, viewport.height),
    scale,
  };
}
