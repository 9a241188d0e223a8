// A program that reads its input.
import { expect, test } from "vitest";
import { linkToFiles, SUM } from "../support/projects";
import { code, count, see, shownPart, useSite } from "./driver";

const site = useSite();

function withInput(parts) {
  const field = parts.page.getByRole("textbox", { name: "Input", exact: true });
  const type = async (line: string) => {
    await field.fill(line);
    await field.press("Enter");
  };
  const hasFocus = () => field.evaluate((element) => element.matches(":focus"));
  return { ...parts, field, type, hasFocus, output: parts.page.locator(".output") };
}
const open = async (address: string, options = {}) => withInput(await site.open(address, options));

test("it asks at the read, shows what was typed among the output, and ends with Ctrl+D", async () => {
  const { page, button, field, hasFocus, marked, output, verdict } = await open(code(SUM));
  await button("Go there").click();
  await see(marked).toContain("cin >> n");
  await expect.poll(hasFocus).toBe(true);
  await count(verdict).toBe(0);
  await page.keyboard.type("1\n20\n");
  await see(output).toBe("Number: 1\nNext: 20\nNext: ");
  await page.keyboard.insertText("300\n4000");
  await page.keyboard.press("Control+d");
  await see(output).toBe("Number: 1\nNext: 20\nNext: 300\nNext: 4000\nNext: Sum 4321");
  await see(verdict).toContain("All freed");
  await count(field).toBe(0);
  await button("First step").click();
  await see(output).toBe("");
});

test("the run goes on as the student came: by a step, or playing", async () => {
  const { button, field, move, output, slider, step, type } = await open(code(SUM, "at=2&by=line"));
  await see(output).toBe("Number: ");
  await move(() => button("Next step").click());
  await type("5");
  await see(output).toBe("Number: 5\n");
  await count(field).toBe(0);
  expect(await step()).toBeLessThan(Number(await slider.getAttribute("max")));
  await button("Play").click();
  await type("6");
  await see(output).toBe("Number: 5\nNext: 6\nNext: ");
});

test("the input outlasts an edit and a reload, travels in the link, and can be changed and cleared", async () => {
  const { page, append, button, field, output, type } = await open(code(SUM, "at=end"));
  await type("7");
  await button("End input").click();
  await see(output).toContain("Sum 7");
  await append('cout << "!";');
  await see(output).toContain("Sum 7!");
  await page.reload();
  await button("Last step").click();
  await see(output).toContain("Sum 7!");
  await button("Share").click();
  const reader = await open(new URL(await page.getByRole("textbox", { name: "Link" }).inputValue()).hash, {
    isCold: true,
  });
  await see(reader.output).toContain("Sum 7!");

  await button("Edit input").click();
  await page.getByRole("textbox", { name: "All of the input" }).fill("1 2");
  await button("Run with this").click();
  await see(output).toContain("Sum 3!");
  await button("Edit input").click();
  await button("Clear input").click();
  await field.waitFor();
  await button("Undo").click();
  await see(output).toContain("Sum 3!");
});

test("a student who is typing a read keeps the focus in the code", async () => {
  const { page, append, field, ran, text } = await open(code("int n;\n"));
  await ran();
  await append("cin >> n;");
  await field.waitFor();
  await page.keyboard.type(" //");
  expect(await text()).toBe("int n;\ncin >> n; //");
});

test("too much input is refused, and stays in the field", async () => {
  const { page, field, type } = await open(
    linkToFiles({ "": SUM }, { at: "end" }, { input: `${" ".repeat(2 ** 20 - 4)}\n` }),
  );
  await type("12345");
  await see(page.getByRole("alert")).toContain("1 MiB");
  expect(await field.inputValue()).toBe("12345");
});

test("Predict keeps its score over a read", async () => {
  const source = "int* a = new int(1);\ndelete a;\nint n;\ncin >> n;\nint* b = new int(n);\n";
  const { button, field, region, type } = await open(code(source, "at=1&predict=1"));
  await button("Skip").click();
  await button("Last step").click();
  await field.waitFor();
  await type("5");
  await see(region("Predict")).toContain("1 skipped");
});

test.each([
  ["a laptop", "", { width: 1024, height: 700 }],
  ["a phone", "", { width: 390, height: 720 }],
  ["a small embed", "embed=1&readonly=1", { width: 700, height: 440 }],
  ["a phone's embed", "embed=1&predict=1", { width: 360, height: 600 }],
  ["the picture alone", "embed=1&panels=diagram", { width: 700, height: 440 }],
])("on %s, the prompt and the field are in sight", async (_, options, viewport) => {
  const { button, field, output, type } = await open(code(SUM, options), { viewport });
  await button("Last step").click();
  await see(output).toBe("Number: ");
  for (const part of [output, field, button("End input")]) expect(await part.evaluate(shownPart)).toBeGreaterThan(0.95);
  expect((await field.boundingBox()).width).toBeGreaterThan(80);
  await type("5");
  await see(output).toContain("5");
});

test("an embed that opens at a read leaves the focus to its host", async () => {
  const element = `<ptr-playground at="end"><script type="text/plain">${SUM}</script></ptr-playground>`;
  const { field, hasFocus } = withInput(await site.host(`<script src="/dist/ptr-playground.js"></script>${element}`));
  await field.waitFor();
  expect(await hasFocus()).toBe(false);
});
