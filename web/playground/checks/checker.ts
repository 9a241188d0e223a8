// What puts the student's code through programs that they did not write: Check my pointer, or an exercise's tests.
import type { Project, Scenario } from "../../engine/types";
import type { Ask } from "../../worker/client";

/** One of those programs, and how it went. It can be shown in place of the student's own. */
export interface Trial extends Omit<Scenario, "source" | "result"> {
  result: keyof typeof RESULTS;
  project: Project;
}

export interface Findings {
  title: string;
  /** Why there are no trials, or not all. */
  problem?: string;
  trials: Trial[];
}

export interface Checker {
  /** Of its card. */
  label: string;
  /** What it calls one trial. */
  noun: string;
  run(ask: Ask, project: Project): Promise<Findings>;
}

/** What needs attention comes first, in the heading and in the list. */
export const RESULTS = {
  failed: { words: "failed", tone: "bad", icon: "close" },
  unmarked: { words: "not run", tone: "warn", icon: "warning" },
  passed: { words: "passed", tone: "good", icon: "tick" },
  "not-applicable": { words: "not applicable", tone: "plain", icon: "dash" },
} as const;

/** "2 failed, 7 passed". */
export function tally(trials: Pick<Trial, "result">[]): string {
  const counts = Object.entries(RESULTS).flatMap(([result, { words }]) => {
    const { length } = trials.filter((trial) => trial.result === result);
    return length > 0 ? `${length} ${words}` : [];
  });
  return counts.join(", ");
}
