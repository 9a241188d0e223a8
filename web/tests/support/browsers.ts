// Starts the machine's own browsers, with their background networking off.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

function findProgram(setting: string, names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`Found none of ${names.join(", ")} on PATH. Install one, or set ${setting} to its path.`);
  return found;
}

/** The shell has no window of its own to build, so it opens a page with less than half the work. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const chromiumOptions = () => ({
  executablePath: findProgram("CHROMIUM", CHROMIUMS),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});

/** A Playwright browser. */
export function launchChromium() {
  return chromium.launch(chromiumOptions());
}

/** A Puppeteer browser, since Playwright drives only its own build of Firefox. */
export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: {
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.forceResolve": "127.0.0.1",
      "dom.push.connection.enabled": false,
      "services.settings.server": "data:,",
    },
  });
}

/** Both browsers behind Puppeteer's interface, for a test that runs in each. */
export const bothBrowsers = {
  Chromium() {
    const { executablePath, args } = chromiumOptions();
    return puppeteer.launch({
      executablePath,
      headless: executablePath.endsWith("shell") ? "shell" : true,
      args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args,
    });
  },
  Firefox: launchFirefox,
};
