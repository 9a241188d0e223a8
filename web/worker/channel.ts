// Starts the engine wherever the host page allows: in a worker made from a blob, else in one loaded by address, else
// on the main thread, where only the step limit stops a program.
import { engineUrl, loadEngineScript } from "../site/assets";
import type * as Script from "./script";
import type { Reply, Request } from "./service";

/** Far beyond the longest run that the step limit allows, on a slow phone too. */
const PATIENCE_MS = 30_000;

/** Carries one request at a time. */
export interface Channel {
  send(request: Request): Promise<Reply>;
  close(): void;
}

function nextReply(worker: Worker): Promise<Reply> {
  return new Promise((resolve) => {
    const finish = (reply: Reply) => {
      clearTimeout(timer);
      resolve(reply);
    };
    const timer = setTimeout(() => finish({ error: `no answer in ${PATIENCE_MS / 1000} seconds` }), PATIENCE_MS);
    worker.onmessage = (event) => finish(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      finish({ error: event.message ?? "the worker failed" });
    };
  });
}

/** One browser throws where a worker is forbidden and another sends an error event: both give null. */
async function inWorker(url: string): Promise<Channel | null> {
  let worker: Worker;
  try {
    worker = new Worker(url);
  } catch {
    return null;
  }
  if ("error" in (await nextReply(worker))) {
    worker.terminate();
    return null;
  }
  return {
    send(request) {
      worker.postMessage(request);
      return nextReply(worker);
    },
    close() {
      worker.terminate();
      // Whoever still waits for a reply gets one.
      worker.dispatchEvent(new MessageEvent("message", { data: { error: "it was stopped" } }));
    },
  };
}

function inBlobWorker(script: () => typeof Script): Promise<Channel | null> {
  const url = URL.createObjectURL(new Blob([`(${script})().serveAsWorker()`], { type: "text/javascript" }));
  return inWorker(url).finally(() => URL.revokeObjectURL(url));
}

async function onMainThread(script: () => typeof Script): Promise<Channel> {
  try {
    const answer = await script().start();
    return { send: async (request) => answer(request), close() {} };
  } catch (error) {
    throw new Error(
      /Content Security|\bCSP\b/i.test(String(error))
        ? "This site's Content Security Policy forbids WebAssembly, so programs cannot run here. " +
            "Its owner can add `'wasm-unsafe-eval'` to `script-src`."
        : `This browser could not start the WebAssembly engine (${error}).`,
    );
  }
}

export async function openChannel(): Promise<Channel> {
  const script = await loadEngineScript<() => typeof Script>();
  return (await inBlobWorker(script)) ?? (engineUrl ? await inWorker(engineUrl) : null) ?? onMainThread(script);
}
