// An arrow that points somewhere new swings there, and one that was moved slides from its old holder to its new one.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { arrowPaths, strokeOf } from "../draw/ArrowShape";
import type { Point } from "../geometry";
import type { RoutedConnector } from "../routing/connector";
import { sampled } from "../routing/curve";
import { CROWD } from "../routing/router";
import { pointerKey } from "../scene/connectors";
import type { Scene } from "../scene/model";

const TIMING = { duration: 260, easing: "ease-in-out" };
/** Scrubbing, or a key that is held, would leave the arrows trailing behind the steps. */
const SHORTEST_PAUSE_MS = 100;
/** More than this at once is a jump, not a step. */
const MOST_MOVING = 12;

export function useArrowMotion(root: RefObject<Element | null>, scene: Scene): void {
  const previous = useRef({ scene, time: Number.NEGATIVE_INFINITY });
  useLayoutEffect(() => {
    const { layout, connectors } = previous.current.scene;
    const time = performance.now();
    const isHurried = time - previous.current.time < SHORTEST_PAUSE_MS;
    previous.current = { scene, time };
    if (isHurried) return;
    if (layout !== scene.layout || connectors.length > CROWD || matchMedia("(prefers-reduced-motion: reduce)").matches)
      return;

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
