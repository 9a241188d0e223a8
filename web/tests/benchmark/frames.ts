// What a step costs, in today's page and in the baseline's.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { list } from "../diagram/programs";
import { BASELINE, baselineSite } from "./baseline";
import { figure, median } from "./timing";
import { newVisitor, openProgram, sliderOf, TODAY, unfoldAll, withSites } from "./visitor";

const SIZES = [2, 200];
const VISITS = 1000;
/** The two pages are opened this many times, and each time take this many turns at each kind of move. */
const [OPENINGS, TURNS] = [3, 4];
/** Before a turn. The other page's animations would otherwise run on into it, and take its processor. */
const SETTLING_MS = 600;

/** The list is built, and then walked again and again, so that all of it is there for thousands of steps. */
const sourceOf = (objects: number) =>
  list(objects).replace(
    "while (head) head = head->next;",
    `for (int i = 0; i < ${VISITS / objects}; i++)
  for (Ptr<Node> at = head; at; at = at->next) at->value++;
tail->value = 0;`,
  );

const stepping = (move: number) => move + 1;
const scrubbing = (move: number, moves: number, span: number) => Math.floor(((move + 1) * span) / moves);

/** With no pause, work that a step puts off is paid for by the next. With one, a step is animated. */
const KINDS = [
  { name: "A step", offsetOf: stepping, inATurn: 15, pauseMs: 0 },
  { name: "A step after a pause", offsetOf: stepping, inATurn: 4, pauseMs: 350 },
  { name: "A move of the scrubber", offsetOf: scrubbing, inATurn: 15, pauseMs: 0 },
];

/** Runs in the page. */
async function timeSteps(slider: HTMLInputElement, { steps, pauseMs }) {
  const times = [];
  for (const step of steps) {
    const move = () => Object.assign(slider, { value: step }).dispatchEvent(new Event("input", { bubbles: true }));
    if (pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    times.push(await stopwatch.untilPainted(move));
  }
  return times;
}

/** Gives a function that makes one turn's moves of a kind, and gives their times. */
async function prepare(page: Page, url: string, objects: number) {
  const last = await openProgram(page, url, sourceOf(objects), 11);
  const first = await openProgram(page, url, sourceOf(objects), 8);
  await unfoldAll(page);
  return async ({ offsetOf, inATurn, pauseMs }: (typeof KINDS)[number], turn: number) => {
    const moves = Array.from({ length: inATurn }, (_, move) => turn * inATurn + move);
    const steps = moves.map((move) => first + offsetOf(move, TURNS * inATurn, last - first));
    await sleep(SETTLING_MS);
    const times = await sliderOf(page).evaluate(timeSteps, { steps, pauseMs });
    const [step, drawn] = [await sliderOf(page).inputValue(), await page.locator("[data-box=object]").count()];
    if (Number(step) !== steps.at(-1) || drawn !== objects)
      throw new Error(`Step ${steps.at(-1)} should show ${objects} objects, but step ${step} shows ${drawn}.`);
    return times;
  };
}

/** For each kind of move, the times of each page. */
async function timeKinds(pages: Page[], urls: string[], objects: number) {
  const times = KINDS.map(() => pages.map((): number[] => []));
  for (let opening = 0; opening < OPENINGS; opening++) {
    const movers = [];
    for (const [index, page] of pages.entries()) movers.push(await prepare(page, urls[index], objects));
    for (const [row, kind] of KINDS.entries()) {
      for (let turn = 0; turn < TURNS; turn++) {
        for (const [index, move] of movers.entries()) times[row][index].push(...(await move(kind, turn)));
      }
    }
  }
  return times;
}

export function measureFrames() {
  return withSites([TODAY, baselineSite()], async (browser, servers) => {
    const pages = await Promise.all(servers.map(() => newVisitor(browser)));
    const urls = servers.map(({ url }) => url);
    const rows = [];
    for (const objects of SIZES) {
      for (const [row, times] of (await timeKinds(pages, urls, objects)).entries()) {
        const [today, before] = times.map(median);
        rows.push({
          what: `${KINDS[row].name}, with ${objects} objects`,
          measured: `${figure(today)} ms; ${BASELINE} ${figure(before)} ms: ${figure(today / before)} times`,
          target: "0.5 times",
          holds: today / before <= 0.5,
        });
      }
    }
    return rows;
  });
}
