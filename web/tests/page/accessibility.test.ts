import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { DANGLING, linkToFiles, SUM, TWO_MAINS } from "../support/projects";
import { code, count, LIST, see, useSite } from "./driver";

const { open } = useSite();
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Only colours differ between the themes, so each state is checked in full once, and for contrast in the other. */
async function expectNoViolations(page) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of [
    ["dark", ["color-contrast", "link-in-text-block"]],
    ["light", WCAG_22_AA],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`.app[data-theme=${colorScheme}]`).first().waitFor();
    const faults = await page.evaluate(async (runOnly) => {
      const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    }, runOnly);
    expect(faults).toEqual([]);
  }
}

describe("axe finds nothing in either theme", () => {
  test("on the page, in its cards, its menus and its dialogs", async () => {
    const { page, append, button, objects, region, tab, verdict } = await open("#example=last-owner&at=13");
    await objects().click();
    await region("Selected object").waitFor();
    await expectNoViolations(page);
    await tab("Events").click();
    await tab("Inside ptr.h").click();
    for (const names of [["By operation"], [/^Lessons/], ["Share", "Embed"], ["Share", /range/], ["Menu", "Help"]]) {
      for (const name of names) await button(name).click();
      await page.locator("dialog, .dropdown-body").first().waitFor();
      await expectNoViolations(page);
      await page.keyboard.press("Escape");
    }

    await page.goto("/dist/#example=cycle&at=end&present=1");
    await see(verdict).toContain("leaked");
    await expectNoViolations(page);

    await page.goto("/dist/#example=supplied-copy&at=end");
    await button("Check my pointer").click();
    await see(region("Pointer check")).toContain("failed");
    await button("Share").click();
    await expectNoViolations(page);

    await button("Close Pointer check").click();
    await append("int x = 1\nint y;");
    await see(verdict).toContain("does not compile");
    await button("Show a fix").click();
    await button("Apply fix").waitFor();
    await expectNoViolations(page);
  });

  test("with several files, and while a program asks for input", async () => {
    const { page, button, choose } = await open(linkToFiles({ ...TWO_MAINS, ...DANGLING }));
    await button("File menu").click();
    await button("Run main.cpp").nth(1).waitFor();
    await expectNoViolations(page);

    await page.goto(`/dist/${linkToFiles({ "main.cpp": SUM, "a.h": "" }, { at: "end" }, { input: "1\n" })}`);
    await button("End input").waitFor();
    await choose("File menu", "Add a file");
    await expectNoViolations(page);
    await page.keyboard.press("Escape");
    await button("Edit input").click();
    await expectNoViolations(page);
  });

  test("in an exercise, with its results and its menu of tests", async () => {
    const { page, button, region } = await open("#example=exercise-cycle");
    await button("Run tests").click();
    await see(region("Tests")).toContain("failed");
    await button("Tests").click();
    await expectNoViolations(page);
  });

  test("in a phone's compact view, during a question", async () => {
    const viewport = { width: 360, height: 640 };
    const { page, region } = await open(code(LIST, "embed=1&predict=1&at=4"), { viewport });
    await see(region("Predict")).toContain("After line 5");
    await expectNoViolations(page);
  });
});

test("Tab passes every control without changing the text, and the step is announced", async () => {
  const { page, move, ran, sentence, text } = await open(code(LIST, "at=4"));
  await ran();
  const reached = [];
  while (reached.length < 60 && reached.at(-1) !== "Step") {
    await page.keyboard.press("Tab");
    reached.push(await page.locator(".app :focus").evaluate((element) => element.ariaLabel ?? element.textContent));
  }
  const wanted = [
    "Predict",
    "Share",
    "C++ program",
    "Memory diagram",
    "Lifetimes",
    "Next step",
    "By operation",
    "Step",
  ];
  expect(reached).toEqual(expect.arrayContaining(wanted));
  expect(await text()).toBe(LIST);

  const before = await sentence.innerText();
  await page.keyboard.press("Shift+Tab");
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
  for (const part of [objects(), marked, button("First step"), page.getByText(/^Step \d/)]) {
    const isInView = async () => {
      const box = await part.boundingBox();
      return box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    };
    await expect.poll(isInView).toBe(true);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});
