import type { Snapshot } from "../../engine/types";
import { bottom, right } from "../geometry";
import type { Layout } from "../layout/layout";
import { MARGIN } from "../layout/metrics";
import { Router } from "../routing/router";
import { findConnectors } from "./connectors";
import type { Scene } from "./model";
import { placeBoxes } from "./place";
import { subjectsOf } from "./subjects";
import { arrowTags, boxTags } from "./tags";

/** Makes the scenes of one layout. It remembers its arrows, so that they too stay put from step to step. */
export class SceneBuilder {
  private readonly router = new Router();

  constructor(private readonly layout: Layout) {}

  sceneAt(snapshot: Snapshot, showReach = false): Scene {
    const { layout } = this;
    const subjects = subjectsOf(snapshot);
    const placement = placeBoxes(layout, snapshot, subjects);
    const { boxes, folds, foldOf } = placement;
    const rects = [...boxes, ...folds].map(({ rect }) => rect);
    const size = { ...layout.size };
    for (const rect of rects) {
      size.width = Math.max(size.width, right(rect) + MARGIN);
      size.height = Math.max(size.height, bottom(rect) + MARGIN);
    }

    const tags = boxTags(placement, showReach);
    const obstacles = { boxes: rects, tags: tags.map((tag) => tag.rect) };
    const connectors = this.router.route(findConnectors(layout, placement), obstacles, size);
    return {
      ...placement,
      layout,
      size,
      connectors,
      omitted: snapshot.omitted ?? 0,
      tags: [...tags, ...arrowTags(connectors, [...obstacles.boxes, ...obstacles.tags])],
      focus: subjects.flatMap((id) => (placement.shown.get(id) ?? foldOf.get(id))?.rect ?? []),
    };
  }
}
