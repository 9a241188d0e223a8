// Holds each sentence and card of a run to the snapshots of its memory.
import type { Run } from "../../engine/types";
import { faultsOfCard } from "./cards";
import { Claims } from "./claims";
import { judgeSentence, sentencesIn } from "./forms";
import { Memory } from "./memory";

const MOST_STEPS = 1500;

export class Judge {
  readonly faults: string[] = [];
  /** Sentences that were found true, that claim nothing, and that are about something undrawn; and cards. */
  readonly tally = { true: 0, empty: 0, undrawn: 0, cards: 0 };

  /** `reword` stands between the engine and the judge, to show that a false sentence is caught. */
  constructor(private readonly reword = (sentence: string) => sentence) {}

  get shareChecked() {
    return this.tally.true / (this.tally.true + this.tally.undrawn);
  }

  hear(name: string, source: string, run: Run, countsTruly = true) {
    const report = run.report();
    const past: Memory[] = [];
    const blame = (fault: string) => this.faults.push(`${name}, step ${past.length - 1}: ${fault}`);

    // Class objects, their names and their counters are drawn only where the program itself holds them.
    const drawn = new Set(run.outline({ showRuntime: true }).heap.flatMap(({ id, title }) => [id, title]));
    const isOfRuntime = ({ count, deleted, sentence }) =>
      source.includes("java_lang.h") &&
      [count?.box, deleted?.box, ...(sentence.match(/__(Class|String)#\d+/g) ?? [])].some(
        (box) => box && !drawn.has(box),
      );

    const read = (text: string, before: Memory, byLine: boolean) => {
      const claims = new Claims(before, past.at(-1), past, report);
      const own = report.diagnostics.reduce(
        (rest, { message }) => rest.replace(` Warning: ${message}`, "").replace(message, ""),
        text,
      );
      for (const sentence of sentencesIn(this.reword(own))) {
        const judged = judgeSentence(claims, sentence);
        const finding = judged === false && isOfRuntime(past.at(-1).snapshot) ? undefined : judged;
        const where = `${byLine ? "by line, " : ""}${sentence}`;
        if (finding === false || finding === "unknown") blame(`${finding}: ${where}`);
        else this.tally[finding ? "true" : finding === null ? "empty" : "undrawn"]++;
        if (byLine && /null's|is null, but/.test(sentence)) blame(`a null's counter: ${where}`);
        if (!source.includes("java_lang.h") && sentence.match(/\b__\w+/g)?.some((word) => !source.includes(word)))
          blame(`a name of the library's: ${where}`);
      }
    };

    const looks = new Map<string, string[]>();
    let lineStart = 0;
    for (let step = 0; step <= Math.min(report.steps, MOST_STEPS); step++) {
      const now = new Memory(run.snapshot(step, { showRuntime: true }));
      past.push(now);
      read(now.snapshot.sentence, past[Math.max(step - 1, 0)], false);
      if (step > 0 && step === run.neighbour(lineStart, 1, "line")) {
        read(run.snapshot(step, { showRuntime: true, grain: "line" }).sentence, past[lineStart], true);
        lineStart = step;
      }
      for (const box of now.snapshot.heap) {
        // A card takes long, so it is read only when the picture of its box has changed, and a step later.
        const look = JSON.stringify([
          box.state,
          box.count,
          now.pointersTo(box).map(({ place, arrow }) => place.names[0] + arrow.kind),
        ]);
        const [latest, earlier] = looks.get(box.id) ?? [];
        looks.set(box.id, [look, latest]);
        if (look === latest && look === earlier) continue;
        const card = run.details(box.id, step);
        this.tally.cards++;
        for (const fault of faultsOfCard(now, box, card, countsTruly)) blame(`the card of ${box.title} has ${fault}`);
      }
    }
  }
}
