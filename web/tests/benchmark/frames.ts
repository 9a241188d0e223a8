import { list } from "../diagram/programs";
import { walk } from "../diagram/walk";
import { launchChromium } from "../support/browsers";
import { projectPath } from "../support/paths";
import { serveFolder } from "../support/server";
import { figure, median } from "./timing";

const MANY = 200;
/** What a step costs whatever the picture shows. */
const FEW = 2;
const VISITS = 1000;
const FRAME_MS = 1000 / 60;
const ROUNDS = 60;

/** The list is built, and then walked again and again, so that all of it is there for thousands of steps. */
const sourceOf = (objects: number) =>
  list(objects).replace(
    "while (head) head = head->next;",
    `for (int i = 0; i < ${VISITS / objects}; i++)
  for (Ptr<Node> at = head; at; at = at->next) at->value++;
tail->value = 0;`,
  );

const MOVES = {
  Stepping: (round: number) => round + 1,
  Scrubbing: (round: number, span: number) => Math.floor(((round + 1) * span) / ROUNDS),
};

/** The median time of each kind of move, in a page that has only just loaded. */
async function timeMoves(page, url: string, objects: number) {
  const slider = page.getByRole("slider", { name: "Step" });
  const stepAfter = async (line: number) => {
    await page.goto("about:blank");
    await page.goto(`${url}#code=${encodeURIComponent(sourceOf(objects))}&at=${line}`);
    if (objects === MANY) await page.locator("[data-fold]").first().click();
    await page.getByRole("button", { name: "Fit" }).click();
    return Number(await slider.inputValue());
  };
  const [last, first] = [await stepAfter(11), await stepAfter(8)];
  const times = {};
  for (const [name, offsetOf] of Object.entries(MOVES)) {
    const steps = Array.from({ length: ROUNDS }, (_, round) => first + offsetOf(round, last - first));
    const moments = await slider.evaluate(walk, { steps, isTimed: true });
    if (moments.some((moment) => moment.objects !== objects))
      throw new Error("The benchmark's objects are not all on screen.");
    times[name] = median(moments.map(({ milliseconds }) => milliseconds));
  }
  return times;
}

/** From the scrubber's event, through the engine in its worker, to the end of the frame that shows the step. */
export async function measureFrames() {
  const server = await serveFolder(projectPath("dist"));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    const [many, few] = [await timeMoves(page, server.url, MANY), await timeMoves(page, server.url, FEW)];
    return Object.keys(MOVES).map((name) => ({
      what: `${name} with ${MANY} objects on screen`,
      measured: `${figure(many[name])} ms; with ${FEW} objects, ${figure(few[name])} ms`,
      target: `${figure(FRAME_MS)} ms`,
      holds: many[name] <= FRAME_MS,
    }));
  } finally {
    await browser.close();
    server.close();
  }
}
