import { expect, test } from "vitest";
import { code, count, LIST, see, useSite } from "./driver";
import { markedText } from "./under-mark";

const { open } = useSite();

test("a first visit shows the first lesson, from its start", async () => {
  const { ran, region, sentence, step } = await open();
  await ran();
  expect(await step()).toBe(0);
  await see(sentence).toMatch(/Press\s+Play, or\s+Next step\s+for one step/);
  await see(region("Lesson")).toContain("Watch:");
});

test("the buttons step both ways, and are disabled where they would do nothing", async () => {
  const { button, move, ran, sentence, step, verdict, region } = await open(code(LIST));
  const names = ["First step", "Previous step", "Play", "Next step", "Last step"];
  const enabled = () => Promise.all(names.map((name) => button(name).isEnabled()));
  await ran();
  expect(await enabled()).toEqual([false, false, true, true, true]);

  await move(() => button("Next step").click());
  const first = await sentence.innerText();
  await move(() => button("Next step").click());
  await move(() => button("Previous step").click());
  expect(await sentence.innerText()).toBe(first);

  await move(() => button("Last step").click());
  expect(await enabled()).toEqual([true, true, true, false, false]);
  await see(verdict).toContain("All freed");
  await see(region("Output")).toContain("2");

  await move(() => button("First step").click());
  expect(await step()).toBe(0);
  await see(region("Output")).toBe("");
});

test("Play runs to the end, and the keys and the slider move too", async () => {
  const { page, button, choose, move, ran, slider, step, verdict } = await open(code(LIST));
  await ran();
  await choose("By operation", "16×");
  await button("Play").click();
  await see(verdict).toContain("All freed");
  const last = await step();

  await move(() => page.keyboard.press("Home"));
  await move(() => page.keyboard.press("ArrowRight"));
  await move(() => page.keyboard.press("End"));
  expect(await step()).toBe(last);
  await slider.fill("3");
  await see(page.getByText(/^Step \d/)).toBe(`Step 3 of ${last}`);
  expect(await page.locator("[data-mark=allocate]").count()).toBeGreaterThan(0);
  expect(await page.locator("[data-mark=delete]").count()).toBeGreaterThan(0);
});

test("stepping by line, and the three ways to jump to a line", async () => {
  const { page, button, editor, marked, objects } = await open(code(LIST, "at=2&by=line"));
  await see(marked).toContain("new Node{1}");
  await button("Next step").click();
  await see(marked).toContain("new Node{2}");
  await count(objects()).toBe(2);

  await page.locator(".cm-gutterElement").getByText("5", { exact: true }).click();
  await see(marked).toBe("head = head->next;");
  await count(objects()).toBe(1);

  await editor.getByText("second").click();
  await page.keyboard.press("ControlOrMeta+Enter");
  await see(marked).toContain("second");

  await button("By line").click();
  await page.getByLabel("Jump to line").fill("99");
  await page.keyboard.press("Enter");
  await page.getByText("Nothing runs on line 99.").waitFor();
});

test("the keys drive the player after a lesson or a step size was chosen, and scroll a verdict", async () => {
  const { page, button, choose, move, ran, step, verdict } = await open();
  await button(/^Lessons/).click();
  await page.getByRole("heading", { name: "Lists, trees and traps" }).click();
  await page.locator("a[href='#example=cycle']").click();
  await ran();
  await page.keyboard.press("Space");
  await button("Pause").click();
  await choose("By operation", "By line");
  await move(() => page.keyboard.press("ArrowRight"));
  await button("By line").waitFor();

  await page.keyboard.press("End");
  const story = verdict.locator(".card-body");
  await story.press("End");
  await expect.poll(() => story.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await story.press("Home");
  await expect.poll(() => story.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  expect(await step()).toBeGreaterThan(0);
});

test("step over, step out and the visits of a line, by key and from the menu", async () => {
  const source =
    "int twice(int n) {\n  int sum = n + n;\n  return sum;\n}\nint a = twice(1);\nint b = twice(2);\nint c = a;";
  const { page, button, choose, marked, sentence } = await open(code(source, "at=2"));
  await see(sentence).toContain("sum starts as 2");
  await page.keyboard.press("Shift+ArrowDown");
  await see(sentence).toContain("sum starts as 4");
  await page.keyboard.press("Shift+ArrowDown");
  await page.getByText("Line 2 has no later visit.").waitFor();
  await choose("By operation", "Previous visit");
  await see(sentence).toContain("sum starts as 2");
  await button("Step out").click();
  await see(sentence).toContain("returns");
  await see(marked).toContain("int a");
  await button("Step over").click();
  await see(sentence).toContain("a starts as 2");
  await page.keyboard.press("Shift+ArrowRight");
  await see(sentence).toContain("b starts as 4");
});

test("an event's row jumps to its step, which shows its expression and its line of ptr.h", async () => {
  const { page, region, tab } = await open(code(LIST, "at=5"));
  await tab("Events").click();
  await tab("Inside ptr.h").click();
  const log = region("Events");
  await log
    .getByRole("option")
    .filter({ hasText: /^4.*1 → 2/ })
    .click();
  await expect.poll(() => page.locator(".cm-scroller").evaluate(markedText)).toMatch(/second|head->next/);
  await see(region("Inside ptr.h").locator("[aria-current]")).toContain("++*counter;");
  await see(log.getByRole("option", { selected: true })).toContain("1 → 2");
});

test("the verdict tells what leaked, and a fault's story leads back to its causes", async () => {
  const { page, button, verdict, region, marked } = await open("#example=cycle&at=end");
  await see(verdict).toMatch(/2 objects leaked[\s\S]*part of a cycle/);

  await page.goto(`/dist/${code("int* p = new int(1);\ndelete p;\ncout << *p;")}`);
  await see(region("Problems")).toContain("use after free on line 3");
  await button("Go there").click();
  await see(verdict).toContain("Stopped by a fault");
  await verdict.getByRole("button", { name: "Line 2" }).click();
  await see(marked).toBe("delete p;");
});

test("the log of a million steps holds only the rows in view, and reaches both ends", async () => {
  const { region, verdict, slider, tab } = await open(code("int n = 0;\nwhile (true) n = 1 - n;", "at=end"));
  await see(verdict).toContain("limit");
  await tab("Events").click();
  const list = region("Events").getByRole("listbox");
  const steps = await slider.getAttribute("max");
  const isInView = (step: string) => async () => {
    const [row] = await list.locator(`[aria-posinset="${step}"]`).all();
    const [inner, outer] = [await row?.boundingBox(), await list.boundingBox()];
    return inner && inner.y >= outer.y - 4 && inner.y + inner.height <= outer.y + outer.height + 4;
  };
  await expect.poll(isInView(steps)).toBe(true);
  await list.evaluate((element) => element.scrollTo(0, 0));
  await expect.poll(isInView("1")).toBe(true);
  expect(await list.getByRole("option").count()).toBeLessThan(50);
});
