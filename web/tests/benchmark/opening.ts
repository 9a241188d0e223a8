// What a first visit waits for, and what it downloads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { BASELINE, baselineSite } from "./baseline";
import { figure, median } from "./timing";
import { newVisitor, TODAY, withSites } from "./visitor";

const FRAGMENT = "#example=cycle&at=end";
const ROUNDS = 15;
const NETWORKS = {
  "on this machine": { latency: 0, downloadThroughput: -1 },
  "at 10 Mbit/s and 40 ms": { latency: 40, downloadThroughput: 10e6 / 8 },
};

/** The milliseconds until the code is painted, and until the picture is. */
async function open(browser: Browser, url: string, network): Promise<[number, number]> {
  const page = await newVisitor(browser);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", { offline: false, uploadThroughput: -1, ...network });
  await page.goto(`${url}index.html${FRAGMENT}`, { waitUntil: "commit" });
  const times = await page.evaluate(() => stopwatch.firstPaints);
  await page.close();
  return times;
}

export function measureOpening() {
  return withSites([TODAY, baselineSite()], async (browser, servers) => {
    const rows = [];
    for (const [where, network] of Object.entries(NETWORKS)) {
      const visits = servers.map(() => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, { url }] of servers.entries()) visits[index].push(await open(browser, url, network));
      }
      const [today, before] = visits.map((times) => median(times.map(([, picture]) => picture)));
      const code = median(visits[0].map(([code]) => code));
      rows.push({
        what: `From opening the page to its first picture, ${where}`,
        measured:
          `${figure(today)} ms, with the code at ${figure(code)} ms; ` +
          `${BASELINE} ${figure(before)} ms: ${figure(today / before)} times`,
        target: "1 time",
        holds: today <= before,
      });
    }
    return rows;
  });
}

/** Every file that the page asks for until it shows its first picture. */
export function measureDownload() {
  const sites = [TODAY, baselineSite()];
  return withSites(sites, async (browser, servers) => {
    for (const { url } of servers) await open(browser, url, NETWORKS["on this machine"]);
    const [today, before] = sites.map((site, index) => {
      const files = servers[index].requests.map((path: string) => readFileSync(join(site, path)));
      return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
    });
    return [
      {
        what: "All that the page loads, gzipped",
        measured: `${figure(today)} kB; ${BASELINE} ${figure(before)} kB`,
        target: "750 kB",
        holds: today <= 750,
      },
    ];
  });
}
