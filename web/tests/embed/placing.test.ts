// The element in its host's layout and on paper, and the dialog that writes its HTML.
import { expect, test } from "vitest";
import { interactive } from "../../engine/project";
import { parseFragment } from "../../share/link";
import { code, count, LIST, partsOf, useSite } from "../page/driver";

const { open, host } = useSite();
const SCRIPT = '<script src="/dist/ptr-playground.js"></script>';
const element = (attributes = "") => `<ptr-playground example="last-owner" at="13" ${attributes}></ptr-playground>`;

test("elements share one engine, and are ready to print before they are scrolled to; autoplay waits", async () => {
  const { page, objects } = await host(`${SCRIPT}<div style="height: 2000px"></div>
    ${element("autoplay")}${element().repeat(3)}${element("hidden")}`);
  await count(objects()).toBe(4);
  expect(page.workers()).toHaveLength(1);
  const [first, last] = [0, 3].map((index) => partsOf(page.locator("ptr-playground").nth(index)));
  expect([await first.step(), await page.evaluate(() => scrollY)]).toEqual([await last.step(), 0]);
  const proportions = () =>
    page
      .locator(".app")
      .last()
      .evaluate((app) => app.offsetWidth / app.offsetHeight);
  const onScreen = await proportions();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  expect((await page.locator(".app").last().boundingBox()).width).toBeCloseTo(680, 0);
  expect(await proportions()).toBeCloseTo(onScreen, 1);
  await page.emulateMedia({ media: "screen" });

  await first.move(() => first.slider.scrollIntoViewIfNeeded());
});

test("the HTML follows the preview's text, and offers no start from which nothing would happen", async () => {
  const { page, button, ran } = await open(code(LIST, "at=3&select=Node%232"));
  await ran();
  await button("Share").click();
  await button("Embed").click();
  const dialog = page.getByRole("dialog");
  const written = async () => {
    const html = await dialog.getByLabel("HTML to paste").inputValue();
    return parseFragment(/#([^"]*)/.exec(html)[1]).link;
  };
  expect(await written()).toMatchObject({ project: interactive(LIST), select: "Node#2", at: { line: 3 } });

  const preview = partsOf(dialog);
  await preview.ran();
  await preview.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("// Mine\n");
  await expect.poll(written).toMatchObject({ project: interactive(`// Mine\n${LIST}`), at: { line: 4 } });

  await dialog.getByLabel("Starting step").selectOption("The end");
  await dialog.getByRole("checkbox", { name: "Autoplay" }).check();
  await expect.poll(written).toEqual({ project: interactive(`// Mine\n${LIST}`), embed: true, autoplay: true });
  await count(dialog.getByRole("option", { name: "The end" })).toBe(0);
});
