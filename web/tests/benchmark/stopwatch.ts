/**
 * Runs in the page, before its scripts. It knows nothing of the page's markup, so it times any version alike: an action
 * is over when the worker has answered all that was asked and the next frame is painted.
 */
export function installStopwatch() {
  const FRAME_MS = 1000 / 60;
  const waiting = new Set<Promise<unknown>>();
  let activity = 0;

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    activity++;
    const reply = new Promise((resolve) => this.addEventListener("message", resolve, { once: true }));
    waiting.add(reply);
    reply.then(() => waiting.delete(reply));
    postMessage.apply(this, args);
  };

  const nextTask = () => scheduler.postTask(() => performance.now(), { priority: "user-blocking" });

  /** The milliseconds from the start of `act` to the end of that frame, less the idle wait for the frame. */
  async function untilPainted(act: () => void) {
    const start = performance.now();
    act();
    do {
      await Promise.all(waiting);
      await nextTask();
    } while (waiting.size > 0);
    const frame = new Promise(requestAnimationFrame).then(async (due) => [due, await nextTask()]);
    const [idleFrom, [due, painted]] = await Promise.all([nextTask(), frame]);
    return painted - start - Math.min(FRAME_MS, Math.max(0, due - idleFrom));
  }

  /** Adds each later frame in which the page still changes or asks. */
  async function untilStill(root: Node, act: () => void) {
    const observer = new MutationObserver(() => activity++);
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    let total = await untilPainted(act);
    for (;;) {
      const before = activity;
      const more = await untilPainted(() => {});
      if (activity === before) break;
      total += more;
    }
    observer.disconnect();
    return total;
  }

  /** The time since the page was opened at which `selector` first matches in a painted frame. */
  async function firstPainted(selector: string) {
    const find = () => document.querySelector("ptr-playground-page")?.shadowRoot?.querySelector(selector);
    while (!find()) await new Promise(requestAnimationFrame);
    return nextTask();
  }

  const firstPaints = Promise.all([".cm-line", "[aria-label='Memory diagram'] [data-box]"].map(firstPainted));
  Object.assign(globalThis, { stopwatch: { untilPainted, untilStill, firstPaints } });
}
