import type { Question, Run } from "../../engine/types";

const MOST_STEPS = 1500;

/** The questions that a student meets on the way through a run. */
export function questionsOf(run: Run): Question[] {
  const questions = [];
  const end = Math.min(run.report().steps, MOST_STEPS);
  for (let step = 0; step < end; ) {
    const { until, question } = run.nextLine(step);
    if (question) questions.push(question);
    step = until;
  }
  return questions;
}
