import { describe, expect, test } from "vitest";
import { code, count, partsOf, see, shownPart, useSite } from "./driver";

const { open, host } = useSite();

const DANGLING = `struct Node { int value; Node* next; };
Node* head = new Node{1, nullptr};
Node* kept = head;
delete head;
cout << "deleted\\n";
cout << kept->value;
`;
const SLIP = 'cout << "привет 🙂\\n";\nint x = 1\ncout << x;\n';
const MENDED = SLIP.replace("= 1", "= 1;");

test.each(["", "predict=1"])("the story stays open while its links are followed: %s", async (options) => {
  const { button, marked, move, region, verdict } = await open(code(DANGLING, options));
  await button("Last step").click();
  await verdict.getByRole("heading", { name: "Why" }).waitFor();
  const story = await verdict.locator(".story").innerText();
  for (const [line, text] of [
    [2, "new Node"],
    [4, "delete head"],
  ]) {
    const link = verdict.getByRole("button", { name: `Line ${line}` }).first();
    await move(() => link.click());
    await see(marked).toContain(text);
    expect(await link.getAttribute("aria-current")).toBe("step");
  }
  await move(() => button("Previous step").click());
  expect(await verdict.locator(".story").innerText()).toBe(story);

  await button("Close Verdict").click();
  await count(verdict).toBe(0);
  await count(region("Problems")).toBe(options ? 0 : 1);

  await button("Last step").click();
  await move(() => verdict.getByRole("button", { name: "Line 4" }).first().click());
  await button("First step").click();
  await count(verdict).toBe(0);
});

test.each([
  [1280, 720, ""],
  [700, 440, "embed=1"],
  [390, 720, ""],
])("at %i by %i, the answer is in sight, and so is what a fix's trial gave", async (width, height, options) => {
  const { button, verdict } = await open(`#example=cycle&at=end&${options}`, { viewport: { width, height } });
  const isInSight = (part) => expect.poll(() => part.evaluate(shownPart)).toBeGreaterThan(0.99);
  await isInSight(verdict.getByText("own each other"));
  if (width === 390) await button("More").click();
  await isInSight(verdict.getByRole("heading", { name: "What to do:" }));
  await button("Show a fix").click();
  await isInSight(verdict.getByText("With this change"));
  await isInSight(button("Apply fix"));
});

describe("a fix", () => {
  test("is tried on request, and applied as one edit that Undo takes back", async () => {
    const { page, append, button, region, text, verdict } = await open(code(SLIP));
    await button("Show a fix").click();
    const fix = region("Fix for line 2");
    await see(fix.getByRole("deletion")).toMatch(/int x = 1$/);
    await see(fix.getByRole("insertion").first()).toMatch(/int x = 1;$/);
    await see(fix).toMatch(/runs to its end.*then prints.*привет 🙂/s);
    expect(await text()).toBe(SLIP);

    await button("Apply fix").click();
    await expect.poll(text).toBe(MENDED);
    await count(verdict.getByText("does not compile")).toBe(0);
    await button("Undo").click();
    await expect.poll(text).toBe(SLIP);

    await append("// mine");
    await button("Show a fix").click();
    await button("Apply fix").click();
    await expect.poll(text).toBe(`${MENDED}// mine`);
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(text).toBe(`${SLIP}// mine`);
    await count(button("Undo")).toBe(0);
  });

  test("of a leak changes several lines at once, and one Undo takes them all back", async () => {
    const cycle = `struct Dir { int id; shared_ptr<Dir> up; shared_ptr<Dir> entry; };
auto root = make_shared<Dir>();
root->entry = make_shared<Dir>();
root->entry->up = root;
cout << root->entry->up->id;
`;
    const { page, button, text, verdict } = await open(code(cycle, "at=end"));
    await button("Show a fix").click();
    await count(verdict.getByRole("insertion")).toBe(2);
    await see(verdict).toContain("The output is the same.");
    await button("Apply fix").click();
    await see(verdict).toContain("All freed");
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(text).toBe(cycle);
  });

  test("goes with the text that it was for", async () => {
    const { append, button } = await open(code(SLIP));
    await button("Show a fix").click();
    await button("Apply fix").waitFor();
    await append("\n");
    await count(button("Apply fix")).toBe(0);
  });

  test("that its trial rules out is said to be so", async () => {
    const { button, region } = await open(code("int x = nowhere\nint y;"));
    await button("Show a fix").click();
    await see(region("Fix for line 1")).toContain("did not pass its trial");
    await count(button("Apply fix")).toBe(0);
  });

  test("is shown but not applied where the text is read-only", async () => {
    const { button, verdict } = await open(code(SLIP, "readonly=1&embed=1"));
    await button("Show a fix").click();
    await verdict.getByRole("deletion").waitFor();
    await count(button("Apply fix")).toBe(0);
  });

  test("is hidden by fixes=0, also after Open in playground, Share and Embed", async () => {
    const script = '<script src="/dist/ptr-playground.js"></script>';
    const { page } = await host(`${script}<ptr-playground fixes="0" code="int x = 1\nint y;"></ptr-playground>`);
    const { button, verdict } = partsOf(page);
    await see(verdict).toContain("does not compile");
    await count(button("Show a fix")).toBe(0);

    await page.goto(await page.getByRole("link", { name: "Open in playground" }).getAttribute("href"));
    await see(verdict).toContain("does not compile");
    await count(button("Show a fix")).toBe(0);
    await button("Share").click();
    expect(await page.getByRole("textbox", { name: "Link" }).inputValue()).toContain("fixes=0");

    await button("Embed").click();
    const html = () => page.getByRole("textbox", { name: "HTML to paste" }).inputValue();
    expect(await html()).toContain("fixes=0");
    await page.getByRole("checkbox", { name: "Offer fixes" }).check();
    await expect.poll(html).not.toContain("fixes");
    await count(button("Show a fix")).toBe(1);
  });
});
