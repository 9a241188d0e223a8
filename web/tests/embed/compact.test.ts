import { expect, test } from "vitest";
import { code, count, LIST, partsOf, see, useSite } from "../page/driver";

const { open, host } = useSite();
const SCRIPT = '<script src="/dist/ptr-playground.js"></script>';
const frame = (fragment: string, attributes = "") =>
  `<iframe src="/dist/${fragment}&embed=1" width="600" height="200" ${attributes}></iframe>`;

test("every embed of the sample course page runs", async () => {
  const { page } = await open("/docs/course-page/");
  await count(partsOf(page.frameLocator("#framed")).objects()).toBe(1);
  const scrollTo = async (id: string) => {
    await page.locator(id).scrollIntoViewIfNeeded();
    return partsOf(page.locator(id));
  };

  const written = await scrollTo("#written");
  await see(written.region("Predict")).toContain("After line 5");
  expect(await written.text()).toMatch(/^\/\/ Two owners.*\nstruct.*\nauto first = make_shared<Node>\(\);/);

  const fetched = await scrollTo("#fetched");
  await count(fetched.objects()).toBe(2);
  await fetched.region("Inside ptr.h").waitFor();

  const figure = await scrollTo("#figure");
  await count(figure.objects("leaked")).toBe(2);
  await count(figure.editor).toBe(0);
});

test("in reveal.js, keys inside an embed stay there, and those outside turn the slides", async () => {
  const { page, append, button, move, objects, text } = await open("/docs/course-page/slides.html");
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await count(objects()).toBe(1);
  await move(() => button("Last step").click());
  await page.keyboard.press("ArrowRight");
  await move(() => page.keyboard.press("ArrowLeft"));
  await append("//");
  await page.keyboard.type(" n l");
  expect(await text()).toContain("// n l");
  expect(await slide()).toBe(0);

  await page.getByRole("heading", { name: "Counting owners" }).click();
  await page.keyboard.press("ArrowRight");
  await expect.poll(slide).toBe(1);
  await count(partsOf(page.frameLocator("iframe")).objects("leaked")).toBe(2);
});

test("embeds that play take neither focus, scrolling, keys nor the address from their host", async () => {
  const { page, verdict } = await host(`${SCRIPT}<input autofocus><div style="height: 480px"></div>
    ${frame("#example=last-owner&at=17&autoplay=1")}
    <ptr-playground code="int x = 1;" autoplay></ptr-playground><div style="height: 2000px"></div>`);
  await see(verdict).toContain("All freed");
  await see(partsOf(page.frameLocator("iframe")).verdict).toContain("All freed");
  await page.keyboard.type("a b");
  expect(await page.locator("input").first().inputValue()).toBe("a b");
  expect(await page.evaluate(() => [scrollY, location.hash])).toEqual([0, ""]);
  expect(page.frames()[1].url()).toContain("at=17");

  await page.locator("ptr-playground .picture").hover();
  const scrolled = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
});

test("a frame tells its host its height, in Canvas's way too", async () => {
  const listener = "<script>heard = []; onmessage = ({ data }) => heard.push(data);</script>";
  const { page } = await host(listener + frame(code(LIST.repeat(9))));
  await expect
    .poll(() => page.evaluate(() => window.heard.slice(-2)))
    .toEqual([
      { type: "ptr-playground:height", height: 640 },
      { subject: "lti.frameResize", height: 640 },
    ]);
});

test("Open in playground carries the reader's edits, and Reset can be undone", async () => {
  const { page, append, button, ran, text } = await host(`${SCRIPT}<ptr-playground code="int x;"></ptr-playground>`);
  await ran();
  await append(" // mine");
  const [full] = await Promise.all([page.context().waitForEvent("page"), page.getByText("Open in playground").click()]);
  await expect.poll(partsOf(full).text).toBe("int x; // mine");
  await partsOf(full).button("Share").waitFor();

  await button("Reset").click();
  await expect.poll(text).toBe("int x;");
  await button("Undo").click();
  await expect.poll(text).toBe("int x; // mine");
});

test("what is typed into an embed outlives a new attribute, a reload and a paste, in that embed alone", async () => {
  const element = '<ptr-playground code="int x;" style="height: 250px"></ptr-playground>';
  const { page } = await host(SCRIPT + element + element + frame(code("int x;")).replace('"200"', '"250"'));
  const [first, second] = [0, 1].map((index) => partsOf(page.locator("ptr-playground").nth(index)));
  const framed = partsOf(page.frameLocator("iframe"));
  const texts = () => expect.poll(() => Promise.all([first, second, framed].map(({ text }) => text())));
  await first.append(" // element");
  await framed.append(" // frame");
  await page
    .locator("ptr-playground")
    .first()
    .evaluate((element) => element.setAttribute("theme", "dark"));
  await page.locator("[data-theme=dark]").waitFor();
  await texts().toEqual(["int x; // element", "int x;", "int x; // frame"]);
  await page.reload();
  await texts().toEqual(["int x; // element", "int x;", "int x; // frame"]);

  await first.editor.press("ControlOrMeta+a");
  await page.keyboard.insertText("int pasted;");
  await page.reload();
  await first.button("Your edits").click();
  await first.button(/int x; \/\/ element/).click();
  await expect.poll(first.text).toBe("int x; // element");
});

test("where a sandbox forbids new windows, the link is offered for copying", async () => {
  const { page } = await host(frame(code("int x;"), 'sandbox="allow-scripts"'));
  const embed = page.frameLocator("iframe");
  await partsOf(embed).ran();
  await embed.getByText("Open in playground").click();
  expect(await embed.getByLabel("Link").inputValue()).toMatch(/\/dist\/#v1=/);
});

test("an element follows its attributes, and says what is wrong with them", async () => {
  const { page, editor, text } = await host(`${SCRIPT}<ptr-playground>make_shared<int>();</ptr-playground>`);
  const set = (name: string, value: string) =>
    page.locator("ptr-playground").evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await see(page.getByRole("alert")).toContain('<script type="text/plain">');
  await set("src", "/missing.cpp");
  await see(page.getByRole("alert")).toContain("404");

  await set("code", "int x = 7 % 2;");
  await set("readonly", "");
  await expect.poll(() => editor.getAttribute("aria-readonly")).toBe("true");
  await editor.click();
  await page.keyboard.type("abc");
  expect(await text()).toBe("int x = 7 % 2;");
});
