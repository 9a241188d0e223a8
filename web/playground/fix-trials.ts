// The trials of proposed fixes that the student has asked for, one to a message.
import { signal } from "@preact/signals";
import type { Diagnostic, Fix, Project } from "../engine/types";
import { Cancellable, type EngineClient } from "../worker/client";

export type Trial =
  | { state: "running" | "vetoed" }
  | { state: "failed"; reason: string }
  /** `project` is the one that the fix's edits are for. */
  | { state: "passed"; fix: Fix; project: Project };

export class FixTrials {
  private readonly trials = signal(new Map<Diagnostic, Trial>());
  private readonly running = new Cancellable();

  constructor(private readonly engine: EngineClient) {}

  of(diagnostic: Diagnostic): Trial | undefined {
    return this.trials.value.get(diagnostic);
  }

  /** `diagnostics` are all that the project's report has. */
  async start(project: Project, diagnostics: Diagnostic[], diagnostic: Diagnostic): Promise<void> {
    const known = this.of(diagnostic);
    if (known && known.state !== "failed") return;
    const { signal } = this.running;
    const publish = (trial: Trial) => {
      if (!signal.aborted) this.trials.value = new Map(this.trials.value).set(diagnostic, trial);
    };
    publish({ state: "running" });
    try {
      const index = diagnostics.indexOf(diagnostic);
      const fix = await this.engine.runApart((ask) => ask("fix", { id: 0, project }, index), signal);
      publish(fix ? { state: "passed", fix, project } : { state: "vetoed" });
    } catch (error) {
      publish({ state: "failed", reason: (error as Error).message });
    }
  }

  /** Also stops those that are under way. */
  forget(): void {
    this.running.cancel();
    if (this.trials.value.size > 0) this.trials.value = new Map();
  }
}
