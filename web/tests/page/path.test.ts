// Remarks, tasks and progress, as a new student meets them.
import { expect, test } from "vitest";
import { edited } from "../lessons/attempts";
import { code, count, partsOf, see, shownPart, useSite } from "./driver";

const { open, host } = useSite();
const PHONE = { viewport: { width: 390, height: 720 } };
const LEAK_MENDED = edited("leak", [["  note = new", "  delete note;\n  note = new"]]);
const REMARKED = "int a = 1; //> First `a`, <b>not bold</b>.\n//> Then b.\nint b = 2;\nint c = 3;\n";

test.each(["", "embed=1"])("a remark shows at its line alone, as text, and moves nothing: %s", async (options) => {
  const { page, append, button, move, sentence, slider } = await open(code(REMARKED, `at=1&${options}`), PHONE);
  await see(sentence).toMatch(/^First a, <b>not bold<\/b>\.\s+a starts as 1/);
  const picture = await page.locator(".picture").boundingBox();
  await move(() => button("Next step").click());
  await see(sentence).toMatch(/^Then b\./);
  await move(() => button("Next step").click());
  await see(sentence).toMatch(/^c starts as 3/);
  expect(await page.locator(".picture").boundingBox()).toEqual(picture);

  const steps = await slider.getAttribute("max");
  await append("int d = 4; //> Typed.");
  await expect.poll(() => slider.getAttribute("max")).not.toBe(steps);
  await move(() => button("Next step").click());
  await see(sentence).toMatch(/^Typed\./);
});

test("Predict hides remarks and the task", async () => {
  const { page, button, region, sentence } = await open("#example=smart-pointer&at=13");
  await see(sentence).toContain("A Ptr is a pointer that owns");
  await button("Predict").click();
  await see(sentence).toMatch(/^first takes charge/);
  await count(region("Task")).toBe(0);
  const ink = await page.locator(".token-remark").evaluateAll((all) => all.map((one) => getComputedStyle(one).color));
  expect(new Set(ink)).toEqual(new Set(["rgba(0, 0, 0, 0)"]));
});

test("a task says what is missing, leads on when it is done, and stays done in every tab", async () => {
  const { page, append, button, editor, region, text, verdict } = await open("#", PHONE);
  await expect.poll(text).toContain("// new and delete");
  await button("Next lesson").click();
  await expect.poll(text).toContain("// A leak");
  await button("Last step").click();
  await see(verdict).toContain("1 object leaked");
  const task = region("Task");
  expect(await task.evaluate(shownPart)).toBeGreaterThan(0.99);

  const other = await page.context().newPage();
  await other.goto("/dist/");
  await partsOf(other)
    .button(/^Lessons/)
    .click();
  const menu = other.getByRole("dialog");
  await see(menu).toContain("0 of 10 done");
  await count(menu.getByRole("link")).toBe(10);

  await append("// tried");
  await see(task).toContain("Not yet. The program leaks.");
  await append("\nnonsense");
  await see(task).toContain("Not yet. The program cannot be run.");
  await editor.fill(LEAK_MENDED);
  await see(task).toContain("Done.");
  await see(menu).toMatch(/1 of 10 done[\s\S]*nobody deletes\s+Done/);
  await button("Continue").click();
  await expect.poll(text).toContain("// A dangling pointer");
  await see(task).not.toMatch(/Done|Not yet/);

  await other.reload();
  await partsOf(other)
    .button(/^Lessons/)
    .click();
  await see(menu).toContain("1 of 10 done");
  await partsOf(other).button("Forget what is done").click();
  await see(menu).toContain("0 of 10 done");
});

test("no fix does a task for the student", async () => {
  const { page, button, verdict } = await open(code(edited("owning-each-other", [[/[\s\S]*?(?=#)/, ""]]), "at=end"));
  await count(verdict.locator(".fix")).toBe(1);
  await page.goto("/dist/#example=owning-each-other&at=end");
  await see(button(/^Lessons/)).toContain("A cycle");
  await see(verdict).toContain("What to do");
  await count(verdict.locator(".fix")).toBe(0);
});

test("a task is checked in an embed that may store nothing", async () => {
  const frame = '<iframe sandbox="allow-scripts" src="/dist/#embed=1&example=leak" width="700" height="440"></iframe>';
  const { editor, region, ran } = partsOf((await host(frame)).page.frameLocator("iframe"));
  await ran();
  await editor.fill(LEAK_MENDED);
  await see(region("Task")).toContain("Done.");
});
