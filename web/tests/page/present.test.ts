// Present, driven as a clicker drives it, on a course of the test's own.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { command } from "../support/command";
import { projectPath } from "../support/paths";
import { code, count, LIST, see, shownPart, useSite } from "./driver";

const LESSONS = {
  copy: "// A copy\nPtr<int> a = new int(7);\nPtr<int> b = a;\n",
  broken: "// Broken\nint x = ;\n",
  asks: '// Asks\nint n;\ncin >> n;\ncout << "twice " << 2 * n;\n',
  leaks: '// Leaks\ncout << "hello";\nnew int(1);\n',
};

const { open } = useSite();
const folder = mkdtempSync(projectPath("build/present-"));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, "lessons"));
for (const [name, text] of Object.entries(LESSONS)) writeFileSync(join(folder, "lessons", `${name}.cpp`), text);
writeFileSync(join(folder, "lessons", "course.txt"), ["# Week 1", ...Object.keys(LESSONS)].join("\n"));
await command(["site", join(folder, "site"), "--examples", join(folder, "lessons")]);

async function lecture(keys: string, options = {}) {
  const parts = await open(`/build/${basename(folder)}/site/#present=1&${keys}`, options);
  await parts.ran();
  /** All at once, so that no press waits for the one before it. */
  const click = (...presses: string[]) =>
    parts.page.evaluate((all) => {
      for (const key of all) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }, presses);
  const place = () => expect.poll(async () => `${(await parts.page.title()).split(" · ")[0]} ${await parts.step()}`);
  return { ...parts, click, place, steps: Number(await parts.slider.getAttribute("max")) };
}

const times = (number: number, key: string) => Array(number).fill(key);

test("fast presses lead through the lessons and back, past one that does not compile, and none is lost", async () => {
  const { page, click, place, steps, verdict } = await lecture("example=copy");
  await click("PageUp", ...times(steps, "PageDown"));
  await place().toBe(`A copy ${steps}`);
  await see(verdict).toContain("All freed");
  await click("PageDown");
  await see(verdict).toContain("does not compile");
  await click("PageDown", "PageDown");
  await place().toBe("Asks 1");
  expect(page.url()).toMatch(/present=1.*example=asks/);

  await click(...times(4, "PageUp"), "PageDown", "PageDown", "PageDown", "PageUp", "PageUp", "PageUp");
  await place().toBe(`A copy ${steps - 1}`);
});

test("a program takes its input, and the last lesson ends on its verdict and output", async () => {
  const { page, button, click, place, steps, region, verdict } = await lecture("example=asks");
  await click(...times(steps, "PageDown"));
  await page.getByRole("textbox", { name: "Input" }).fill("21");
  await page.keyboard.press("Enter");
  await button("Last step").click();
  await see(region("Output")).toContain("twice 42");

  await page.keyboard.press("PageDown");
  await place().toBe("Leaks 0");
  await count(region("Problems")).toBe(0);
  await click(...times(30, "PageDown"));
  await see(verdict).toContain("1 object leaked");
  await see(region("Output")).toBe("hello");
  expect(await region("Output").evaluate((pane) => pane.clientHeight)).toBeGreaterThan(25);
});

test("under Predict a press shows the answer, or marks the one that was given", async () => {
  const { page, click, place, steps, region } = await lecture("example=copy&predict=1&at=2");
  await page.getByRole("spinbutton").fill("2");
  await page.keyboard.press("PageDown");
  await see(region("Predict")).toContain("Right");
  await click("PageDown");
  await see(region("Predict")).toContain("At the end of the program");
  await click("PageDown");
  await see(region("Predict")).toContain("The answer");
  await click("PageDown");
  await see(region("Predict")).toContain("Final score: 1 of 1 right, 1 skipped");
  await click("PageDown", "PageUp");
  await place().toBe(`A copy ${steps}`);
});

test("the menu opens Present at the same step, and Escape leaves it once nothing else is open", async () => {
  const { page, button, choose, editor, ran, step, move } = await open(code(LIST, "at=3"));
  await ran();
  const before = await step();
  await choose("Menu", "Present");
  await expect.poll(() => page.url()).toContain("present=1");
  await editor.click();
  await move(() => page.keyboard.press("PageDown"));
  for (const opener of ["By operation", "Find", /Lessons/]) {
    await button(opener).click();
    await page.keyboard.press("Escape");
    await count(button("Leave Present")).toBe(1);
  }
  await page.keyboard.press("Escape");
  await count(button("Share")).toBe(1);
  expect([await step(), page.url()]).toEqual([before + 1, expect.not.stringContaining("present")]);
});

test.each([
  [1280, 720],
  [1920, 1080],
  [1024, 768],
])("at %i by %i the line, the sentence and the picture are in view, and large", async (width, height) => {
  const source = LIST.replace("second = head->next;", "$& //> A second owner.");
  const { marked, sentence, objects } = await open(code(source, "present=1&at=4"), { viewport: { width, height } });
  await see(sentence).toContain("A second owner.");
  for (const part of [marked, sentence, objects().last().locator("text").first()]) {
    await expect.poll(() => part.evaluate(shownPart)).toBeGreaterThan(0.99);
    const type = (one) => Number.parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1);
    expect(await part.evaluate(type)).toBeGreaterThan(height / 50);
  }
});

test("outside Present the page keys step, except in the code and in a text that scrolls", async () => {
  const { page, editor, region, step, move, ran } = await open(
    code("for (int i = 0; i < 40; i++) cout << i << endl;", "at=end"),
  );
  await ran();
  const last = await step();
  for (const keeper of [editor, region("Output").locator(".output")]) await keeper.press("PageUp");
  await move(() => page.getByRole("slider", { name: "Step" }).press("PageUp"));
  expect(await step()).toBe(last - 1);
  await move(() => page.keyboard.press("PageDown"));
  expect(await step()).toBe(last);
});

test("`link --present` opens Present", async () => {
  expect((await command(["link", "-", "--present"], "int x;")).stdout).toContain("#present=1&");
});
