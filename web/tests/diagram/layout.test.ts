// What must hold of every picture, on the engine's real runs and in viewports from a phone's to a projector's.
import { expect, test } from "vitest";
import { bottom, grown, overlap } from "../../diagram/geometry";
import { planLayout } from "../../diagram/layout/layout";
import { sampled } from "../../diagram/routing/curve";
import { SceneBuilder } from "../../diagram/scene/builder";
import { subjectsOf } from "../../diagram/scene/subjects";
import { framed, roomIn, shows, viewportOf } from "../../diagram/view/camera";
import { framingOf, withScene } from "../../diagram/view/framing";
import { SnapshotReader } from "../../engine/snapshot-text";
import { freshEngine } from "../support/engine";
import { lessons } from "../support/programs";
import { misplacements, stepsToVisit } from "./checks";
import { LARGE } from "./programs";

const { withRun } = await freshEngine();
const PAGE = viewportOf({ width: 806, height: 399 }, false);
const EMBED = viewportOf({ width: 380, height: 262 }, true);

function flawsOf({ boxes, connectors, tags }): string[] {
  const overfull = boxes.filter(({ rect, rows }) => rows.some((row) => bottom(row.rect) > bottom(rect)));
  const covering = tags.filter((tag) => boxes.some(({ rect }) => overlap(tag.rect, rect)));
  const crossings = connectors.flatMap(({ key, points, from, to, isBeneath }) => {
    const dots = isBeneath ? [] : sampled(points, 60).map((point) => ({ ...point, width: 0, height: 0 }));
    // An arrow starts inside its own box, and a null's counter may lie just outside.
    const insides = boxes.map(({ box, rect }) => ({
      box,
      inside: grown(rect, [from.id, to.id].includes(box.id) ? -13 : -1),
    }));
    return insides
      .filter(({ inside }) => dots.some((dot) => overlap(dot, inside)))
      .map(({ box }) => `${key} crosses ${box.title}`);
  });
  return [
    ...overfull.map(({ box }) => `${box.title} is too small`),
    ...covering.map(({ text }) => `"${text}" lies over a box`),
    ...crossings,
  ];
}

/** Follows the scenes with the camera. */
function poorViews(scenes, viewport): string[] {
  let [camera, shown] = [undefined, []];
  return scenes.flatMap((scene) => {
    shown = withScene(shown, scene);
    camera = framed(camera, framingOf(scene, shown), viewport);
    if (camera.scale < viewport.leastScale) return `step ${scene.step} is too small`;
    return scene.focus.length === 0 || shows(camera, scene.focus[0], viewport)
      ? []
      : `step ${scene.step} is out of view`;
  });
}

function inspect(run, steps: number[], { viewport, detail, opened }, view = {}) {
  const builder = new SceneBuilder(planLayout(run.outline(view), { room: roomIn(viewport), detail })(opened));
  const snapshots = steps.map((step) => run.snapshot(step, view));
  const scenes = snapshots.map((snapshot) => builder.sceneAt(snapshot));
  const moments = scenes.map(({ boxes, folds }) => ({
    boxes: [
      ...boxes.map(({ box, rect }) => ({ id: box.id, rect })),
      ...folds.filter(({ id }) => !id.includes("stack")),
    ],
  }));
  const problems = [...misplacements(moments), ...scenes.flatMap(flawsOf), ...poorViews(scenes, viewport)];
  return { snapshots, scenes, problems: [...new Set(problems)] };
}

test.each(lessons.filter((lesson) => lesson.expect !== "compile-error"))("$name is drawn cleanly", ({ code }) => {
  withRun(code, (run) => {
    const { steps } = run.report();
    const [all, some] = [stepsToVisit(steps, steps > 1000 ? 12 : 200), stepsToVisit(steps, 12)];
    expect(inspect(run, all, { viewport: EMBED }).problems).toEqual([]);
    expect(inspect(run, some, { viewport: PAGE, detail: "full" }, { showRuntime: true }).problems).toEqual([]);
  });
});

