import { useReducer, useRef } from "preact/hooks";
import type { Point, Rect, Size } from "../geometry";
import type { Scene } from "../scene/model";
import { bounded, type Camera, firstView, fitted, showing, shows, zoomed } from "./camera";

export interface CameraControls {
  camera: Camera;
  /** The last move was not a drag, so it can be eased. */
  isGliding: boolean;
  showsAll: boolean;
  pan(by: Point): void;
  /** About the middle of what shows, unless a point of the viewport is given. */
  zoom(factor: number, about?: Point): void;
  fit(): void;
  reveal(rect: Rect): void;
}

/** The camera rests unless it is moved by hand, or a step happens out of sight. */
export function useCamera(scene: Scene, viewport: Size): CameraControls {
  const { layout } = scene;
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const { current: state } = useRef({
    camera: { x: 0, y: 0, scale: 1 },
    isGliding: false,
    isByHand: false,
    scene: undefined as Scene | undefined,
    viewport,
  });

  const isNewView = state.scene?.layout !== layout || (state.viewport !== viewport && !state.isByHand);
  if (isNewView) Object.assign(state, { camera: firstView(layout.size, viewport), isByHand: false });
  if (isNewView || state.scene !== scene) {
    Object.assign(state, { camera: showing(state.camera, scene.focus, viewport), isGliding: !isNewView });
  }
  Object.assign(state, { scene, viewport });

  function move(camera: Camera, isGliding: boolean) {
    Object.assign(state, { camera: bounded(camera, scene.size, viewport), isGliding, isByHand: true });
    redraw(undefined);
  }

  const whole = fitted(scene.size, viewport);
  return {
    camera: state.camera,
    isGliding: state.isGliding,
    showsAll: shows(state.camera, scene.size, viewport),
    pan: ({ x, y }) => move({ ...state.camera, x: state.camera.x + x, y: state.camera.y + y }, false),
    zoom(factor, about) {
      const centre = about ?? { x: viewport.width / 2, y: viewport.height / 2 };
      move(zoomed(state.camera, factor, centre, whole.scale / 2), about === undefined);
    },
    fit: () => move(whole, true),
    reveal: (rect) => move(showing(state.camera, [rect], viewport), true),
  };
}
