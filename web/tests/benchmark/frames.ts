// What a step costs, in today's page and in the baseline's.
import { setTimeout } from "node:timers/promises";
import type { Page } from "playwright-core";
import { list } from "../diagram/programs";
import { BASELINE, baselineSite } from "./baseline";
import { figure, median } from "./timing";
import { newVisitor, openProgram, sliderOf, TODAY, unfoldAll, withSites } from "./visitor";

const SIZES = [2, 200];
const VISITS = 1000;
/** The two pages take this many turns, of this many moves each. */
const [TURNS, MOVES_IN_A_TURN] = [4, 15];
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

const MOVES = {
  "A step": (move: number) => move + 1,
  "A move of the scrubber": (move: number, span: number) => Math.floor(((move + 1) * span) / (TURNS * MOVES_IN_A_TURN)),
};

/** Runs in the page. Each move follows the last at once, so work that a step puts off is paid for by the next. */
async function timeSteps(slider: HTMLInputElement, steps: number[]) {
  const times = [];
  for (const step of steps) {
    const move = () => Object.assign(slider, { value: step }).dispatchEvent(new Event("input", { bubbles: true }));
    times.push(await stopwatch.untilPainted(move));
  }
  return times;
}

/** Gives a function that makes one turn's moves of a kind, and gives their times. */
async function prepare(page: Page, url: string, objects: number) {
  const last = await openProgram(page, url, sourceOf(objects), 11);
  const first = await openProgram(page, url, sourceOf(objects), 8);
  await unfoldAll(page);
  return async (offsetOf: (move: number, span: number) => number, turn: number) => {
    const moves = Array.from({ length: MOVES_IN_A_TURN }, (_, move) => turn * MOVES_IN_A_TURN + move);
    const steps = moves.map((move) => first + offsetOf(move, last - first));
    const times = await sliderOf(page).evaluate(timeSteps, steps);
    const [step, drawn] = [await sliderOf(page).inputValue(), await page.locator("[data-box=object]").count()];
    if (Number(step) !== steps.at(-1) || drawn !== objects)
      throw new Error(`Step ${steps.at(-1)} should show ${objects} objects, but step ${step} shows ${drawn}.`);
    return times;
  };
}

export function measureFrames() {
  return withSites([TODAY, baselineSite()], async (browser, servers) => {
    const pages = await Promise.all(servers.map(() => newVisitor(browser)));
    const rows = [];
    for (const objects of SIZES) {
      const movers = [];
      for (const [index, page] of pages.entries()) movers.push(await prepare(page, servers[index].url, objects));
      for (const [name, offsetOf] of Object.entries(MOVES)) {
        const times = movers.map((): number[] => []);
        for (let turn = 0; turn < TURNS; turn++) {
          for (const [index, move] of movers.entries()) {
            await setTimeout(SETTLING_MS);
            times[index].push(...(await move(offsetOf, turn)));
          }
        }
        const [today, before] = times.map(median);
        rows.push({
          what: `${name}, with ${objects} objects`,
          measured: `${figure(today)} ms; ${BASELINE} ${figure(before)} ms: ${figure(today / before)} times`,
          target: "0.5 times",
          holds: today / before <= 0.5,
        });
      }
    }
    return rows;
  });
}
