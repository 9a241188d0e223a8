// An arrow that points somewhere new swings there, and one that was moved slides from its old holder to its new one.

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { arrowPaths, strokeOf } from "../draw/ArrowShape";
import type { Point } from "../geometry";
import type { RoutedConnector } from "../routing/connector";
import { sampled } from "../routing/curve";
import { CROWD } from "../routing/router";
import { pointerKey } from "../scene/connectors";
import type { Scene } from "../scene/model";

const TIMING = { duration: 260, easing: "ease-in-out" };
/** Scrubbing, or a key that is held, would leave the picture trailing behind the steps. */
const SHORTEST_PAUSE_MS = 100;
/** More than this at once is a jump, not a step. */
const MOST_MOVING = 12;

/** Whether the way to this scene is shown, with what is new fading in and arrows swinging. */
export function useIsAnimated(scene: Scene): boolean {
  const lastTime = useRef(Number.NEGATIVE_INFINITY);
  return useMemo(() => {
    const [before, now] = [lastTime.current, performance.now()];
    lastTime.current = now;
    return now - before >= SHORTEST_PAUSE_MS && scene.connectors.length <= CROWD;
  }, [scene]);
}

export function useArrowMotion(root: RefObject<Element | null>, scene: Scene, isAnimated: boolean): void {
  const previous = useRef(scene);
  useLayoutEffect(() => {
    const { layout, connectors } = previous.current;
    previous.current = scene;
    if (!isAnimated || layout !== scene.layout || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

    const before = new Map(connectors.map((connector) => [connector.key, connector.points]));
    const moves = scene.connectors.flatMap((connector) => {
      const holder = connector.arrow?.movedFrom;
      const line = connector.kind === "counter" ? 1 : 0;
      const from = (holder && before.get(pointerKey(holder.box, holder.row, line))) ?? before.get(connector.key);
      return from && from !== connector.points ? { connector, from } : [];
    });
    if (moves.length > MOST_MOVING) return;
    for (const { connector, from } of moves) {
      const arrow = root.current?.querySelector(`[data-pointer="${CSS.escape(connector.key)}"]`);
      if (arrow) morph(arrow, connector, from);
    }
  }, [root, scene]);
}

/** Two paths can be blended only if they have the same commands, so both are cut into as many pieces. */
function morph(arrow: Element, connector: RoutedConnector, from: Point[]): void {
  const stages = [from, connector.points].map((points) => arrowPaths(sampled(points, 24), strokeOf(connector)));
  for (const path of arrow.querySelectorAll("path")) {
    const part = path.dataset.part as keyof (typeof stages)[0];
    path.animate({ d: stages.map((stage) => `path("${stage[part]}")`) }, TIMING);
  }
}
