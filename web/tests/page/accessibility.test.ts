import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { code, count, LIST, see, useSite } from "./driver";

const { open } = useSite();
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function expectNoViolations(page) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), WCAG_22_AA);
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

describe.each(["light", "dark"])("axe finds nothing in the %s theme", (colorScheme) => {
  test("on the page, in its cards and in its dialogs", async () => {
    const { page, append, button, objects, region, verdict } = await open("#", { colorScheme });
    await objects().click();
    await region("Selected object").waitFor();
    await expectNoViolations(page);
    for (const name of [/^Examples/, "Embed", "Help"]) {
      await button(name).click();
      await page.getByRole("dialog").waitFor();
      await expectNoViolations(page);
      await page.keyboard.press("Escape");
    }

    await page.goto("/dist/#example=supplied-copy&at=end");
    await button("Check my pointer").click();
    await see(region("Pointer check")).toContain("failed");
    await button("Share").click();
    await expectNoViolations(page);

    await button("Dismiss").click();
    await append("oops");
    await see(verdict).toContain("does not compile");
    await expectNoViolations(page);
  });

  test("in a fix", async () => {
    const { page, button } = await open(code("int x = 1\ncout << x;"), { colorScheme });
    await button("Show a fix").click();
    await button("Apply fix").waitFor();
    await expectNoViolations(page);
  });

  test("in a phone's compact view, during a question", async () => {
    const viewport = { width: 360, height: 640 };
    const { page, region } = await open(code(LIST, "embed=1&predict=1&at=4"), { colorScheme, viewport });
    await see(region("Predict")).toContain("After line 5");
    await expectNoViolations(page);
  });
});

test("Tab passes every control without changing the text, and the step is announced", async () => {
  const { page, move, ran, sentence, text } = await open(code(LIST, "at=4"));
  await ran();
  const reached = [];
  while (reached.length < 60 && !/^Step \d/.test(reached.at(-1))) {
    await page.keyboard.press("Tab");
    reached.push(await page.locator(".app :focus").evaluate((element) => element.ariaLabel ?? element.textContent));
  }
  const wanted = ["Predict", "Export", "Share", "C++ program", "Steps", "Memory diagram", "Next step", "Speed", "Step"];
  expect(reached).toEqual(expect.arrayContaining(wanted));
  expect(await text()).toBe(LIST);

  const before = await sentence.innerText();
  await move(() => page.keyboard.press("ArrowRight"));
  await see(sentence).not.toBe(before);
  expect(await sentence.getAttribute("aria-live")).toBe("polite");
});

test("Tab indents for someone who is typing, until they press Escape", async () => {
  const { page, editor, text } = await open(code("int x;"));
  await editor.click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  expect(await text()).toBe("  int x;");
  await count(editor.and(page.locator(":focus"))).toBe(0);
});

test.each([
  [320, 640, ""],
  [768, 1024, ""],
  [600, 400, "&embed=1"],
  [320, 560, "&embed=1"],
])("at %i by %i%s, code, picture and player are all in view", async (width, height, options) => {
  const { page, button, marked, objects } = await open(`#example=last-owner&at=13${options}`, {
    viewport: { width, height },
  });
  for (const part of [objects(), marked, button("First step"), button(/^Step \d/)]) {
    const isInView = async () => {
      const box = await part.boundingBox();
      return box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    };
    await expect.poll(isInView).toBe(true);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});
