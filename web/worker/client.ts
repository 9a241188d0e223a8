// The page's way to the engine. All the playgrounds on a page share one, which starts at the first request and is
// replaced if it traps or hangs.
import { type Channel, openChannel } from "./channel";
import { explainFailure } from "./failure";
import type { Program, Request, Service } from "./service";

let channel: Channel | undefined;
let programs = 0;
const released = new WeakSet<object>();

async function send(request: Request): Promise<unknown> {
  channel ??= await openChannel();
  const reply = await channel.send(request);
  if ("value" in reply) return reply.value;
  channel.close();
  channel = undefined;
  throw new Error(explainFailure(reply.error));
}

/** Gives a function that starts each task when those before it have ended. */
function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(task: () => Promise<Result>): Promise<Result> => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

const inOrder = oneAtATime();

/** For all the requests that start a program. Were several programs' mixed, each would push the others' runs out. */
export const inTurn = oneAtATime();

/** Rejects with an error whose message is written for the student. */
export function ask<Method extends keyof Service>(method: Method, ...args: Parameters<Service[Method]>) {
  return inOrder(() => send({ method, args })) as Promise<ReturnType<Service[Method]>>;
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
