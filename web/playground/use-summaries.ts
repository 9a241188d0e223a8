import type { StepSummary } from "../engine/types";
import type { Player, View } from "../player/player";
import { useAnswer } from "../player/use-answer";
import type { Program } from "../worker/service";

const PAGE_ROWS = 100;

interface Fetched {
  program: Program;
  pages: Map<number, StepSummary[]>;
}

const pageOf = (step: number) => Math.floor((step - 1) / PAGE_ROWS);

/** Those from `first` to `last` that have arrived. A page more is held at each end, for the rows that scroll in. */
export function useSummaries(player: Player, view: View, first: number, last: number): StepSummary[] {
  const { program, report } = view;
  const [from, to] = [Math.max(0, pageOf(first) - 1), Math.min(pageOf(last) + 1, pageOf(report.steps))];
  const fetched: Fetched | undefined = useAnswer(player, view, `${from} ${to}`, async (ask) => {
    const held = fetched?.program === program ? fetched.pages : undefined;
    const pages = new Map<number, StepSummary[]>();
    for (let page = from; page <= to; page++) {
      pages.set(page, held?.get(page) ?? (await ask("summaries", program, page * PAGE_ROWS + 1, PAGE_ROWS)));
    }
    return { program, pages };
  });
  const rows: StepSummary[] = [];
  for (let step = first; step <= last; step++) {
    const summary = fetched?.pages.get(pageOf(step))?.[(step - 1) % PAGE_ROWS];
    if (summary) rows.push(summary);
  }
  return rows;
}
