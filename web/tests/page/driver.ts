// Drives the built site in Chromium, as a student would.
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/browsers";
import { projectPath } from "../support/paths";
import { serveFolder } from "../support/server";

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
    marked: scope.locator(".cm-line.marked-line"),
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

/** Serves the project for the calling file's tests. Each test fails on a script error or a request to another origin. */
export function useSite() {
  const pages: Record<string, string> = {};
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveFolder>>;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serveFolder(projectPath(""), { pages })]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  /** Opens a path of the project, or a fragment of the site's page. */
  async function open(address = "#", options = {}) {
    const viewport = { width: 1280, height: 800 };
    const context = await browser.newContext({ viewport, reducedMotion: "reduce", baseURL: server.url, ...options });
    const mishaps: string[] = [];
    context.on("weberror", (error) => mishaps.push(error.error().stack));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(server.url)) mishaps.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(mishaps).toEqual([]);
    });
    const page = await context.newPage();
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
