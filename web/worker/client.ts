// The page's way to the engine, which starts at the first request and is replaced if it traps or hangs.
//
// All the playgrounds on a page share one client, and all their work waits in its one queue. A task has the engine to
// itself from its first request to its last. So a task never sees another's work half done, and playgrounds that start
// together do not push each other's runs out of the worker's small cache.
//
// Work is cancelled with an AbortSignal, and in no other way.
import type { Project } from "../engine/types";
import type { Channel } from "./channel";
import { explainFailure } from "./failure";
import type { Program, Request, Service } from "./service";

/** Sends one request. If the engine fails, it rejects with an error whose message is written for the student. */
export type Ask = <Method extends keyof Service>(
  method: Method,
  ...args: Parameters<Service[Method]>
) => Promise<ReturnType<Service[Method]>>;

/** It must await each answer before it asks again. */
export type Task<Result> = (ask: Ask) => Promise<Result> | Result;

export class EngineClient {
  private channel?: Channel;
  private queue: Promise<unknown> = Promise.resolve();
  private programs = 0;
  private readonly released: Program[] = [];

  constructor(private readonly openChannel: () => Promise<Channel>) {}

  /**
   * Runs `task` when those before it have ended. Once `signal` is aborted the task does not start, or is not given the
   * answer that it waits for, and the promise rejects.
   */
  enqueue<Result>(task: Task<Result>, signal?: AbortSignal): Promise<Result> {
    const ask = async (method: keyof Service, ...args: unknown[]) => {
      const answer = await this.send({ method, args });
      signal?.throwIfAborted();
      return answer;
    };
    const result = this.queue.then(async () => {
      await this.disposeReleased();
      signal?.throwIfAborted();
      return task(ask as Ask);
    });
    this.queue = result.catch(() => {});
    return result;
  }

  /**
   * Runs a long task at once on an engine of its own, so that nothing waits for it. That engine ends with the task, or
   * as soon as `signal` is aborted.
   */
  async runApart<Result>(task: Task<Result>, signal: AbortSignal): Promise<Result> {
    const channel = await this.openChannel();
    const close = () => channel.close();
    signal.addEventListener("abort", close);
    const ask = async (method: keyof Service, ...args: unknown[]) => {
      const reply = await channel.send({ method, args });
      signal.throwIfAborted();
      if ("error" in reply) throw new Error(explainFailure(reply.error));
      return reply.value;
    };
    try {
      signal.throwIfAborted();
      return await task(ask as Ask);
    } finally {
      signal.removeEventListener("abort", close);
      close();
    }
  }

  /** Resolves once the engine is ready, or has failed to start. Then the first request tries again, and says why. */
  async start(): Promise<void> {
    await this.enqueue(async () => {
      this.channel ??= await this.openChannel();
    }).catch(() => {});
  }

  /** Names a program for later requests. The memory of its run is freed when `lifetime` is aborted. */
  newProgram(project: Project, lifetime: AbortSignal): Program {
    const program = { id: ++this.programs, project };
    lifetime.addEventListener("abort", () => {
      this.released.push(program);
      this.enqueue(() => {});
    });
    return program;
  }

  /** This goes ahead of the tasks that wait, so that their runs do not push out one that is still wanted. */
  private async disposeReleased(): Promise<void> {
    for (const program of this.released.splice(0)) {
      // An engine that has failed is gone, and its memory with it.
      if (this.channel) await this.send({ method: "dispose", args: [program] }).catch(() => {});
    }
  }

  private async send(request: Request): Promise<unknown> {
    this.channel ??= await this.openChannel();
    const reply = await this.channel.send(request);
    if ("value" in reply) return reply.value;
    this.channel.close();
    this.channel = undefined;
    throw new Error(explainFailure(reply.error));
  }
}

/** For work of which only the latest is wanted. */
export class Cancellable {
  private controller = new AbortController();

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Aborts the signal given out so far, and gives the one for what comes next. */
  cancel(): AbortSignal {
    this.controller.abort();
    this.controller = new AbortController();
    return this.signal;
  }
}
