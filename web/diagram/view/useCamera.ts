import { useReducer, useRef } from "preact/hooks";
import { distance, type Point, type Rect } from "../geometry";
import type { Scene } from "../scene/model";
import { bounded, type Camera, fitScale, framed, showing, shows, type Viewport, zoomed } from "./camera";
import { framingOf, type Shown, withScene } from "./framing";

export interface CameraControls {
  camera: Camera;
  /** The last move was not a drag, so it can be eased. */
  isGliding: boolean;
  /** The zoom is the reader's. */
  isByHand: boolean;
  showsAll: boolean;
  pan(by: Point): void;
  /** About the middle of what shows, unless a point of the viewport is given. */
  zoom(factor: number, about?: Point): void;
  /** Shows all, however small. */
  fit(): void;
  /** Gives the zoom back to the camera. */
  follow(): void;
  reveal(rect: Rect): void;
  /** When the layout next changes, what lies round this place stays where it is on the screen. */
  holdAt(rect: Rect): void;
}

/** How far the box nearest to `place` has moved from one layout to the next. */
function shiftAt(place: Rect, before: Scene, after: Scene): Point {
  const kept = before.boxes.filter(({ box }) => after.shown.has(box.id));
  const [nearest] = kept.sort((a, b) => distance(a.rect, place) - distance(b.rect, place));
  const now = nearest && after.shown.get(nearest.box.id)?.rect;
  return now ? { x: now.x - nearest.rect.x, y: now.y - nearest.rect.y } : { x: 0, y: 0 };
}

/** The camera frames each step until the reader zooms. From then on it only pans, to what happens out of sight. */
export function useCamera(scene: Scene, viewport: Viewport): CameraControls {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const { current: state } = useRef({
    camera: undefined as Camera | undefined,
    isGliding: false,
    isByHand: false,
    scene: undefined as Scene | undefined,
    viewport,
    shown: [] as Shown[],
    held: undefined as Rect | undefined,
  });

  function cameraFor(before: Scene | undefined, previous: Camera | undefined): Camera {
    if (before && previous && state.held && before.layout !== scene.layout) {
      const { x, y } = shiftAt(state.held, before, scene);
      return { ...previous, x: previous.x - x * previous.scale, y: previous.y - y * previous.scale };
    }
    if (previous && state.isByHand) return showing(bounded(previous, scene.bounds, viewport), scene.focus, viewport);
    return framed(previous, framingOf(scene, state.shown), viewport);
  }

  if (state.scene !== scene || state.viewport !== viewport) {
    const isGliding = state.scene?.layout === scene.layout && state.viewport === viewport;
    state.shown = withScene(isGliding ? state.shown : [], scene);
    const keeps = isGliding || state.isByHand || state.held;
    Object.assign(state, {
      camera: cameraFor(state.scene, keeps ? state.camera : undefined),
      isGliding,
      scene,
      viewport,
      held: undefined,
    });
  }
  const camera = state.camera as Camera;

  function move(to: Camera, isGliding: boolean, isByHand = state.isByHand) {
    Object.assign(state, { camera: bounded(to, scene.bounds, viewport), isGliding, isByHand });
    redraw(undefined);
  }

  const current = () => state.camera as Camera;
  const whole = { x: 0, y: 0, scale: fitScale(scene.bounds, viewport) };
  const follow = () => move(framed(undefined, framingOf(scene, state.shown), viewport), true, false);
  return {
    camera,
    isGliding: state.isGliding,
    isByHand: state.isByHand,
    showsAll: shows(camera, scene.bounds, viewport),
    pan: ({ x, y }) => move({ ...current(), x: current().x + x, y: current().y + y }, false),
    zoom(factor, about) {
      const centre = about ?? { x: viewport.width / 2, y: viewport.height / 2 };
      move(zoomed(current(), factor, centre, whole.scale / 2), about === undefined, true);
    },
    fit: () => (whole.scale >= viewport.leastScale ? follow() : move(whole, true, true)),
    follow,
    reveal: (rect) => move(showing(current(), [rect], viewport), true),
    holdAt(rect) {
      state.held = rect;
    },
  };
}
