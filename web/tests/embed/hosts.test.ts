// The site on each kind of host that docs/embedding.md lists, in both browsers.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { bothBrowsers } from "../support/browsers";
import { projectPath } from "../support/paths";
import { scratchFolder } from "../support/process";
import { serveFolder } from "../support/server";

const FRAGMENT = "#example=last-owner&at=13";
const WASM_ALLOWED = "script-src 'self' 'wasm-unsafe-eval'";
const STRICT = `default-src 'self'; ${WASM_ALLOWED}`;
const scratch = scratchFolder();

async function serve(folder: string, options) {
  const server = await serveFolder(folder, options);
  onTestFinished(server.close);
  return server;
}

const site = (policy?: string, base = "/") =>
  serve(projectPath("dist"), { base, headers: policy ? { "Content-Security-Policy": policy } : {} });
const courseWith = async (body: string) => (await serve(scratch, { pages: { "/": `<!doctype html>${body}` } })).url;
const frameOf = ({ url }, attributes = "") =>
  `<iframe src="${url}${FRAGMENT}&embed=1" width="600" height="400" ${attributes}></iframe>`;

/** Runs in the page. */
function whatShows() {
  const root = document.querySelector("ptr-playground, ptr-playground-page")?.shadowRoot;
  const scroller = root?.querySelector(".cm-scroller");
  return {
    count: root?.querySelector("[data-box=counter]")?.getAttribute("data-count"),
    isStyled: scroller && getComputedStyle(scroller).display === "flex" && scroller.clientHeight > 100,
    alert: root?.querySelector("[role=alert]")?.textContent ?? "",
  };
}

describe.each(Object.entries(bothBrowsers))("in %s", (_, launch) => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launch();
    page = await browser.newPage();
  });
  afterAll(() => browser.close());

  const shown = () => expect.poll(() => page.frames().at(-1).evaluate(whatShows));
  async function expectToWork(address: string) {
    await page.goto(address);
    await shown().toEqual({ count: "2", isStyled: true, alert: "" });
  }

  test("an iframe from another origin", async () => expectToWork(await courseWith(frameOf(await site()))));

  test("a sandboxed iframe, without CORS headers", async () =>
    expectToWork(await courseWith(frameOf(await site(), 'sandbox="allow-scripts"'))));

  test("a script from another origin", async () => {
    const script = `<script src="${(await site()).url}ptr-playground.js"></script>`;
    await expectToWork(await courseWith(`${script}<ptr-playground example="last-owner" at="13"></ptr-playground>`));
  });

  test("a script that is loaded as a module, from another folder", async () => {
    const script = '<script type="module" src="/dist/ptr-playground.js"></script>';
    const pages = {
      "/week/9/": `<!doctype html>${script}<ptr-playground example="last-owner" at="13"></ptr-playground>`,
    };
    await expectToWork(`${(await serve(projectPath(""), { pages })).url}week/9/`);
  });

  test("an element in a flex row, on a page with no doctype, has a size of its own", async () => {
    const element = '<ptr-playground example="last-owner" at="13"></ptr-playground>';
    const rows = ["790px", "360px"].map((width) => `<div style="display: flex; width: ${width}">${element}</div>`);
    const script = `<script src="${(await site()).url}ptr-playground.js"></script>`;
    await page.setViewport({ width: 820, height: 1600 });
    await expectToWork((await serve(scratch, { pages: { "/": script + rows.join("") } })).url);
    const sizes = await page.$$eval("ptr-playground", (all) => all.map((one) => [one.offsetWidth, one.offsetHeight]));
    expect(sizes.map(([width]) => width)).toEqual([700, 360]);
    for (const [, height] of sizes) expect(height).toSatisfy((px) => px > 300 && px < 800);
  });

  test("file://", () => expectToWork(pathToFileURL(projectPath("dist/index.html")) + FRAGMENT));

  test("the offline file, with nothing beside it", async () => {
    copyFileSync(projectPath("dist/offline.html"), join(scratch, "alone.html"));
    await expectToWork(pathToFileURL(join(scratch, "alone.html")) + FRAGMENT);
  });

  test("a sub-path", async () => expectToWork((await site(undefined, "/~prof/oop/")).url + FRAGMENT));

  test.each([WASM_ALLOWED, STRICT])("the policy %s, in a worker from its address", async (policy) => {
    const server = await site(policy);
    await expectToWork(server.url + FRAGMENT);
    expect(server.requests.filter((path) => path === "/ptr-engine.js")).toHaveLength(2);
  });

  test("a sandbox and that policy together", async () =>
    expectToWork(await courseWith(frameOf(await site(STRICT), 'sandbox="allow-scripts"'))));

  test("a policy that forbids WebAssembly is named", async () => {
    await page.goto((await site("script-src 'self'")).url + FRAGMENT);
    await shown().toMatchObject({ alert: expect.stringContaining("'wasm-unsafe-eval'") });
  });
});
