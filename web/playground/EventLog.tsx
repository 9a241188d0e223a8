// One row for each step. A run may have a million, so only those in view exist.
import { useMemo, useReducer, useRef } from "preact/hooks";
import type { StepSummary } from "../engine/types";
import type { Player, View } from "../player/player";
import { classes } from "../ui/classes";
import { useKeyedMemo } from "../ui/memo";
import { Prose } from "../ui/Prose";
import { useAfterRender } from "../ui/use-after-render";
import { useSize } from "../ui/use-size";
import { useSummaries } from "./use-summaries";

/** Browsers cannot lay out much more. A longer log scrolls faster than its scrollbar. */
const TALLEST_PX = 8_000_000;
const SPARE_ROWS = 4;
const DEEPEST_INDENT = 6;

const KEY_MOVES: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

function Row({ summary }: { summary: StepSummary }) {
  return (
    <>
      <span class="line-number">{summary.place.line || ""}</span>
      <span class={`event-${summary.kind}`} style={{ paddingLeft: `${Math.min(summary.depth, DEEPEST_INDENT)}em` }}>
        <Prose text={summary.label} />
      </span>
      {summary.place.file && <span class="event-file muted">{summary.place.file}</span>}
    </>
  );
}

export function EventLog({ player, view }: { player: Player; view: View }) {
  const scroller = useRef<HTMLDivElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const scrolled = useRef(0);
  const [, redraw] = useReducer((renders: number, _: undefined) => renders + 1, 0);
  const memo = useKeyedMemo();
  const { height } = useSize(scroller);
  const rowHeight = useSize(ruler).height || 1;

  const { program, report } = view;
  const current = view.snapshot.step;
  const count = Math.min(report.steps, player.visibleUntil.value);
  const scrollHeight = Math.min(count * rowHeight, TALLEST_PX);
  const speed = scrollHeight < TALLEST_PX ? 1 : (count * rowHeight - height) / (TALLEST_PX - height);

  // Worked out rather than read back, so that one render shows the step's row.
  const following = useMemo(() => {
    const [least, most] = [
      current * rowHeight - height,
      Math.min((current - 1) * rowHeight, count * rowHeight - height),
    ];
    scrolled.current = Math.max(0, least, Math.min(scrolled.current * speed, most)) / speed;
    return { top: scrolled.current };
  }, [program, current, height, rowHeight]);
  useAfterRender(() => scroller.current?.scrollTo(following), [following]);

  function onScroll({ scrollTop }: Element) {
    if (Math.abs(scrollTop - scrolled.current) < 1) return;
    scrolled.current = scrollTop;
    redraw(undefined);
  }

  const scrollTop = scrolled.current;
  const top = scrollTop * speed;
  const first = Math.max(1, Math.floor(top / rowHeight) - SPARE_ROWS);
  const last = Math.min(count, Math.ceil((top + height) / rowHeight) + SPARE_ROWS);
  const rows = useSummaries(player, view, first, last);

  function drawRow(summary: StepSummary) {
    const { step } = summary;
    const y = (step - 1) * rowHeight - (top - scrollTop);
    return memo(step, [summary, y, Math.sign(step - current), count], () => (
      // biome-ignore lint/a11y: the list has the focus and hears the keys, and names this row as its active one
      <div
        key={step}
        id={`step-${step}`}
        class={classes({ event: true, "marked-line": step === current, muted: step > current })}
        style={{ top: `${y}px` }}
        role="option"
        aria-selected={step === current}
        aria-posinset={step}
        aria-setsize={count}
        onClick={() => player.jump(step)}
      >
        <Row summary={summary} />
      </div>
    ));
  }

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
      onScroll={(event) => onScroll(event.currentTarget)}
      onKeyDown={onKeyDown}
    >
      <div ref={ruler} class="event" />
      <div class="event-sheet" style={{ height: `${scrollHeight}px` }}>
        {rows.map(drawRow)}
      </div>
    </div>
  );
}
