import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../support/browsers";
import { projectPath } from "../support/paths";
import { serveFolder } from "../support/server";
import { figure } from "./timing";

/** Every file that the page asks for until it shows its first picture. */
export async function measureDownload() {
  const server = await serveFolder(projectPath("dist"));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}index.html`);
    await page.getByRole("button", { name: "Last step", disabled: false }).waitFor();
  } finally {
    await browser.close();
    server.close();
  }
  const files = [...new Set(server.requests)].map((path) => readFileSync(projectPath(`dist${path}`)));
  const kilobytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
  return [
    {
      what: "All that the page loads, gzipped",
      measured: `${figure(kilobytes)} kB`,
      target: "750 kB",
      holds: kilobytes <= 750,
    },
  ];
}
