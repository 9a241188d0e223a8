// One row for each step. A run may have a million, so only those in view exist.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StepSummary } from "../engine/types";
import type { Player, View } from "../player/player";
import { Prose } from "../ui/Prose";
import { classes } from "../ui/text";
import { useSize } from "../ui/use-size";
import { ask } from "../worker/client";
import { useAnswer } from "./use-answer";

/** Browsers cannot lay out much more. A longer log scrolls faster than its scrollbar. */
const TALLEST_PX = 8_000_000;
const SPARE_ROWS = 12;
/** Rows are fetched three pages at a time, so those that scroll in are there already. */
const PAGE_ROWS = 100;
const DEEPEST_INDENT = 6;

const KEY_MOVES: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

function Row({ summary }: { summary: StepSummary }) {
  return (
    <>
      <span class="line-number">{summary.place.line || ""}</span>
      <span class={`event-${summary.kind}`} style={{ paddingLeft: `${Math.min(summary.depth, DEEPEST_INDENT)}em` }}>
        <Prose text={summary.label} />
      </span>
    </>
  );
}

export function EventLog({ player, view }: { player: Player; view: View }) {
  const scroller = useRef<HTMLDivElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const { height } = useSize(scroller);
  const rowHeight = useSize(ruler).height || 1;

  const { program, report } = view;
  const current = view.snapshot.step;
  const count = player.isPredicting.value ? current : report.steps;
  const scrollHeight = Math.min(count * rowHeight, TALLEST_PX);
  const speed = scrollHeight < TALLEST_PX ? 1 : (count * rowHeight - height) / (TALLEST_PX - height);
  const top = scrollTop * speed;
  const first = Math.max(1, Math.floor(top / rowHeight) - SPARE_ROWS);
  const last = Math.min(count, Math.ceil((top + height) / rowHeight) + SPARE_ROWS);

  const start = Math.max(0, Math.floor(first / PAGE_ROWS) - 1) * PAGE_ROWS + 1;
  const fetched = useAnswer(program, start, () =>
    ask("summaries", program, start, Math.min(3 * PAGE_ROWS, report.steps - start + 1)),
  );
  const rows = fetched?.filter(({ step }) => step >= first && step <= last) ?? [];

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const [least, most] = [current * rowHeight - height, (current - 1) * rowHeight];
    box.scrollTop = Math.max(least, Math.min(box.scrollTop * speed, most)) / speed;
    setScrollTop(box.scrollTop);
  }, [program, current, height, rowHeight]);

  function onKeyDown(event: KeyboardEvent) {
    const move = KEY_MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    player.jump(Math.max(0, Math.min(current + move, count)));
  }

  return (
    <div
      ref={scroller}
      class="scroller events"
      role="listbox"
      aria-label="Steps"
      aria-activedescendant={rows.some(({ step }) => step === current) ? `step-${current}` : undefined}
      tabIndex={0}
      onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      <div ref={ruler} class="event" />
      <div class="event-sheet" style={{ height: `${scrollHeight}px` }}>
        {rows.map((summary) => (
          // biome-ignore lint/a11y: the list has the focus and hears the keys, and names this row as its active one
          <div
            key={summary.step}
            id={`step-${summary.step}`}
            class={classes({ event: true, "marked-line": summary.step === current, muted: summary.step > current })}
            style={{ top: `${(summary.step - 1) * rowHeight - top + scrollTop}px` }}
            role="option"
            aria-selected={summary.step === current}
            aria-posinset={summary.step}
            aria-setsize={count}
            onClick={() => player.jump(summary.step)}
          >
            <Row summary={summary} />
          </div>
        ))}
      </div>
    </div>
  );
}
