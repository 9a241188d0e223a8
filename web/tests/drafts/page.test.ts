// What the full page keeps from one visit to the next.
import { expect, test } from "vitest";
import { count, see, useSite } from "../page/driver";

const { open } = useSite();

test("opened files are listed by name, with the open one marked, and can be renamed", async () => {
  const { page, button, text } = await open();
  const fileOf = (name: string, source: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  for (const [name, source] of Object.entries({ "hw2.cpp": "int b;", "hw1.cpp": "int a;" })) {
    await page.locator("input[type=file]").setInputFiles(fileOf(name, source));
    await expect.poll(text).toBe(source);
  }
  await button(/^Lessons/).click();
  await see(page.locator(".drafts [aria-current]")).toBe("hw1.cpp");
  for (const [name, key] of [
    ["Dropped", "Escape"],
    ["Queue", "Enter"],
  ]) {
    await button("Rename hw2.cpp").click();
    await page.keyboard.type(name);
    await page.keyboard.press(key);
  }
  await button("Queue").click();
  await expect.poll(text).toBe("int b;");
});

test("the chosen theme holds at the next visit, unless the link names another", async () => {
  const { page, button } = await open();
  await button("Menu").click();
  await button("Use the dark theme").click();
  for (const [fragment, theme] of [
    ["example=cycle", "dark"],
    ["example=cycle&theme=light", "light"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`/dist/#${fragment}`);
    await count(page.locator(`.app[data-theme=${theme}]`)).toBe(1);
  }
});
