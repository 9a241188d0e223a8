// A site that is published again, and a browser that is too old for it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { partsOf, see } from "../page/driver";
import { launchChromium } from "../support/browsers";
import { command } from "../support/command";
import { projectPath } from "../support/paths";
import { scratchFolder } from "../support/process";
import { serveFolder } from "../support/server";

const scratch = scratchFolder();
const browser = await launchChromium();
afterAll(() => browser.close());

const elementOf = (example: string) =>
  `<!doctype html><script src="/ptr-playground.js"></script><ptr-playground example="${example}"></ptr-playground>`;

async function visitor(folder: string, options) {
  const server = await serveFolder(folder, options);
  const page = await browser.newPage({ baseURL: server.url });
  onTestFinished(() => page.close().then(server.close));
  return { page, ...partsOf(page) };
}

test("a lesson that is published over a cached site shows in the page, in an element and in a frame", async () => {
  const [lessons, site] = [join(scratch, "lessons"), join(scratch, "site")];
  mkdirSync(lessons);
  async function publish(name: string) {
    writeFileSync(join(lessons, `${name}.cpp`), `int ${name};`);
    await command(["site", site, "--examples", lessons]);
  }
  await publish("first");
  const pages = {
    "/first": elementOf("first"),
    "/second": elementOf("second"),
    "/framed": '<iframe src="/#embed=1&example=second" width="600" height="400"></iframe>',
  };
  const { page, button, text } = await visitor(site, { pages, headers: { "Cache-Control": "max-age=600" } });
  for (const address of ["/first", "/"]) {
    await page.goto(address);
    await expect.poll(text).toBe("int first;");
  }

  await publish("second");
  await page.goto("/second");
  await expect.poll(text).toBe("int second;");
  await page.goto("/framed");
  await expect.poll(partsOf(page.frameLocator("iframe")).text).toBe("int second;");
  await page.goto("/");
  await page.reload();
  await button("Next lesson").click();
  await expect.poll(text).toBe("int second;");
});

test.each([
  ["adopted style sheets", "delete Document.prototype.adoptedStyleSheets; delete window.matchMedia"],
  [":has()", "CSS.supports = () => false"],
])("a browser without %s is told what is needed", async (_, makeOld) => {
  const { page } = await visitor(projectPath("dist"), { pages: { "/course": elementOf("cycle") } });
  await page.addInitScript(makeOld);
  for (const address of ["/", "/offline.html", "/course"]) {
    await page.goto(address);
    await see(page.getByRole("alert")).toMatch(/too old.*Safari.*16\.4/);
  }
});

test("a browser that cannot even parse the playground is told so by the page", async () => {
  const { page } = await visitor(projectPath("dist"), {});
  await page.route("**/ptr-playground.js*", (route) => route.fulfill({ body: "?", contentType: "text/javascript" }));
  await page.addInitScript("CSS.supports = () => false");
  await page.goto("/");
  await see(page.getByRole("alert")).toMatch(/too old/);
});
