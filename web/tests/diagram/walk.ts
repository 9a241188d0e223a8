/**
 * Runs in the page. Shows each of `steps` by the scrubber, and gives for each the smallest type on screen, and where the
 * boxes are in the picture. With `isTimed` it gives the milliseconds until that step was painted, and the number of objects.
 */
export async function walk(slider: HTMLInputElement, { steps, isTimed = false }) {
  const root = slider.getRootNode() as ShadowRoot;
  const position = root.querySelector(".position");
  const frame = () => new Promise(requestAnimationFrame);
  const nextTask = () => scheduler.postTask(() => performance.now(), { priority: "user-blocking" });

  const show = (step: number) =>
    new Promise<void>((resolve) => {
      const check = () => {
        if (!position.textContent.includes(`Step ${step.toLocaleString("en")} of`)) return;
        observer.disconnect();
        resolve();
      };
      const observer = new MutationObserver(check);
      observer.observe(position, { subtree: true, childList: true, characterData: true });
      slider.value = String(step);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      check();
    });

  async function time(step: number) {
    const start = performance.now();
    await show(step);
    const [idleFrom, [frameDue, painted]] = await Promise.all([
      nextTask(),
      frame().then(async (due) => [due, await nextTask()]),
    ]);
    const milliseconds = painted - start - Math.max(0, frameDue - idleFrom);
    return { milliseconds, objects: root.querySelectorAll("[data-box=object]").length };
  }

  async function measure(step: number) {
    await show(step);
    const { a: scale, e: left, f: top } = root.querySelector<SVGGElement>(".pd-picture > g").getScreenCTM();
    const boxes = [...root.querySelectorAll<SVGElement>("[data-box]")].map((box) => {
      const { x, y, width, height } = box.getBoundingClientRect();
      const rect = { x: (x - left) / scale, y: (y - top) / scale, width: width / scale, height: height / scale };
      return { id: box.dataset.id, kind: box.dataset.box, rect };
    });
    const sizes = [...root.querySelectorAll<SVGTextElement>(".pd-picture text")].map(
      (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
    );
    return { step, boxes, type: Math.min(...sizes) };
  }

  const seen = [];
  for (const step of steps) seen.push(await (isTimed ? time : measure)(step));
  return seen;
}

/** Runs in the page. Opens another program without a reload, and gives its last step once its picture shows. */
export async function openInPlace(app: HTMLElement, fragment: string) {
  const before = app.querySelector(".cm-editor");
  location.hash = fragment;
  do await new Promise(requestAnimationFrame);
  while (
    app.querySelector(".cm-editor") === before ||
    app.querySelector(".running") ||
    !app.querySelector(".pd-picture")
  );
  return Number(app.querySelector<HTMLInputElement>("input[type=range]").max);
}
