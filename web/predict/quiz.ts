import { batch, computed, signal } from "@preact/signals";
import type { Question } from "../engine/types";
import { type Attempt, blanksOf, isRight, type Outcome } from "./attempt";

/** The question on show, the student's answer to it, and their score in this run. */
export class Quiz {
  readonly attempt = signal<Attempt | null>(null);
  /** Only the first attempt at each stretch of the run. */
  private readonly marks = signal<{ question: Question; outcome: Outcome }[]>([]);

  readonly score = computed(() => {
    const count = (wanted: Outcome) => this.marks.value.filter(({ outcome }) => outcome === wanted).length;
    return { right: count("right"), answered: count("right") + count("wrong"), skipped: count("skipped") };
  });

  /** The attempt, while it still waits for its answer. */
  get open(): Attempt | null {
    const attempt = this.attempt.value;
    return attempt?.outcome ? null : attempt;
  }

  get isComplete(): boolean {
    return this.open?.given.every(Boolean) ?? false;
  }

  get isTouched(): boolean {
    return Boolean(this.open?.picked.length || this.open?.given.some(Boolean));
  }

  /** Where the question was asked whose line has led to `step`, if there was one. */
  startOfLineAt(step: number): number | undefined {
    return this.marks.value.find(({ question }) => question.from < step && step <= question.until)?.question.from;
  }

  pose(question: Question | undefined): void {
    // The scrubber can land in the middle of a line, whose rest is then the same question in part.
    const isRepeat = ({ from, until }: Question) =>
      this.marks.value.some(({ question: seen }) => seen.from < until && from < seen.until);
    this.attempt.value = question
      ? { question, given: blanksOf(question).map(() => ""), picked: [], isRepeat: isRepeat(question) }
      : null;
  }

  give(blank: number, answer: string): void {
    const { open } = this;
    if (open) this.attempt.value = { ...open, given: open.given.map((old, index) => (index === blank ? answer : old)) };
  }

  pick(picked: string[]): void {
    if (this.open) this.attempt.value = { ...this.open, picked };
  }

  togglePick(box: string): void {
    const picked = this.open?.picked ?? [];
    this.pick(picked.includes(box) ? picked.filter((other) => other !== box) : [...picked, box]);
  }

  mark(attempt: Attempt, isSkipped: boolean, explanation: string[]): void {
    const outcome = isSkipped ? "skipped" : isRight(attempt) ? "right" : "wrong";
    batch(() => {
      this.attempt.value = { ...attempt, outcome, explanation };
      if (!attempt.isRepeat) this.marks.value = [...this.marks.value, { question: attempt.question, outcome }];
    });
  }

  reset(): void {
    batch(() => {
      this.attempt.value = null;
      this.marks.value = [];
    });
  }
}
