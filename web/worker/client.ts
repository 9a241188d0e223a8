// The page's way to the engine. All the playgrounds on a page share one, which starts at the first request and is
// replaced if it traps or hangs.
import { type Channel, openChannel } from "./channel";
import type { Program, Request, Service } from "./service";

let channel: Channel | undefined;
let queue: Promise<unknown> = Promise.resolve();
let programs = 0;
const released = new WeakSet<object>();

async function send(request: Request): Promise<unknown> {
  channel ??= await openChannel();
  const reply = await channel.send(request);
  if ("value" in reply) return reply.value;
  channel.close();
  channel = undefined;
  throw new Error(
    `The engine stopped on this program and has been restarted (${reply.error}). ` +
      "This is a fault of the playground, and your text is kept.",
  );
}

/** Rejects with an error whose message is written for the student. */
export function ask<Method extends keyof Service>(method: Method, ...args: Parameters<Service[Method]>) {
  const answer = queue.then(() => send({ method, args }));
  queue = answer.catch(() => {});
  return answer as Promise<ReturnType<Service[Method]>>;
}

/** Asking about such a program would run it again, and nobody would release it a second time. */
export const isReleased = (program: Program) => released.has(program);

export function newProgram(source: string): Program {
  return { id: ++programs, source };
}

/** Frees the run's memory. If that fails the engine is replaced, which frees it too. */
export function release(program: Program): void {
  released.add(program);
  if (channel) ask("dispose", program).catch(() => {});
}
