import { list } from "../diagram/programs";
import { walk } from "../diagram/walk";
import { launchChromium } from "../support/browsers";
import { projectPath } from "../support/paths";
import { serveFolder } from "../support/server";
import { figure, median } from "./timing";

const OBJECTS = 200;
const FRAME_MS = 1000 / 60;
const ROUNDS = 60;

/** The list is built, and then walked five times, so that all of it is there for thousands of steps. */
const SOURCE = list(OBJECTS).replace(
  "while (head) head = head->next;",
  "for (int i = 0; i < 5; i++)\n  for (Ptr<Node> at = head; at; at = at->next) at->value++;\ntail->value = 0;",
);

/** From the scrubber's event, through the engine in its worker, to the end of the frame that shows the step. */
export async function measureFrames() {
  const server = await serveFolder(projectPath("dist"));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({
      viewport: { width: 1920, height: 1080 },
    });
    const slider = page.getByRole("slider", { name: "Step" });
    const stepAfter = async (line: number) => {
      await page.goto("about:blank");
      await page.goto(`${server.url}#code=${encodeURIComponent(SOURCE)}&at=${line}`);
      await page.locator("[data-fold]").first().click();
      await page.getByRole("button", { name: "Fit" }).click();
      return Number(await slider.inputValue());
    };
    const [last, first] = [await stepAfter(11), await stepAfter(8)];
    const moves = {
      Stepping: (round: number) => first + 1 + round,
      Scrubbing: (round: number) => first + Math.floor(((round + 1) * (last - first)) / ROUNDS),
    };
    const rows = [];
    for (const [name, stepOf] of Object.entries(moves)) {
      const steps = Array.from({ length: ROUNDS }, (_, round) => stepOf(round));
      const moments = await slider.evaluate(walk, { steps, isTimed: true });
      const isAllShown = moments.every(({ objects }) => objects === OBJECTS);
      if (!isAllShown) throw new Error("The benchmark's objects are not all on screen.");
      const time = median(moments.map(({ milliseconds }) => milliseconds));
      const what = `${name} with ${OBJECTS} objects on screen`;
      rows.push({
        what,
        measured: `${figure(time)} ms`,
        target: `${figure(FRAME_MS)} ms`,
        holds: time <= FRAME_MS,
      });
    }
    return rows;
  } finally {
    await browser.close();
    server.close();
  }
}
