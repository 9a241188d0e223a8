// An arrow that points somewhere new swings there, and one that was moved slides from its old holder to its new one.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { arrowPaths, strokeOf } from "../draw/ArrowShape";
import type { Point } from "../geometry";
import { sampled } from "../routing/curve";
import type { RoutedLink } from "../routing/link";
import { CROWD } from "../routing/router";
import { pointerKey } from "../scene/links";
import type { Scene } from "../scene/model";

const TIMING = { duration: 260, easing: "ease-in-out" };
/** More than this at once is a jump, not a step. */
const MOST_MOVING = 12;

export function useArrowMotion(root: RefObject<Element | null>, scene: Scene): void {
  const previous = useRef(scene);
  useLayoutEffect(() => {
    const { layout, links } = previous.current;
    previous.current = scene;
    if (layout !== scene.layout || links.length > CROWD || matchMedia("(prefers-reduced-motion: reduce)").matches)
      return;

    const before = new Map(links.map((link) => [link.key, link.points]));
    const moves = scene.links.flatMap((link) => {
      const holder = link.arrow?.movedFrom;
      const line = link.kind === "counter" ? 1 : 0;
      const from = (holder && before.get(pointerKey(holder.box, holder.row, line))) ?? before.get(link.key);
      return from && from !== link.points ? { link, from } : [];
    });
    if (moves.length > MOST_MOVING) return;
    for (const { link, from } of moves) {
      const arrow = root.current?.querySelector(`[data-pointer="${CSS.escape(link.key)}"]`);
      if (arrow) morph(arrow, link, from);
    }
  }, [root, scene]);
}

/** Two paths can be blended only if they have the same commands, so both are cut into as many pieces. */
function morph(arrow: Element, link: RoutedLink, from: Point[]): void {
  const stages = [from, link.points].map((points) => arrowPaths(sampled(points, 24), strokeOf(link)));
  for (const path of arrow.querySelectorAll("path")) {
    const part = path.dataset.part as keyof (typeof stages)[0];
    path.animate({ d: stages.map((stage) => `path("${stage[part]}")`) }, TIMING);
  }
}
