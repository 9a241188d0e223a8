// The three places, at the sizes of a projector, an embed and a phone.
import { expect, test } from "vitest";
import { lessons } from "../support/programs";
import { findCovered } from "./covered";
import { code, count, LIST, see, shownPart, useSite } from "./driver";

const { open } = useSite();
const sized = (width: number, height: number) => ({ viewport: { width, height } });

/** Opens another program without a reload, and gives the sizes of the places once its verdict shows. */
async function visit(app: HTMLElement, fragment: string) {
  const before = app.querySelector(".cm-editor");
  location.hash = fragment;
  do await new Promise(requestAnimationFrame);
  while (app.querySelector(".cm-editor") === before || !app.querySelector("[aria-label=Verdict]"));
  const [picture, editor, side] = [".picture", ".editor", ".side"].map((name) => app.querySelector<HTMLElement>(name));
  return {
    width: picture.offsetWidth,
    height: picture.offsetHeight,
    share: (editor.offsetHeight + 1) / side.offsetHeight,
  };
}

test.each([
  [1280, 720, "", [800, 430]],
  [700, 440, "embed=1&", [380, 350]],
  [390, 720, "", [390, 250]],
])("at %i by %i, no lesson's verdict covers anything or crowds the code", async (width, height, options, least) => {
  const { page, ran } = await open(code("int x;", options), sized(width, height));
  await ran();
  const app = await page.locator(".app").elementHandle();
  const faults = [];
  for (const { name } of lessons) {
    const sizes = await app.evaluate(visit, `${options}at=end&example=${name}`);
    faults.push(...(await app.evaluate(findCovered)).map((fault) => `${name}: ${fault}`));
    if (sizes.width < least[0] || sizes.height < least[1] || sizes.share < 0.5)
      faults.push(`${name}: ${JSON.stringify(sizes)}`);
  }
  expect(faults).toEqual([]);
});

test.each(["", "embed=1"])(
  "on a phone, upright or sideways, Predict and the player can be used: %s",
  async (options) => {
    const { page, button, marked, region } = await open(code(LIST, `at=4&predict=1&${options}`), { hasTouch: true });
    const card = region("Predict");
    const covered = () => expect.poll(() => page.locator(".app").evaluate(findCovered));
    await see(card).toContain("After line 5");
    for (const [width, height] of [
      [720, 390],
      [780, 330],
      [360, 560],
      [390, 720],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [marked, card.getByRole("checkbox").last(), button(/^Step \d/)])
        await expect.poll(() => part.evaluate(shownPart)).toBeGreaterThan(0.95);
      await covered().toEqual([]);
      expect(await marked.evaluate((line) => getComputedStyle(line).fontSize)).toBe("16px");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    await button("Skip").tap();
    await expect.poll(() => card.getByRole("listitem").first().evaluate(shownPart)).toBeGreaterThan(0.95);
    await covered().toEqual([]);
  },
);

test("on a phone, the notes, the lesson's arrows and the pointer check can be tapped", async () => {
  const { button, region, tab } = await open("#example=exercise", { ...sized(390, 720), hasTouch: true });
  await see(button(/^Lessons/)).toMatch(/\d\.\d+ \w/);
  await tab("Notes").tap();
  await see(region("Lesson")).toContain("Fill in the three gaps");
  await button("Check my pointer").tap();
  await region("Pointer check").getByRole("listitem").first().getByRole("button").tap();
  await button("Back to my code").tap();
  await button("Next lesson").tap();
  await count(region("Pointer check")).toBe(0);
});

test("on a small phone, a failed scenario, its warning and a long sentence can each be read", async () => {
  const { page, button, region, sentence } = await open("#example=release-before-reading", sized(360, 560));
  const inSight = (part) => expect.poll(() => part.evaluate(shownPart)).toBeGreaterThan(0.95);
  await button("Check my pointer").click();
  await button("p = p->next").click();
  for (const [width, height] of [
    [780, 330],
    [360, 560],
  ]) {
    await page.setViewportSize({ width, height });
    await inSight(region("Pointer check").getByText("This assignment lets go"));
    await inSight(button("More"));
  }
  await region("Problems").getByRole("button", { name: "More" }).click();
  await inSight(region("Problems").locator(".what"));

  const scrolled = () => expect.poll(() => sentence.evaluate((text) => text.scrollTop));
  await button("Rest of the sentence").click();
  await scrolled().toBeGreaterThan(0);
  await button("Previous step").click();
  await scrolled().toBe(0);
});

test("a small embed shows its whole title and the way to a fix, and when narrow puts the picture first", async () => {
  const { page, button } = await open("#example=cycle&at=end&embed=1", sized(700, 440));
  await expect.poll(() => button("Show a fix").evaluate(shownPart)).toBe(1);
  const title = page.getByText("A cycle is never freed", { exact: true });
  expect(
    await title.evaluate((it) => it.scrollWidth - it.clientWidth + it.scrollHeight - it.clientHeight),
  ).toBeLessThan(2);
  await page.setViewportSize({ width: 390, height: 440 });
  await page.locator(".short").waitFor();
  expect((await page.locator(".picture").boundingBox()).height).toBeGreaterThan(175);
  expect(await page.locator(".app").evaluate(findCovered)).toEqual([]);
});

test("a picture on its own has its verdict as one line, and a new program has an editor", async () => {
  const { page, button, editor, verdict } = await open("#example=cycle&at=end&panels=diagram", sized(800, 440));
  await see(verdict).toMatch(/^2 objects leaked\s+More$/);
  await button("More").click();
  await see(verdict).toContain("own each other");
  expect(await page.locator(".app").evaluate(findCovered)).toEqual([]);
  await button("New").click();
  await editor.waitFor();
});

test("the dock shows two panes side by side, folds away, and comes back for a selected object", async () => {
  const { page, button, objects, region, tab } = await open(code(LIST, "at=4&readonly=1"));
  const panes = () => expect.poll(() => page.locator(".pane").evaluateAll((all) => all.map((pane) => pane.ariaLabel)));
  await panes().toEqual(["Lifetimes", "Output"]);
  await tab("Inside ptr.h").click();
  await panes().toEqual(["Output", "Inside ptr.h"]);
  await tab("Events").click();
  await panes().toEqual(["Events", "Inside ptr.h"]);
  await tab("Events").click();
  await panes().toEqual(["Events"]);
  await button("Fold the dock").click();
  await panes().toEqual([]);
  await objects().first().click();
  await region("Selected object").waitFor();
  await page.getByText("Read-only").waitFor();
});
