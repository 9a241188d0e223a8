import { batch, signal } from "@preact/signals";
import type { Question } from "./question";

export interface Attempt {
  question: Question;
  /** What the student has typed for each counter's box, and the boxes that they expect to be deleted. */
  counts: Record<string, string>;
  picked: string[];
  outcome?: "right" | "wrong" | "skipped";
}

export const countIsRight = ({ counts }: Attempt, { box, answer }: Question["counters"][number]) =>
  Number.parseFloat(counts[box]) === answer;

export const deletionsAreRight = ({ question, picked }: Attempt) =>
  question.objects.every(({ box, isDeleted }) => picked.includes(box) === isDeleted);

/** The question on show, the student's answer to it, and their score so far. */
export class Quiz {
  readonly attempt = signal<Attempt | null>(null);
  readonly score = signal({ right: 0, answered: 0 });

  /** The attempt, while it still waits for its answer. */
  get open(): Attempt | null {
    const attempt = this.attempt.value;
    return attempt?.outcome ? null : attempt;
  }

  get isComplete(): boolean {
    const { open } = this;
    return open?.question.counters.every(({ box }) => open.counts[box]) ?? false;
  }

  pose(question: Question | null): void {
    this.attempt.value = question && { question, counts: {}, picked: [] };
  }

  guessCount(box: string, count: string): void {
    if (this.open) this.attempt.value = { ...this.open, counts: { ...this.open.counts, [box]: count } };
  }

  togglePick(box: string): void {
    if (!this.open) return;
    const { picked } = this.open;
    this.attempt.value = {
      ...this.open,
      picked: picked.includes(box) ? picked.filter((other) => other !== box) : [...picked, box],
    };
  }

  mark(attempt: Attempt, isSkipped: boolean): void {
    const isRight =
      deletionsAreRight(attempt) && attempt.question.counters.every((counter) => countIsRight(attempt, counter));
    const { right, answered } = this.score.value;
    batch(() => {
      this.attempt.value = { ...attempt, outcome: isSkipped ? "skipped" : isRight ? "right" : "wrong" };
      if (!isSkipped) this.score.value = { right: right + Number(isRight), answered: answered + 1 };
    });
  }

  reset(): void {
    this.attempt.value = null;
    this.score.value = { right: 0, answered: 0 };
  }
}
