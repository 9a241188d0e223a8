// An engine that answers only when the test says so.
//
// A program has one step for each of its lines. It does not compile if it holds "error", and warns at each line that
// holds "warn". Predict has a question about each line that holds "ask".

import { vi } from "vitest";
import { sourceOf } from "../../engine/project";
import { EngineClient } from "../../worker/client";

const linesOf = ({ project }) => sourceOf(project).split("\n");

function resolve(target, steps: number): number | undefined {
  if (typeof target === "number") return target;
  if (!Array.isArray(target)) return Math.max(0, Math.min(target.from + target.direction, steps));
  return target.map((anchor) => (anchor === "end" ? steps : anchor.line)).find((step) => step <= steps);
}

const SERVICE = {
  report: (program) => ({
    status: sourceOf(program.project).includes("error") ? "compile-error" : "ok",
    steps: linesOf(program).length,
    diagnostics: linesOf(program).flatMap((line, index) => (/warn|error/.test(line) ? { step: index + 1 } : [])),
  }),
  marks: () => [],
  outline: (_, options) => ({ options }),
  look(program, target, options) {
    const step = resolve(target, linesOf(program).length);
    if (step === undefined) return null;
    return {
      text: JSON.stringify({ step, place: { line: step }, heap: [], options }),
      anchor: step === 0 ? undefined : { line: step },
    };
  },
  nextLine(program, from) {
    const until = Math.min(from + 1, linesOf(program).length);
    const isAsked = linesOf(program)[from]?.includes("ask");
    return { until, question: isAsked ? { from, until, counters: [], links: [], objects: [] } : undefined };
  },
  explanation: () => [],
  checkPointer: ({ files }) => ({ pointer: files[0].text, scenarios: [] }),
  dispose() {},
};

/** Lets promises settle, and then `ms` of fake time pass. */
export const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

export class FakeEngine {
  starts = 0;
  readonly client = new EngineClient(async () => {
    this.starts++;
    const send = (request) =>
      new Promise((reply) => {
        if (this.pending) throw new Error("A channel carries one request at a time.");
        this.requests.push(request);
        this.pending = { ...request, reply };
      });
    return { send, close() {} };
  });
  readonly requests = [];
  private pending;

  /** The text of each program that `method` was asked about. */
  asked(method: string): string[] {
    return this.requests
      .filter((each) => each.method === method)
      .map(({ args: [first] }) => (first.project ? sourceOf(first.project) : first));
  }

  /** Answers the next request, or fails it. False if there was none. */
  async answer(error?: string): Promise<boolean> {
    await wait();
    if (!this.pending) return false;
    const { method, args, reply } = this.pending;
    this.pending = undefined;
    reply(error ? { error } : { value: SERVICE[method](...args) });
    await wait();
    return true;
  }

  async answerAll(): Promise<void> {
    while (await this.answer());
  }
}
