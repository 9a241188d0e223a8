// What must hold of every picture, on the engine's real runs and in viewports from a phone's to a projector's.
import { describe, expect, test } from "vitest";
import { bottom, grown, middle, overlap, scaleToFit } from "../../diagram/geometry";
import { layOut } from "../../diagram/layout/layout";
import { sampled } from "../../diagram/routing/curve";
import { SceneBuilder } from "../../diagram/scene/builder";
import { subjectsOf } from "../../diagram/scene/subjects";
import { SnapshotReader } from "../../engine/snapshot-text";
import { fullestStep } from "../../queries/fullest-step";
import { freshEngine } from "../support/engine";
import { lessons } from "../support/programs";
import { misplacements, stepsToVisit } from "./checks";
import { LARGE, list, tree } from "./programs";

const { withRun } = await freshEngine();
const PAGE = { width: 800, height: 520 };
const PHONE = { width: 340, height: 240 };
const PROJECTOR = { width: 1300, height: 850 };

function flawsOf({ boxes, connectors }): string[] {
  const overfull = boxes.filter(({ rect, rows }) => rows.some(({ y, height }) => y + height > bottom(rect)));
  const crossings = connectors.flatMap(({ key, points, from, to }) => {
    const dots = sampled(points, 60).map((point) => ({ ...point, width: 0, height: 0 }));
    // An arrow starts inside its own box, and a null's counter may lie just outside.
    const insides = boxes.map(({ box, rect }) => ({
      box,
      inside: grown(rect, [from.id, to.id].includes(box.id) ? -13 : -1),
    }));
    return insides
      .filter(({ inside }) => dots.some((dot) => overlap(dot, inside)))
      .map(({ box }) => `${key} crosses ${box.title}`);
  });
  return [...overfull.map(({ box }) => `${box.title} is too small`), ...crossings];
}

function inspect(run, steps: number[], options, view = {}) {
  const builder = new SceneBuilder(layOut(run.outline(view), options));
  const snapshots = steps.map((step) => run.snapshot(step, view));
  const scenes = snapshots.map((snapshot) => builder.sceneAt(snapshot));
  const moments = scenes.map(({ boxes, folds }) => ({
    boxes: [...boxes.map(({ box, rect }) => ({ id: box.id, rect })), ...folds],
  }));
  return { snapshots, scenes, problems: [...new Set([...misplacements(moments), ...scenes.flatMap(flawsOf)])] };
}

test.each(lessons.filter((lesson) => lesson.expect !== "compile-error"))("$name is drawn cleanly", ({ code }) => {
  withRun(code, (run) => {
    const steps = stepsToVisit(run.report().steps, 18);
    expect(inspect(run, steps, { viewport: PHONE }).problems).toEqual([]);
    expect(inspect(run, steps, { viewport: PROJECTOR, detail: "full" }, { showRuntime: true }).problems).toEqual([]);
  });
});

test.each(["delete-slot", "translated-class"])("in %s, vtables lie beyond the heap and objects within it", (name) => {
  withRun(lessons.find((lesson) => lesson.name === name).code, (run) => {
    const steps = stepsToVisit(run.report().steps, 18);
    const { scenes } = inspect(run, steps, { viewport: PAGE }, { showRuntime: true });
    const boxes = scenes.flatMap(({ boxes }) => boxes).filter(({ box }) => box.kind === "object");
    const isVtable = ({ box }) => box.rows.some((row) => row.name === "__delete");
    expect(boxes.filter(isVtable)).not.toEqual([]);
    expect(boxes.filter(({ rect }) => rect.x > scenes[0].layout.globalsDivider)).toEqual(boxes.filter(isVtable));
  });
});

test.each(Object.entries(LARGE))("%s stays readable, with what changes in sight", (_, source) => {
  withRun(source, (run) => {
    const { snapshots, scenes, problems } = inspect(run, stepsToVisit(run.report().steps, 30), { viewport: PAGE });
    expect(problems).toEqual([]);
    for (const [index, scene] of scenes.entries()) {
      expect(scaleToFit(scene.size, PAGE)).toBeGreaterThan(0.42);
      const objects = new Set(snapshots[index].heap.filter(({ kind }) => kind === "object").map(({ id }) => id));
      const changed = subjectsOf(snapshots[index]).filter((id) => objects.has(id));
      if (changed.length > 0) expect(scene.boxes.map(({ box }) => box.id)).toContain(changed[0]);
      const folded = scene.folds.flatMap(({ hidden }) => hidden);
      const accounted = [...scene.boxes.map(({ box }) => box), ...folded].filter(({ kind }) => kind === "object");
      expect(accounted.length).toBe(objects.size);
    }
  });
});

describe("shapes", () => {
  const fullest = (source: string, viewport = PAGE) =>
    withRun(source, (run) => inspect(run, [fullestStep(run)], { viewport }).scenes[0]);
  const placeOf = (scene, title: string) => middle(scene.boxes.find(({ box }) => box.title === title).rect);

  test("a list is a row in the order of its pointers", () => {
    const scene = fullest(
      `struct Node { Ptr<Node> next; Node* previous; };
      Ptr<Node> head = new Node{};
      head->next = new Node{nullptr, head.raw()};
      head->next = new Node{head->next, head.raw()};
      head = new Node{head};`,
      PROJECTOR,
    );
    const places = ["Node#4", "Node#1", "Node#3", "Node#2"].map((title) => placeOf(scene, title));
    expect(new Set(places.map(({ y }) => y)).size).toBe(1);
    expect(places).toEqual(places.toSorted((a, b) => a.x - b.x));
  });

  test("a tree has its left child below to the left, and its right one to the right", () => {
    const scene = fullest(tree(3));
    const [root, left, right] = ["Tree#1", "Tree#2", "Tree#3"].map((title) => placeOf(scene, title));
    expect(left.x).toBeLessThan(root.x);
    expect(right.x).toBeGreaterThan(root.x);
    expect(left.y).toBeGreaterThan(root.y);
    expect(right.y).toBe(left.y);
  });

  test("counter arrows show until the picture would be crowded", () => {
    const hasCounterArrows = (length: number) =>
      fullest(list(length)).connectors.some(({ kind }) => kind === "counter");
    expect([2, 8].map(hasCounterArrows)).toEqual([true, false]);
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
      const layout = layOut(run.outline({}), { viewport: PAGE });
      const [keeping, anew, reader] = [new SceneBuilder(layout), new SceneBuilder(layout), new SnapshotReader()];
      for (let step = 0; step <= Math.min(run.report().steps, 80); step++) {
        const [delta, showReach] = [reader.nextRequest(), step % 7 === 0];
        const scene = keeping.sceneAt(reader.read(run.snapshotText(step, {}, delta), delta), showReach);
        expect(scene).toEqual(anew.sceneAt(run.snapshot(step, {}), showReach));
      }
    });
  }
});
