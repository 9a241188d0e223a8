// Listings that become playgrounds.
import { expect, test } from "vitest";
import { count, partsOf, see, useSite } from "../page/driver";
import { LISTINGS, PROGRAM, TEXT } from "./listings";

const { host } = useSite();
const SCRIPT = '<script src="/dist/ptr-playground.js"></script>';
const LISTING = `<pre class="ptr-playground" data-at="end">${TEXT}</pre>`;

/** Runs in the page. */
const attributesIn = (scope: Element) =>
  Array.from(scope.querySelectorAll("ptr-playground"), ({ attributes }) =>
    Object.fromEntries(Array.from(attributes, ({ name, value }) => [name, value])),
  );

test("each tool's markup gives the program and its keys, and hides the listing and nothing else", async () => {
  const sections = Object.values(LISTINGS).map(([markup]) => `<section>${markup}</section>`);
  const { page } = await host(
    `${SCRIPT}${sections.join("")}<pre>plain</pre><code class="ptr-playground">word</code>${SCRIPT}`,
  );
  await count(page.locator("ptr-playground")).toBe(sections.length);
  const left = await page.locator("body > section").allInnerTexts();
  for (const [index, [name, [, keys, kept = ""]]] of Object.entries(LISTINGS).entries()) {
    const found = await page.locator("body > section").nth(index).evaluate(attributesIn);
    expect([found, left[index].trim()], name).toEqual([[{ code: PROGRAM, "from-listing": "", ...keys }], kept]);
  }
  await see(page.locator("body > :is(pre, code):visible")).toBe("plain\nword");
});

test("a listing runs, under its title, on a page whose policy forbids inline styles", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="style-src 'self'">`;
  const { page, text, region } = await host(policy + LISTINGS["superfences, numbers in a table"][0] + SCRIPT);
  await see(region("Output")).toBe("7");
  expect(await text()).toBe(PROGRAM);
  await see(page.locator(".filename:visible, .compact-bar b")).toBe("seven.cpp");
});

test("without scripts, or in a browser that is too old, it stays a listing", async () => {
  const tooOld = "<script>CSS.supports = () => false</script>";
  for (const { page } of [
    await host(tooOld + SCRIPT + LISTING),
    await host(SCRIPT + LISTING, { javaScriptEnabled: false }),
  ]) {
    expect(await page.locator("body").innerText()).toBe(PROGRAM);
    expect(await page.locator("ptr-playground").count()).toBe(0);
  }
});

test("playgrounds follow a page that swaps, copies or changes its content, and keep their edits otherwise", async () => {
  const { page, region, append, text } = await host(`${SCRIPT}<main></main>`);
  const main = page.locator("main");
  await main.evaluate((element, markup) => (element.innerHTML = markup), LISTING);
  await see(region("Output")).toBe("7");
  await append("cout << 8;");
  await main.evaluate((element) => element.firstChild.classList.add("coloured"));
  await see(region("Output")).toBe("78");

  await main.evaluate((element) => element.replaceChildren(...element.cloneNode(true).childNodes));
  await expect.poll(text).toBe(`${PROGRAM}cout << 8;`);
  await main.evaluate((element) => (element.firstChild.textContent = "cout << 9;"));
  await see(region("Output")).toBe("9");
  await main.evaluate((element) => (element.firstChild.className = ""));
  await see(main).toBe("cout << 9;");
  await count(page.locator("ptr-playground")).toBe(0);

  await main.evaluate((element, markup) => (element.innerHTML = markup + markup), LISTING);
  await count(page.locator("ptr-playground")).toBe(2);
  await main.evaluate((element) => element.firstChild.remove());
  await count(page.locator("ptr-playground")).toBe(1);
});

test("reveal.js: slides made from Markdown after the load, and numbered steps that take no press", async () => {
  const fence = (info: string) => `\`\`\`${info}\n${PROGRAM}\`\`\``;
  const comment = '<!-- .element: class="ptr-playground" data-at="end" -->';
  const reveal = "/node_modules/reveal.js/dist";
  const scripts = ["reveal", "plugin/markdown", "plugin/highlight"].map(
    (name) => `<script src="${reveal}/${name}.js"></script>`,
  );
  const { page } = await host(`${SCRIPT}<link rel="stylesheet" href="${reveal}/reveal.css">
    <div class="reveal"><div class="slides">
      <section><pre class="ptr-playground" data-at="end"><code data-line-numbers="1|3|4">${PROGRAM.replaceAll("<", "&lt;")}</code></pre></section>
      <section data-markdown><script type="text/template">${fence("cpp [1|4]")}\n${comment}</script></section>
      <section data-markdown><script type="text/template">${fence("cpp ptr-playground")}</script></section>
    </div></div>${scripts.join("")}`);
  await page.evaluate("Reveal.initialize({ plugins: [RevealMarkdown, RevealHighlight], transition: 'none' })");
  const given = { code: PROGRAM, "from-listing": "" };
  const atEnd = { ...given, at: "end" };
  expect(await page.locator("body").evaluate(attributesIn)).toEqual([atEnd, atEnd, given]);
  for (const slide of [0, 1]) {
    await see(partsOf(page.locator("section.present")).region("Output")).toBe("7");
    await page.keyboard.press("PageDown");
    expect(await page.evaluate("Reveal.getIndices().h")).toBe(slide + 1);
  }
});
