// What holds of every generated program, with no compiler to ask.
import { expect, test } from "vitest";
import { SnapshotReader } from "../../engine/snapshot-text";
import { freshEngine } from "../support/engine";
import { makeBatch } from "./generator/batch";

const { programs } = makeBatch(101, 60);

// At these calls no pointer is half way through a change, unless it is making or ending an object.
function* probes(run) {
  for (const { step, kind, label } of run.summaries(1, run.report().steps)) {
    if (kind !== "call" || !/^(probe|say)/.test(label)) continue;
    const snapshot = run.snapshot(step, {});
    if (!snapshot.frames.some(({ title }) => /\b(Node|Leaf|Tag|Mixin)$/.test(title))) yield snapshot;
  }
}

test("between operations, every counter equals the number of pointers that share it", async () => {
  const { withRun } = await freshEngine();
  let shared = 0;
  for (const { name, source } of programs) {
    for (const { step, frames, heap } of withRun(source, (run) => [...probes(run)])) {
      const rows = [...frames, ...heap].flatMap((box) => (box.state === "deleted" ? [] : box.rows));
      const arrows = rows.flatMap((row) => (row.isDestroyed ? [] : row.cells)).flatMap((cell) => cell.arrow ?? []);
      for (const { id, count, weakCount = 0 } of heap.filter(
        (box) => box.kind === "counter" && box.state !== "deleted",
      )) {
        const sharing = arrows.filter(({ kind, box }) => kind === "counter" && box === id);
        if (sharing.length !== count + weakCount) expect.fail(`${name}, step ${step}: ${id} has ${sharing.length}`);
        if (count > 1) shared++;
      }
    }
  }
  expect(shared).toBeGreaterThan(50);
});

test("a snapshot that is sent as its changes equals the whole one, whoever else has asked", async () => {
  const { withRun } = await freshEngine();
  let boxesKept = 0;
  for (const { source } of programs.slice(0, 12)) {
    withRun(source, (run) => {
      const [reader, other] = [new SnapshotReader(), new SnapshotReader()];
      const look = (by, step) => {
        const delta = by.nextRequest();
        return by.read(run.snapshotText(step, {}, delta), delta);
      };
      const { steps } = run.report();
      let before = [];
      for (let turn = 0; turn < 60; turn++) {
        const step = (turn + 97 * Math.floor(turn / 6)) % steps;
        if (turn % 10 === 0) expect(look(other, steps - step)).toEqual(run.snapshot(steps - step, {}));
        const snapshot = look(reader, step);
        expect(snapshot).toEqual(run.snapshot(step, {}));
        boxesKept += snapshot.heap.filter((box) => before.includes(box)).length;
        before = snapshot.heap;
      }
    });
  }
  expect(boxesKept).toBeGreaterThan(500);
});

test("the engine's memory does not grow over 1,000 runs", async () => {
  const { withRun, bytes } = await freshEngine();
  // Cut short, a program is a compile error; with few steps, it meets the limit.
  const sources = programs.slice(0, 4).flatMap(({ source }) => [source, source.slice(0, -200)]);
  const look = (run) => [run.outline({}), run.snapshot(run.report().steps >> 1, {})];
  const runMany = (count: number) => {
    for (let i = 0; i < count; i++) withRun(sources[i % sources.length], look, i % 5 === 0 ? 50 : undefined);
    return bytes();
  };
  const warm = runMany(40);
  expect(runMany(1000)).toBe(warm);
});
