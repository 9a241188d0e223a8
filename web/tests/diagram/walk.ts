/**
 * Runs in the page. Shows each of `steps` by the scrubber, and gives for each the boxes on screen and the milliseconds
 * that it took. With `isTimed` those include its frame on the screen.
 */
export async function walk(slider: HTMLInputElement, { steps, isTimed = false }) {
  const root = slider.getRootNode() as ShadowRoot;
  const position = root.querySelector(".position");
  const frame = () => new Promise(requestAnimationFrame);
  const afterPaint = () => new Promise((resolve) => scheduler.postTask(resolve));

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

  const seen = [];
  for (const step of steps) {
    const start = performance.now();
    await show(step);
    let milliseconds = performance.now() - start;
    if (isTimed) {
      // The wait for the next frame is idle time; the frame's own style, layout and paint are not.
      await frame();
      const frameStart = performance.now();
      await afterPaint();
      milliseconds += performance.now() - frameStart;
    }
    const boxes = [...root.querySelectorAll<SVGElement>("[data-box]")].map((box) => {
      const { x, y, width, height } = box.getBoundingClientRect();
      return { id: box.dataset.id, kind: box.dataset.box, rect: { x, y, width, height } };
    });
    seen.push({ step, milliseconds, boxes });
  }
  return seen;
}
