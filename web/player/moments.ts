// Fetches what a step shows. Whoever has just stepped forward is likely to do so again, so the next step is fetched
// while they look at this one.
import { SnapshotReader } from "../engine/snapshot-text";
import type { Anchor, Grain, Snapshot, ViewOptions } from "../engine/types";
import type { Ask, EngineClient } from "../worker/client";
import type { Program, Target } from "../worker/service";

interface Moment {
  snapshot: Snapshot;
  anchor?: Anchor;
}

/** All that a snapshot depends on, besides its step. */
interface Look {
  program: Program;
  options: ViewOptions & { grain: Grain };
}

const keyOf = ({ program, options }: Look) => JSON.stringify([program.id, options]);

/** Whether `target` is one step on from `step`, by the button or by the scrubber. */
export function isOnward(target: Target, step: number): boolean {
  if (typeof target === "number") return target === step + 1;
  return "grain" in target && target.from === step && target.direction === 1;
}

export class Moments {
  private readonly reader = new SnapshotReader();
  private latest: Moment | null = null;
  private ahead?: Moment & { key: string; from: number };

  constructor(private readonly engine: EngineClient) {}

  /** Null if the run never reaches `target`. */
  async at(ask: Ask, look: Look, target: Target): Promise<Moment | null> {
    const { ahead } = this;
    const isAhead =
      ahead?.key === keyOf(look) &&
      (typeof target === "number" ? target === ahead.snapshot.step : isOnward(target, ahead.from));
    this.latest = isAhead ? ahead : await this.fetch(ask, look, target);
    return this.latest;
  }

  /** Gives nothing if the student has moved on by then, or if it fails: the step itself will then say why. */
  async fetchAfter(moment: Moment, look: Look, signal: AbortSignal): Promise<Snapshot | undefined> {
    // The step on show is drawn first.
    await new Promise((resolve) => setTimeout(resolve));
    const from = moment.snapshot.step;
    const task = async (ask: Ask) => {
      if (moment !== this.latest) return undefined;
      const next = await this.fetch(ask, look, { from, direction: 1, grain: look.options.grain });
      if (next) this.ahead = { ...next, key: keyOf(look), from };
      return next?.snapshot;
    };
    return this.engine.enqueue(task, signal).catch(() => undefined);
  }

  private async fetch(ask: Ask, { program, options }: Look, target: Target): Promise<Moment | null> {
    const delta = this.reader.nextRequest();
    const answer = await ask("look", program, target, options, delta);
    return answer && { snapshot: this.reader.read(answer.text, delta), anchor: answer.anchor };
  }
}
