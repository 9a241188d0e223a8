import type { Run } from "../engine/types";

const MOST_LINES = 500;

/** Whether Predict has anything to ask. A run that is too long to search is given the benefit of the doubt. */
export function hasQuestions(run: Run): boolean {
  for (let lines = 0, step = 0; lines < MOST_LINES; lines++) {
    const { until, question } = run.nextLine(step);
    if (question) return true;
    if (until === step) return false;
    step = until;
  }
  return true;
}
