import { expect, test } from "vitest";
import { code, count, LIST, see, useSite } from "../page/driver";
import { lessons } from "../support/programs";
import { misplacements, stepsToVisit } from "./checks";
import { LARGE, list } from "./programs";
import { walk } from "./walk";

const site = useSite();
const diagramOf = (page) => page.getByRole("listbox", { name: "Memory diagram" });

test("in every example, no box overlaps another or moves", { timeout: 400_000 }, async () => {
  const { page, slider, ran, editor } = await site.open();
  await ran();
  const problems = [];
  let boxesSeen = 0;
  for (const lesson of lessons.filter((lesson) => lesson.expect !== "compile-error")) {
    await page.evaluate((name) => location.replace(`#example=${name}`), lesson.name);
    await see(editor).toContain(lesson.title);
    await count(page.getByText("Running…")).toBe(0);
    const steps = stepsToVisit(Number(await slider.getAttribute("max")), 60);
    const moments = await slider.evaluate(walk, { steps: [...steps, steps[steps.length >> 1]] });
    problems.push(...misplacements(moments).map((problem) => `${lesson.name}: ${problem}`));
    boxesSeen += moments.flatMap(({ boxes }) => boxes).length;
  }
  expect(problems).toEqual([]);
  expect(boxesSeen).toBeGreaterThan(20 * lessons.length);
});

test("a long list is folded, opens on a click and folds again", async () => {
  const { page, objects, button } = await site.open(code(list(200), "at=8"));
  await page.getByRole("option", { name: /^19\d more/ }).click();
  await count(objects()).toBe(200);
  await button("Fold").click();
  await count(objects()).toBeLessThan(10);
});

test("a picture that is painted in tiles follows the steps, and takes clicks in every tile", async () => {
  const { page, slider, button } = await site.open(code(list(200), "at=8"));
  await page.locator("[data-fold]").first().click();
  await button("Fit").click();
  expect(await page.locator(".pd-tile").count()).toBeGreaterThan(3);
  for (const number of [1, 100, 200]) {
    const box = page.locator(`[aria-description^="Node#${number}:"]`);
    await box.click();
    await expect.poll(() => box.getAttribute("aria-selected")).toBe("true");
  }
  await diagramOf(page).press("Escape");
  const steps = stepsToVisit(Number(await slider.getAttribute("max")), 20);
  const moments = await slider.evaluate(walk, { steps });
  expect(misplacements(moments)).toEqual([]);
  const sizes = moments.map(({ boxes }) => boxes.filter(({ kind }) => kind === "object").length);
  expect([sizes[0], sizes.some((size) => size > 100), sizes.at(-1)]).toEqual([0, true, 0]);
});

test("the folded elements of an array open on a click", async () => {
  const { page } = await site.open(code(LARGE["an array of 1,000 Ptrs"], "at=4"));
  await page.locator("[data-rows]").first().click();
  await count(diagramOf(page).getByText("[20]")).toBe(1);
});

test("the picture zooms, pans and fits again", async () => {
  const { page, objects, button } = await site.open(code(LIST, "at=4"));
  const place = () => objects().first().boundingBox();
  const fitted = await place();
  await button("Zoom in").click();
  await expect.poll(async () => (await place()).width).toBeGreaterThan(1.2 * fitted.width);

  const zoomed = await place();
  await page.mouse.move(zoomed.x + 20, zoomed.y + 20);
  await page.mouse.down();
  await page.mouse.move(zoomed.x - 10, zoomed.y + 20);
  await page.mouse.up();
  await expect.poll(async () => (await place()).x).toBeCloseTo(zoomed.x - 30, 0);
  expect(await diagramOf(page).getByRole("option", { selected: true }).count()).toBe(0);

  await button("Fit").click();
  await expect.poll(place).toEqual(fitted);
});

test("the keyboard walks the boxes and selects one, and leaves stepping to the player", async () => {
  const { page, move, button } = await site.open(code(LIST, "at=4"));
  const diagram = diagramOf(page);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await diagram.press(key);
  const selected = diagram.getByRole("option", { selected: true });
  expect(await selected.getAttribute("aria-description")).toBe("Node#1: value is 1; next owns Node#2.");
  await diagram.press("Escape");
  await count(selected).toBe(0);

  await button("Text").click();
  await see(page.getByRole("list", { name: "Memory in words" })).toContain("head owns Node#1; second owns Node#2");
  await move(() => diagram.press("ArrowRight"));
});

test("an arrow swings to its new target, unless motion is reduced", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const { page, slider, ran } = await site.open(code(LIST, "at=4"), { reducedMotion });
    await ran();
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        window.hasSwung ||= this.closest("[data-arrow=owning]") !== null;
        return animate.apply(this, args);
      };
    });
    await slider.evaluate(walk, { steps: stepsToVisit(Number(await slider.getAttribute("max")), 60) });
    expect(await page.evaluate(() => window.hasSwung === true)).toBe(reducedMotion === "no-preference");
  }
});
