import type { Report } from "../engine/types";

export interface Stretch {
  text: string;
  isTyped: boolean;
}

/** What a terminal would show at a step: the output up to `length`, with each line of input where it was read. */
export function transcriptOf({ stdout, typed = [] }: Report, step: number, length: number): Stretch[] {
  const stretches: Stretch[] = [];
  let shown = 0;
  for (const { at, text } of typed.filter((line) => line.step <= step)) {
    stretches.push({ text: stdout.slice(shown, at), isTyped: false }, { text: `${text}\n`, isTyped: true });
    shown = at;
  }
  return [...stretches, { text: stdout.slice(shown, length), isTyped: false }].filter(({ text }) => text);
}
