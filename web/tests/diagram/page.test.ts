import { expect, test } from "vitest";
import { code, count, LIST, see, useSite } from "../page/driver";
import { lessons } from "../support/programs";
import { misplacements, stepsToVisit } from "./checks";
import { LARGE, list } from "./programs";
import { openInPlace, walk } from "./walk";

const site = useSite();
const diagramOf = (page) => page.getByRole("listbox", { name: "Memory diagram" });

test.each([
  [1280, 720, "", 13],
  [700, 440, "embed=1&", 11],
  [390, 720, "", 11],
])(
  "at %i by %i %s, every lesson has type of %i px, and no box overlaps another or moves",
  { timeout: 200_000 },
  async (width, height, options, least) => {
    const { page, slider, ran } = await site.open(code("int x;", options), { viewport: { width, height } });
    await ran();
    const problems = [];
    let boxesSeen = 0;
    for (const { name } of lessons.filter((lesson) => lesson.expect !== "compile-error")) {
      const last = await page.locator(".app").evaluate(openInPlace, `${options}example=${name}`);
      const steps = [0.2, 0.4, 0.6, 0.8, 1].map((share) => Math.round(share * last));
      const moments = await slider.evaluate(walk, { steps });
      const small = moments.filter(({ type }) => type < least).map(({ step, type }) => `${type} px at step ${step}`);
      problems.push(...[...misplacements(moments), ...small].map((problem) => `${name}: ${problem}`));
      boxesSeen += moments.flatMap(({ boxes }) => boxes).length;
    }
    expect(problems).toEqual([]);
    expect(boxesSeen).toBeGreaterThan(10 * lessons.length);
  },
);

const isInView = (box) =>
  box.evaluate((element) => {
    const [own, picture] = [element, element.closest(".pd-picture")].map((one) => one.getBoundingClientRect());
    return (
      own.left >= picture.left && own.right <= picture.right && own.top >= picture.top && own.bottom <= picture.bottom
    );
  });
const nodeOf = (page, number) => page.locator(`[aria-description^="Node#${number}:"]`);

test("a long list is folded, opens on a click without a jump, and folds again", async () => {
  const { page, objects, choose } = await site.open(code(list(200), "at=8"));
  await choose("View", "Text");
  await see(page.getByRole("list", { name: "Memory in words" })).toMatch(/Node#200: .*And 19\d more, folded away/s);
  await choose("View", "Text");
  const before = await nodeOf(page, 3).boundingBox();
  await page.getByRole("option", { name: /^19\d more/ }).click();
  await count(objects()).toBe(200);
  expect(await nodeOf(page, 3).boundingBox()).toEqual(before);
  await choose("View", "Fold");
  await count(objects()).toBeLessThan(10);
});

test("Find brings an object out of its fold, by name or by value, and goes to one that is not there yet", async () => {
  const { page, button, move } = await site.open(code(list(500), "at=8"));
  const field = page.getByRole("textbox", { name: "Find an object" });
  await button("Find").click();
  for (const [query, number] of [
    ["node#400", 400],
    ["value = 77", 77],
  ]) {
    await field.fill(query);
    await expect.poll(() => nodeOf(page, number).getAttribute("aria-selected")).toBe("true");
    expect(await isInView(nodeOf(page, number))).toBe(true);
  }
  await move(() => button("First step").click());
  await field.fill("#300");
  await move(() => field.press("Enter"));
  expect(await isInView(nodeOf(page, 300))).toBe(true);
});

test("where not all fits, the picture says so and can show all", async () => {
  const { objects, button } = await site.open(code(list(10), "at=8&embed=1"), {
    viewport: { width: 700, height: 440 },
  });
  await button(/^\d+ more: show all$/).click();
  await expect
    .poll(async () => [await isInView(objects().first()), await isInView(objects().last())])
    .toEqual([true, true]);
  await button("Reset zoom").click();
  await count(button(/more: show all$/)).toBe(1);
});

test("a picture that is painted in tiles follows the steps, and takes clicks in every tile", async () => {
  const { page, slider, choose } = await site.open(code(list(200), "at=8"));
  await page.locator("[data-fold]").first().click();
  await choose("View", "Fit");
  expect(await page.locator(".pd-tile").count()).toBeGreaterThan(3);
  for (const number of [1, 100, 200]) {
    const box = nodeOf(page, number);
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

test("the picture zooms, pans, keeps its zoom through an edit, and fits again", async () => {
  const { page, objects, choose, append, slider } = await site.open(code(LIST, "at=4"));
  const place = () => objects().first().boundingBox();
  const fitted = await place();
  await choose("View", "Zoom in");
  await expect.poll(async () => (await place()).width).toBeGreaterThan(1.2 * fitted.width);

  const zoomed = await place();
  await page.mouse.move(zoomed.x + 20, zoomed.y + 20);
  await page.mouse.down();
  await page.mouse.move(zoomed.x - 10, zoomed.y + 20);
  await page.mouse.up();
  await expect.poll(async () => (await place()).x).toBeCloseTo(zoomed.x - 30, 0);
  expect(await diagramOf(page).getByRole("option", { selected: true }).count()).toBe(0);

  const steps = await slider.getAttribute("max");
  await append("cout << 2;");
  await expect.poll(() => slider.getAttribute("max")).not.toBe(steps);
  expect((await place()).width).toBe(zoomed.width);

  await choose("View", "Fit");
  await expect.poll(place).toEqual(fitted);
});

test("the keyboard walks the boxes and selects one, and leaves stepping to the player", async () => {
  const { page, move, choose } = await site.open(code(LIST, "at=4"));
  const diagram = diagramOf(page);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await diagram.press(key);
  const selected = diagram.getByRole("option", { selected: true });
  expect(await selected.getAttribute("aria-description")).toBe("Node#1: value is 1; next owns Node#2.");
  await diagram.press("Escape");
  await count(selected).toBe(0);

  await move(() => diagram.press("ArrowRight"));
  await choose("View", "Text");
  await see(page.getByRole("list", { name: "Memory in words" })).toContain("second owns Node#2");
});

test("what is new fades in, and what was there does not, even after steps in quick succession", async () => {
  const { page, slider, step, ran, objects } = await site.open(code(LIST, "at=2"), { reducedMotion: "no-preference" });
  await ran();
  const first = await step();
  await slider.evaluate(walk, { steps: [first - 1, first, first - 1, first] });
  await page.waitForTimeout(300);
  await diagramOf(page).evaluate((diagram) => {
    window.faded = [];
    diagram.addEventListener("transitionrun", ({ target }) => {
      if (target.dataset.box === "object") window.faded.push(target.querySelector("text").textContent);
    });
  });
  await page.locator(".cm-gutterElement").getByText("3", { exact: true }).click();
  await count(objects()).toBe(2);
  await expect.poll(() => page.evaluate(() => window.faded)).toEqual(["Node#2"]);
});

test("an arrow swings to its new target, unless motion is reduced", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const { page, slider, step, ran } = await site.open(code(LIST, "at=4"), { reducedMotion });
    await ran();
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        window.hasSwung ||= this.closest("[data-arrow=owning]") !== null;
        return animate.apply(this, args);
      };
    });
    const first = await step();
    for (const later of [1, 2, 3, 4]) {
      // Steps in quick succession are not animated.
      await page.waitForTimeout(150);
      await slider.evaluate(walk, { steps: [first + later] });
    }
    expect(await page.evaluate(() => window.hasSwung === true)).toBe(reducedMotion === "no-preference");
  }
});
