import { expect, test } from "vitest";
import { code, count, see, shownPart, useSite } from "../page/driver";
import { markedText } from "../page/under-mark";

const { open, host } = useSite();

const CALL = `add(1111111111, /* 合計 */\t22222222,
        333333)`;
const sourceWith = (padding = "") => `long add(long a, long b, long c) { return a + b + c; }
${padding}long before = 0; long sum = ${CALL};`;

const squeezed = (text: string) => text.replace(/\s/g, "");
const underMark = (page) => expect.poll(async () => squeezed(await page.locator(".cm-scroller").evaluate(markedText)));

async function stepToCall({ button, move, ran, sentence }) {
  await ran();
  while (!/call/i.test(await sentence.innerText())) await move(() => button("Next step").click());
}

test("the mark is behind its expression and nothing else, however the lines wrap", async () => {
  const parts = await open(code(sourceWith()));
  await stepToCall(parts);
  for (const width of [1280, 800, 390, 1900]) {
    await parts.page.setViewportSize({ width, height: 800 });
    await underMark(parts.page).toBe(squeezed(CALL));
    await see(parts.marked).toContain("long sum");
  }
});

test("it moves with its text as the student types, and goes while that does not compile", async () => {
  const parts = await open(code(sourceWith()), { isCold: true });
  const { page, editor, marked } = parts;
  await stepToCall(parts);
  await editor.press("ControlOrMeta+Home");
  // The edit is not run while the clock stands still.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.insertText("nonsense\n\n");
  await page.clock.runFor(50);
  await underMark(page).toBe(squeezed(CALL));
  await page.clock.resume();
  await count(page.locator(".marked-line")).toBe(0);
  await page.keyboard.press("ControlOrMeta+z");
  await count(marked).toBe(1);
});

test("it is found far down a long text, and again after scrolling away and back", async () => {
  const parts = await open(code(sourceWith(`// ${"wraps ".repeat(20)}\n`.repeat(1500))));
  const { page, marked } = parts;
  const scroller = page.locator(".cm-scroller");
  await stepToCall(parts);
  await underMark(page).toBe(squeezed(CALL));
  await scroller.evaluate((element) => element.scrollTo(0, 0));
  await count(marked).toBe(0);
  await scroller.evaluate((element) => element.scrollTo(0, 1e7));
  await underMark(page).toBe(squeezed(CALL));
});

test("in a line taller than the editor, the expression itself is scrolled to", async () => {
  const terms = "1 + ".repeat(150);
  const source = `int one() { return 1; }\nint sum = ${terms}one() + ${terms}1;`;
  const parts = await open(code(source), { viewport: { width: 390, height: 720 } });
  await stepToCall(parts);
  await underMark(parts.page).toBe("one()");
  await expect.poll(() => parts.page.locator(".marked-text").first().evaluate(shownPart)).toBeGreaterThan(0.95);
});

test.each(["scale: 0.7", "zoom: 1.4"])("it fits on a slide with %s", async (style) => {
  const parts = await host(`<script src="/dist/ptr-playground.js"></script>
    <div style="width: 850px; ${style}">
      <ptr-playground><script type="text/plain">${sourceWith()}</script></ptr-playground>
    </div>`);
  await stepToCall(parts);
  await underMark(parts.page).toBe(squeezed(CALL));
  await see(parts.marked).toContain("long sum");
});
