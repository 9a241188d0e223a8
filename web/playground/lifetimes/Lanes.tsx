// The rows of Lifetimes. There may be a million, so only those in view exist. A step moves only the cursor.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ChartOptions, Lane } from "../../engine/types";
import type { View } from "../../player/player";
import { useAnswer } from "../../player/use-answer";
import { useSize } from "../../ui/use-size";
import { type Axis, LaneRow, percentOf } from "./LaneRow";
import type { Session } from "./session";
import { describe, tellTotals } from "./words";

/** Rows are asked for in pages, with one to spare at each end. */
const PAGE_ROWS = 8;
/** Browsers cannot lay out much more. A longer list scrolls faster than its scrollbar. */
const TALLEST_PX = 8_000_000;
/** Under Predict the run's length is a secret too, so the axis grows in strides. */
const SHORTEST_AXIS = 16;

const KEY_MOVES: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

interface Props {
  session: Session;
  view: View;
  options: ChartOptions & { unfolded: number[] };
  onToggleFold(key: number): void;
}

export function Lanes({ session, view, options, onToggleFold }: Props) {
  const { program, report } = view;
  const scroller = useRef<HTMLDivElement>(null);
  const ruler = useRef<HTMLSpanElement>(null);
  const { height } = useSize(scroller);
  const { width: widthPx, height: rowHeight } = useSize(ruler);
  const [topRow, setTopRow] = useState(0);
  const [activeRow, setActiveRow] = useState(0);

  const first = Math.max(0, Math.floor(topRow / PAGE_ROWS) - 1) * PAGE_ROWS;
  const count = Math.ceil(height / (rowHeight || Infinity)) + 3 * PAGE_ROWS;
  const latest = useAnswer(session.player, view, JSON.stringify([first, count, options]), async (ask) => ({
    ...(await ask("lanes", program, first, count, options)),
    ...options,
    first,
    steps: report.steps,
  }));
  // The answer from before Predict was switched on tells the future.
  const chart = options.until !== undefined && latest?.until === undefined ? undefined : latest;
  const rows = chart?.rows ?? 0;
  const active = Math.min(activeRow, rows - 1);
  const sheetHeight = Math.min(rows * rowHeight, TALLEST_PX);
  const speed = sheetHeight < TALLEST_PX ? 1 : (rows * rowHeight - height) / (TALLEST_PX - height);
  const shift = (topRow * rowHeight * (speed - 1)) / speed;

  const axis = useMemo((): Axis => {
    const end = (chart?.until ?? chart?.steps ?? 0) + 1;
    const length = chart?.until === undefined ? end : Math.max(SHORTEST_AXIS, 2 ** Math.ceil(Math.log2(end)));
    return { end, length, widthPx };
  }, [chart, widthPx]);

  /** Scrolls as little as shows these rows, or else the first of them. */
  function reveal(from: number, to: number) {
    const element = scroller.current;
    if (!element) return;
    const top = Math.min(from * rowHeight, Math.max(element.scrollTop * speed, (to + 1) * rowHeight - height));
    element.scrollTop = top / speed;
  }

  const selectedRow = chart?.selectedRow;
  useLayoutEffect(() => {
    if (!chart || selectedRow === undefined) return;
    const next = chart.lanes.findIndex(({ kind }, index) => chart.first + index > selectedRow && /^object/.test(kind));
    const isFetched = selectedRow >= chart.first && next >= 0;
    setActiveRow(selectedRow);
    reveal(selectedRow, isFetched ? chart.first + next - 1 : rows);
    // Where not all its bars fit, one that holds it at this step matters most.
    const { step } = view.snapshot;
    const bars = isFetched ? chart.lanes.slice(selectedRow - chart.first + 1, next) : [];
    const current = bars.findIndex(({ from, to = Infinity }) => from <= step && step < to);
    if (current >= 0) reveal(selectedRow + 1 + current, selectedRow + 1 + current);
  }, [chart?.selected, selectedRow, height]);

  const isSelected = (row: number) => row === selectedRow;

  /** Opens or closes a lane or a fold, or goes to where a pointer is set. */
  function activate(lane: Lane, row: number) {
    if (lane.fold) onToggleFold(lane.fold.key);
    else if (lane.box) session.select(isSelected(row) ? null : lane.box);
    else session.player.jump(lane.from);
  }

  function onClick(event: MouseEvent, lane: Lane, row: number) {
    const target = event.target as Element;
    const track = ruler.current?.getBoundingClientRect();
    setActiveRow(row);
    if (!track || target.closest(".lane-name")) return activate(lane, row);
    const under = Math.floor(((event.clientX - track.left) / track.width) * axis.length);
    const ending = lane.troubleFrom ?? lane.to ?? under;
    const step = target.closest(".lane-end") ? ending : target.closest(".lane-start") ? lane.from : under;
    session.player.jump(Math.max(0, Math.min(step, axis.end - 1)));
    if (lane.box && !isSelected(row)) session.select(lane.box);
  }

  function onKeyDown(event: KeyboardEvent) {
    const [move, lane] = [KEY_MOVES[event.key], chart?.lanes[active - chart.first]];
    if (move) {
      const row = Math.max(0, Math.min(active + move, rows - 1));
      setActiveRow(row);
      reveal(row, row);
    } else if (lane && (event.key === "Enter" || event.key === " ")) activate(lane, active);
    else return;
    event.preventDefault();
  }

  const drawn = useMemo(
    () => (
      <>
        {chart?.lanes.map((lane, index) => {
          const row = chart.first + index;
          const text = describe(lane);
          const isOpen = lane.fold ? chart.unfolded.includes(lane.fold.key) : isSelected(row);
          return (
            // biome-ignore lint/a11y: the tree has the focus and hears the keys, and names this row as its active one
            <div
              key={row}
              id={`lane-${row}`}
              class="lane"
              role="treeitem"
              aria-level={/^object/.test(lane.kind) ? 1 : 2}
              aria-selected={isSelected(row)}
              aria-expanded={lane.box || lane.fold ? isOpen : undefined}
              title={text}
              data-kind={lane.kind}
              data-ending={lane.fold?.troubled ? "leaked" : lane.ending}
              data-active={row === active || undefined}
              style={{ top: `${row * rowHeight - shift}px` }}
              onClick={(event) => onClick(event, lane, row)}
            >
              <LaneRow lane={lane} axis={axis} isOpen={isOpen} />
            </div>
          );
        })}
      </>
    ),
    [chart, axis, active, rowHeight, shift],
  );

  const isActiveDrawn = chart && active >= chart.first && active < chart.first + chart.lanes.length;
  return (
    <>
      <div class="lanes">
        <div
          ref={scroller}
          class="scroller"
          role="tree"
          aria-label="Objects along the run"
          tabIndex={rows > 0 ? 0 : -1}
          onKeyDown={onKeyDown}
          aria-activedescendant={isActiveDrawn ? `lane-${active}` : undefined}
          onScroll={({ currentTarget }) => setTopRow(Math.floor((currentTarget.scrollTop * speed) / rowHeight))}
        >
          <div class="lane-sheet" style={{ height: `${sheetHeight}px` }}>
            <span ref={ruler} class="lane-ruler" />
            {drawn}
          </div>
        </div>
        {rows > 0 && (
          <div class="lane-ruler" style={{ width: `${widthPx}px` }}>
            <div class="lane-cursor" style={{ translate: percentOf(view.snapshot.step + 0.5, axis) }} />
          </div>
        )}
      </div>
      {chart && !options.selected && (
        <p class="lane-totals">
          {rows > 0 ? (
            <>
              <span>
                {tellTotals(chart.totals)}
                {chart.until !== undefined && " so far"}
              </span>
              <span>Select one to see why it is alive.</span>
            </>
          ) : chart.until === undefined && ["ok", "leak"].includes(view.report.status) ? (
            "This program makes no object on the heap."
          ) : (
            "No object has been made on the heap so far."
          )}
        </p>
      )}
    </>
  );
}
