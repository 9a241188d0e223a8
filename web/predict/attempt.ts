// A student's answer to one question, and how it is marked.
import type { Question } from "../engine/types";

export type Outcome = "right" | "wrong" | "skipped";

export interface Attempt {
  question: Question;
  /** What the student has given for each of `blanksOf(question)`. */
  given: string[];
  /** The boxes that they expect to be deleted. */
  picked: string[];
  outcome?: Outcome;
  explanation?: string[];
  /** They have seen this line's answer before, so the score leaves it out. */
  isRepeat: boolean;
}

/** A part of a question that has one answer. The texts have `backticks`. */
export interface Blank {
  prompt: string;
  answer: string;
  /** The answer as a sentence. */
  result: string;
  /** Without these, the answer is a number. */
  choices?: { name: string; box?: string }[];
}

function counterBlank({ object, usedBy, answer }: Question["counters"][number]): Blank {
  const counter = usedBy ? `${usedBy}'s counter` : `the counter of \`${object}\``;
  const result = `${counter[0].toUpperCase()}${counter.slice(1)} ends at ${answer}.`;
  return { prompt: `What will ${counter} be?`, answer: `${answer}`, result };
}

function linkBlank({ pointer, writtenAs, choices, answer }: Question["links"][number]): Blank {
  const name = writtenAs ? `${writtenAs} (${pointer})` : pointer;
  // A line such as `cur->next->next = cur` can change what its own left side means, so the result names the place.
  const result = `${pointer} ${choices.at(-1)?.name === answer ? "is null" : `points to \`${answer}\``}.`;
  return { prompt: `Where will ${name} point?`, answer, result, choices };
}

const deletionsBlank = (deletions: number): Blank => ({
  prompt: "How many objects will be deleted?",
  answer: `${deletions}`,
  result: `Objects deleted: ${deletions}.`,
});

export const blanksOf = ({ counters, links, deletions }: Question): Blank[] => [
  ...counters.map(counterBlank),
  ...links.map(linkBlank),
  ...(deletions === undefined ? [] : [deletionsBlank(deletions)]),
];

export const fills = ({ answer, choices }: Blank, given: string) =>
  choices ? given === answer : Number.parseFloat(given) === Number(answer);

export const picksAreRight = ({ question, picked }: Attempt) =>
  question.objects.every(({ box, isDeleted }) => picked.includes(box) === isDeleted);

export const isRight = (attempt: Attempt) =>
  picksAreRight(attempt) && blanksOf(attempt.question).every((blank, index) => fills(blank, attempt.given[index]));
