// The entry of ptr-engine.js. The build wraps it in a function, so that the page can call it or make a worker of it.
import packedWasm from "virtual:packed-wasm";
import { XzReadableStream } from "xz-decompress";
import { loadEngine } from "../engine/load";
import { createService, type Reply, type Request } from "./service";
import { joinWasm } from "./wasm-streams";

async function unpackWasm(): Promise<Uint8Array> {
  const text = atob(packedWasm);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  // A Response would hide the reason, if the host's policy forbids the decoder's own WebAssembly.
  const chunks: BlobPart[] = [];
  await new XzReadableStream(new Blob([bytes]).stream()).pipeTo(
    new WritableStream({ write: (chunk) => void chunks.push(chunk.slice()) }),
  );
  return joinWasm(new Uint8Array(await new Blob(chunks).arrayBuffer()));
}

/** Starts an engine on this thread, and gives the function that answers requests. */
export async function start(): Promise<(request: Request) => Reply> {
  const service = createService(await loadEngine(await unpackWasm()));
  return ({ method, args }) => {
    try {
      return { value: Reflect.apply(service[method], service, args) };
    } catch (error) {
      return { error: String(error) };
    }
  };
}

/** The first reply says whether the engine started; each later one answers a request. */
export async function serveAsWorker(): Promise<void> {
  const reply = (message: Reply) => postMessage(message);
  try {
    const answer = await start();
    addEventListener("message", (event) => reply(answer(event.data)));
    reply({ value: "ready" });
  } catch (error) {
    reply({ error: String(error) });
  }
}
