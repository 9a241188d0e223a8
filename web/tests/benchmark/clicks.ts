// Whether any click or key holds up a page that shows a large structure in full.
import type { Page } from "playwright-core";
import { list } from "../diagram/programs";
import { freshEngine } from "../support/engine";
import { figure, median } from "./timing";
import { newVisitor, openProgram, pictureOf, sliderOf, TODAY, timeInput, unfoldAll, withSites } from "./visitor";

const NODES = 500;
const CHOSEN = "Node#50";
const ROUNDS = 3;
const PLAIN_STEPS = 15;
const KEYS = ["+", "-", "0", "ArrowDown", "ArrowUp", "Enter", "Escape", "ArrowRight", "ArrowLeft"];
const LANE_KEYS = ["ArrowDown", "ArrowRight", "Enter"];
const SWITCHES = ["Text", "Collector", "Counter arrows"];

/** The chosen node's box, and the step that deletes it. */
async function findDeletion(from: number) {
  return (await freshEngine()).withRun(list(NODES), (run) => {
    const boxAt = (step: number) => run.snapshot(step, {}).heap.find(({ title }) => title === CHOSEN);
    let step = from;
    while (boxAt(step).state === "live") step++;
    return { id: boxAt(step).id, step };
  });
}

/** Gives the times of each action by its name. */
async function visit(page: Page, url: string) {
  const times = new Map<string, number[]>();
  const note = (name: string, ...taken: number[]) => times.set(name, [...(times.get(name) ?? []), ...taken]);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const click = async (name: string, as = name) => note(as, await timeInput(button(name)));
  const jump = async (name: string, step: number) => note(name, await timeInput(sliderOf(page), { value: step }));

  const built = await openProgram(page, url, list(NODES), 8);
  const deletion = await findDeletion(built);
  note("opening a fold", ...(await unfoldAll(page)));
  const drawn = await page.locator("[data-box=object]").count();
  if (drawn !== NODES) throw new Error(`All ${NODES} nodes should be drawn, but ${drawn} are.`);
  for (let step = 0; step < PLAIN_STEPS; step++) await click("Next step", "plain");
  await jump("a short jump", built);

  await timeInput(pictureOf(page), { key: "0" });
  note(`selecting ${CHOSEN}`, await timeInput(page.locator(`[data-box][data-id="${deletion.id}"]`)));
  await jump("the jump to its count of 0", deletion.step - 1);
  await click("Next step", "the step that deletes it");
  await click("Previous step");
  await click("Last step");
  await click("First step");
  await jump("the jump from the start to the whole list", built);
  for (const key of KEYS) note(`the key ${key}`, await timeInput(pictureOf(page), { key }));
  for (const name of SWITCHES) {
    for (const way of ["on", "off"]) {
      await click("View");
      await click(name, `${name} ${way}`);
    }
  }
  await click("Find");
  note("a search", await timeInput(page.getByLabel("Find an object"), { value: "Node#400" }));
  await click("Find");
  const lanes = page.getByRole("tree");
  for (const key of LANE_KEYS) note(`the key ${key} in the lanes`, await timeInput(lanes, { key }));
  await jump("a short jump", built);
  await click("Predict", "Predict on");
  await click("Predict", "Predict off");
  for (const theme of ["dark", "light"]) {
    await click("Menu");
    await click(`Use the ${theme} theme`);
  }
  for (const tab of await page.getByRole("tab").all()) {
    const name = await tab.innerText();
    note(`the tab ${name}`, await timeInput(tab));
    await click("Next step", `a step under ${name}`);
  }
  await click("Share");
  await click("View");
  await click("Fold");
  return times;
}

export function measureClicks() {
  return withSites([TODAY], async (browser, [{ url }]) => {
    // A glide of the camera would count as work.
    const page = await newVisitor(browser, { reducedMotion: "reduce" });
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await visit(page, url));
    const plain = median(rounds.flatMap((times) => times.get("plain")));
    const slowestFirst = [...rounds[0].keys()]
      .filter((name) => name !== "plain")
      .map((name) => ({ name, time: median(rounds.map((times) => Math.max(...times.get(name)))) }))
      .sort((a, b) => b.time - a.time);
    console.error(slowestFirst.map(({ name, time }) => `${figure(time).padStart(8)} ms  ${name}`).join("\n"));
    const [{ name, time }] = slowestFirst;
    return [
      {
        what: `The slowest click or key, with ${NODES} nodes unfolded`,
        measured: `${figure(time)} ms for ${name}; a plain step ${figure(plain)} ms: ${figure(time / plain)} times`,
        target: "10 times",
        holds: time / plain <= 10,
      },
    ];
  });
}
