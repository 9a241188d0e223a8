// Chromium on a built site, driven only by the names that the page promises to keep.
import type { Browser, Locator, Page } from "playwright-core";
import { launchChromium } from "../support/browsers";
import { projectPath } from "../support/paths";
import { serveFolder } from "../support/server";
import { installStopwatch } from "./stopwatch";

export const TODAY = projectPath("dist");

/** `use` gets the browser, and a server for each of the folders. */
export async function withSites<Result>(folders: string[], use: (browser: Browser, servers) => Promise<Result>) {
  const servers = await Promise.all(folders.map((folder) => serveFolder(folder, { isCompressed: true })));
  const browser = await launchChromium();
  try {
    return await use(browser, servers);
  } finally {
    await browser.close();
    for (const server of servers) server.close();
  }
}

/** A visitor who has nothing in their cache. */
export async function newVisitor(browser: Browser, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, ...options });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installStopwatch);
  return page;
}

export const pictureOf = (page: Page) => page.locator("[aria-label='Memory diagram']");
export const sliderOf = (page: Page) => page.getByRole("slider", { name: "Step", exact: true });

export async function openProgram(page: Page, url: string, source: string, line: number) {
  await page.goto("about:blank");
  await page.goto(`${url}#code=${encodeURIComponent(source)}&at=${line}`);
  await pictureOf(page).locator("[data-box]").first().waitFor({ state: "attached" });
  return Number(await sliderOf(page).inputValue());
}

/** Gives the milliseconds until the page is still again. The target need not be in view. */
export function timeInput(target: Locator, input: { key?: string; value?: number | string } = {}): Promise<number> {
  return target.evaluate((element, { key, value }) => {
    const options = { bubbles: true, composed: true, cancelable: true };
    return stopwatch.untilStill(element.getRootNode(), () => {
      if (value !== undefined) Object.assign(element, { value }).dispatchEvent(new Event("input", options));
      else if (key) element.dispatchEvent(new KeyboardEvent("keydown", { ...options, key }));
      else element.dispatchEvent(new MouseEvent("click", options));
    });
  }, input);
}

/** Opens every fold and shows the whole picture. Gives the time of each click. */
export async function unfoldAll(page: Page) {
  const folds = page.locator("[data-fold]");
  const times: number[] = [];
  for (;;) {
    await timeInput(pictureOf(page), { key: "0" });
    if ((await folds.count()) === 0) return times;
    times.push(await timeInput(folds.first()));
  }
}
