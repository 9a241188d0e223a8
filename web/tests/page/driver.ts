// Drives the built site in Chromium, as a student would.
import { type Browser, type Page, selectors } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/browsers";
import { projectPath } from "../support/paths";
import { serveFolder } from "../support/server";
import { markedLineEngine } from "./under-mark";

await selectors.register("marked", markedLineEngine);

export const LIST = `struct Node { int value; Ptr<Node> next; };
Ptr<Node> head = new Node{1};
head->next = new Node{2};
Ptr<Node> second = head->next;
head = head->next;
cout << head->value;
`;

export const code = (source: string, options = "") => `#code=${encodeURIComponent(source)}&${options}`;

export const see = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join("\n"));
export const count = (locator) => expect.poll(() => locator.count());

/** Runs in the page. How much of an element is in sight, from 0 to 1. */
export const shownPart = (element: Element) =>
  new Promise((resolve) => new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(element));

/** The parts of the one playground in `scope`, which is a page, a frame or an element. */
export function partsOf(scope) {
  const button = (name: string | RegExp) => scope.getByRole("button", { name, exact: true });
  const region = (name: string) => scope.getByRole("region", { name, exact: true });
  const editor = scope.getByRole("textbox", { name: "C++ program" });
  const slider = scope.getByRole("slider", { name: "Step" });
  const step = async () => Number(await slider.inputValue());
  return {
    button,
    region,
    tab: (name: string) => scope.getByRole("tab", { name, exact: true }),
    /** Opens a menu, and presses a button in it. */
    async choose(menu: string | RegExp, item: string | RegExp) {
      await button(menu).click();
      await button(item).click();
    },
    editor,
    slider,
    step,
    sentence: region("Player").getByRole("status"),
    verdict: region("Verdict"),
    marked: scope.locator(".cm-scroller").locator("marked=line"),
    objects: (state = "live") => scope.locator(`[data-box=object][data-state=${state}]`),
    text: async () => (await editor.locator(".cm-line").allTextContents()).join("\n"),
    ran: () => scope.locator("[aria-label='Memory diagram']").waitFor(),
    /** Does something that moves the player, and waits until it has. */
    async move(action: () => Promise<unknown>) {
      const before = await step();
      await action();
      await expect.poll(step).not.toBe(before);
    },
    async append(text: string) {
      await editor.press("ControlOrMeta+End");
      await editor.page().keyboard.insertText(text);
    },
  };
}

interface Tab {
  page: Page;
  mishaps: string[];
}

/** Serves the project for the calling file's tests. Each test fails on a script error or a request to another origin. */
export function useSite() {
  const pages: Record<string, string> = { "/blank.html": "<!doctype html>" };
  const spareTabs: Tab[] = [];
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveFolder>>;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serveFolder(projectPath(""), { pages })]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  async function newTab(options): Promise<Tab> {
    const context = await browser.newContext({ reducedMotion: "reduce", baseURL: server.url, ...options });
    const mishaps: string[] = [];
    context.on("weberror", (error) => mishaps.push(error.error().stack));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(server.url)) mishaps.push(request.url());
    });
    return { page: await context.newPage(), mishaps };
  }

  /** Leaves nothing of a test in its tab. A used tab opens the site in half the time that a new one takes. */
  async function wipe({ page }: Tab) {
    for (const other of page.context().pages()) if (other !== page) await other.close();
    await page.emulateMedia({ media: null, colorScheme: "light" });
    await page.mouse.move(0, 0);
    await page.goto("/blank.html");
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  }

  /** Opens a path of the project, or a fragment of the site's page. Any option but `viewport` takes a new tab. */
  async function open(address = "#", { viewport = { width: 1280, height: 800 }, isCold = false, ...options } = {}) {
    const isPlain = !isCold && Object.keys(options).length === 0;
    const tab = (isPlain && spareTabs.pop()) || (await newTab({ viewport, ...options }));
    const { page } = tab;
    onTestFinished(async () => {
      await (isPlain ? wipe(tab) : page.context().close());
      if (isPlain) spareTabs.push(tab);
      expect(tab.mishaps.splice(0)).toEqual([]);
    });
    await page.setViewportSize(viewport);
    await page.goto(address.startsWith("#") ? `/dist/${address}` : address);
    return { page, ...partsOf(page) };
  }

  /** Opens a page of someone else's that holds `body`. */
  function host(body: string, options = {}) {
    pages["/host.html"] = `<!doctype html><html lang="en"><title>Course</title>${body}`;
    return open("/host.html", options);
  }
  return { open, host };
}