test.each(["delete-slot", "translated-class"])(
  "in %s, the one vtable lies beyond the heap and objects within it",
  (name) => {
    withRun(lessons.find((lesson) => lesson.name === name).code, (run) => {
      const steps = stepsToVisit(run.report().steps, 18);
      const { scenes } = inspect(run, steps, { viewport: PAGE }, { showRuntime: true });
      const boxes = scenes.flatMap(({ boxes }) => boxes).filter(({ box }) => box.kind === "object");
      const isVtable = ({ box }) => box.rows.some((row) => row.name === "__delete");
      expect(boxes.filter(isVtable)).not.toEqual([]);
      expect(boxes.filter(({ rect }) => rect.x > scenes[0].layout.regions.globals.x)).toEqual(boxes.filter(isVtable));
      expect(new Set(boxes.filter(isVtable).map(({ box }) => box.id)).size).toBe(1);
    });
  },
);

test.each(Object.entries(LARGE))("%s stays readable, with what changes in sight", (_, source) => {
  withRun(source, (run) => {
    const { snapshots, scenes, problems } = inspect(run, stepsToVisit(run.report().steps, 30), { viewport: PAGE });
    expect(problems).toEqual([]);
    for (const [index, scene] of scenes.entries()) {
      const objects = new Set(snapshots[index].heap.filter(({ kind }) => kind === "object").map(({ id }) => id));
      const changed = subjectsOf(snapshots[index]).filter((id) => objects.has(id));
      if (changed.length > 0) expect(scene.boxes.map(({ box }) => box.id)).toContain(changed[0]);
      const folded = scene.folds.flatMap(({ hidden }) => hidden);
      const accounted = [...scene.boxes.map(({ box }) => box), ...folded].filter(({ kind }) => kind === "object");
      expect(accounted.length).toBe(objects.size);
    }
  });
});

test("the arrows of a wrapped list go back between its lines, under tags and captions too", () => {
  const source = `struct Node { shared_ptr<Node> next; };
auto head = make_shared<Node>();
Node* tail = head.get();
for (int i = 0; i < 60; i++) tail = (tail->next = make_shared<Node>()).get();
tail->next = head;`;
  withRun(source, (run) => {
    const last = [run.report().steps];
    const opened = new Set(inspect(run, last, { viewport: PAGE }).scenes[0].folds.map(({ id }) => id));
    const [{ connectors }] = inspect(run, last, { viewport: PAGE, opened }).scenes;
    const wrapping = connectors.filter(({ from, to }) => to.rect.y > from.rect.y);
    expect(wrapping.length).toBeGreaterThan(3);
    const strays = wrapping.filter(({ from, to, points }) =>
      points.some(({ y }) => y < from.rect.y || y > bottom(to.rect)),
    );
    expect(strays.map(({ key }) => key)).toEqual([]);
  });
});

test("a scene that keeps what has not changed equals one that is made anew", () => {
  for (const { code } of lessons.filter((lesson, index) => lesson.expect !== "compile-error" && index % 4 === 0)) {
    withRun(code, (run) => {
      const layout = planLayout(run.outline({}), { room: roomIn(PAGE) })();
      const [keeping, anew, reader] = [new SceneBuilder(layout), new SceneBuilder(layout), new SnapshotReader()];
      for (let step = 0; step <= Math.min(run.report().steps, 80); step++) {
        const [delta, showReach] = [reader.nextRequest(), step % 7 === 0];
        const scene = keeping.sceneAt(reader.read(run.snapshotText(step, {}, delta), delta), { showReach });
        expect(scene).toEqual(anew.sceneAt(run.snapshot(step, {}), { showReach }));
      }
    });
  }
});

test("a scene that is prepared in advance changes no picture, whether it is shown or not", () => {
  for (const { code } of lessons.filter((lesson, index) => lesson.expect !== "compile-error" && index % 4 === 1)) {
    withRun(code, (run) => {
      const layout = planLayout(run.outline({}), { room: roomIn(PAGE) })();
      const [eager, plain] = [new SceneBuilder(layout), new SceneBuilder(layout)];
      let shown = run.snapshot(0, {});
      for (let step = 1; step <= Math.min(run.report().steps, 60); step++) {
        const next = run.snapshot(step, {});
        eager.prepare(next);
        if (step % 3 > 0) expect(eager.sceneAt(shown)).toEqual(plain.sceneAt(shown));
        const options = step % 2 === 0 ? {} : { showReach: true };
        expect(eager.sceneAt(next, options)).toEqual(plain.sceneAt(next, options));
        shown = next;
      }
    });
  }
});
