import type { Snapshot } from "../../engine/types";
import { bottom, type Rect, right, union } from "../geometry";
import type { Layout } from "../layout/layout";
import { GRID, LINE } from "../layout/metrics";
import { boundsOf } from "../routing/connector";
import { Router } from "../routing/router";
import { findConnectors } from "./connectors";
import { looseTags } from "./loose-tags";
import type { Scene } from "./model";
import { namingThoseBeneath } from "./naming";
import { placeBoxes } from "./place";
import { focusOf, subjectsOf } from "./subjects";
import { boxTags, headingsOf } from "./tags";

export interface SceneOptions {
  showReach?: boolean;
  selected?: string | null;
  /** A box that must show, even if the step is about others. */
  first?: string | null;
}

/** Beyond the boxes, for arrows that go round them. */
const ROUTING_MARGIN = 2 * LINE;

/** Makes the scenes of one layout. It remembers its arrows, so that they too stay put from step to step. */
export class SceneBuilder {
  private router = new Router();
  private prepared?: { snapshot: Snapshot; options: string; scene: Scene; router: Router };

  constructor(private readonly layout: Layout) {}

  sceneAt(snapshot: Snapshot, options: SceneOptions = {}): Scene {
    const { prepared } = this;
    this.prepared = undefined;
    if (prepared?.snapshot !== snapshot || prepared.options !== JSON.stringify(options))
      return this.build(this.router, snapshot, options);
    this.router = prepared.router;
    return prepared.scene;
  }

  /** Makes the scene that is likely to be asked for next. If it is not, it has moved no arrow. */
  prepare(snapshot: Snapshot, options: SceneOptions = {}): void {
    const router = this.router.fork();
    const scene = this.build(router, snapshot, options);
    this.prepared = { snapshot, options: JSON.stringify(options), scene, router };
  }

  private build(router: Router, snapshot: Snapshot, { showReach = false, selected, first }: SceneOptions): Scene {
    const { layout } = this;
    const subjects = [first, ...subjectsOf(snapshot), selected].flatMap((id) => id ?? []);
    const placement = placeBoxes(layout, snapshot, subjects, selected);
    const boxes = [...placement.boxes, ...placement.folds].map(({ rect }) => rect);
    const fixedTags = [...headingsOf(layout, snapshot.omitted ?? 0), ...boxTags(layout, placement, showReach)];
    const obstacles = { boxes, tags: fixedTags.map(({ rect }) => rect) };

    const reach = boxes.reduce(union, { x: 0, y: 0, ...layout.size });
    const size = { width: right(reach) + ROUTING_MARGIN, height: bottom(reach) + ROUTING_MARGIN };
    const connectors = router.route(findConnectors(layout, placement), obstacles, size, selected);
    const tags = [...fixedTags, ...looseTags(placement, connectors, [...boxes, ...obstacles.tags])];
    const drawn: Rect[] = [...boxes, ...tags.map(({ rect }) => rect), ...connectors.map(boundsOf)];
    const all = drawn.reduce(union);
    return {
      ...placement,
      boxes: namingThoseBeneath(placement.boxes, connectors, snapshot),
      layout,
      step: snapshot.step,
      bounds: { x: 0, y: 0, width: right(all) + GRID / 2, height: bottom(all) + GRID / 2 },
      connectors,
      tags,
      focus: focusOf(placement, subjects),
    };
  }
}
