// What one row draws. It does not depend on the step on show.
import { shortLineName } from "../../engine/project";
import type { Lane, Segment } from "../../engine/types";
import { Icon } from "../../ui/Icon";
import { countOf, labelOf, nameOf } from "./words";

const DIGIT_PX = 8;

/** Step `n` is the stretch from `n` to `n + 1`. */
export interface Axis {
  /** Where what has not ended is cut off. */
  end: number;
  length: number;
  widthPx: number;
}

export const percentOf = (steps: number, { length }: Axis) => `${(100 * steps) / length}%`;

interface Piece {
  from: number;
  to: number;
  text: string;
  isTroubled: boolean;
}

/** A lane's stretches: one for each count, and another from where its trouble begins. */
function piecesOf({ kind, from, to, troubleFrom = Infinity, segments }: Lane, end: number): Piece[] {
  const starts = [...new Set([from, troubleFrom, ...segments.map((segment) => segment.from)])]
    .filter((start) => start < (to ?? end))
    .sort((a, b) => a - b);
  const textOf = (segment?: Segment) => (segment && kind === "object" ? countOf(segment) : "");
  return starts.map((start, index) => ({
    from: start,
    to: starts[index + 1] ?? to ?? end,
    text: textOf(segments.findLast((segment) => segment.from <= start)),
    isTroubled: start >= troubleFrom,
  }));
}

export function LaneRow({ lane, axis, isOpen }: { lane: Lane; axis: Axis; isOpen: boolean }) {
  const { kind, fold, from, to = axis.end, ending, ends, segments } = lane;
  const fits = ({ from, to, text }: Piece) => ((to - from) * axis.widthPx) / axis.length >= text.length * DIGIT_PX;
  // A fold is a chart of how many of its members there are.
  const peak = Math.max(1, ...segments.map(({ most }) => most));
  const heightAt = (step: number) => fold && `${(80 * (segments.find((one) => one.from === step)?.most ?? 0)) / peak}%`;
  return (
    <>
      <span class="lane-name" aria-hidden="true">
        {(fold || kind === "object") && <Icon name={isOpen ? "down" : "next"} />}
        <span>{nameOf(lane)}</span>
        {(kind === "raw" || kind === "weak") && <i>{kind}</i>}
      </span>
      <span class="lane-track" aria-hidden="true">
        {lane.addsToCount && (
          <b class="lane-start" style={{ left: percentOf(from, axis) }}>
            +1
          </b>
        )}
        {piecesOf(lane, axis.end).map((piece) => (
          <span
            key={piece.from}
            data-troubled={piece.isTroubled || undefined}
            style={{
              left: percentOf(piece.from, axis),
              width: percentOf(piece.to - piece.from, axis),
              height: heightAt(piece.from),
            }}
          >
            {fits(piece) && piece.text}
          </span>
        ))}
        <b class="lane-end" style={{ left: percentOf(to, axis) }}>
          {ending === "deleted" && "× "}
          {labelOf(lane)}
          {ending === "deleted" && <span>{ends.line ? `, ${shortLineName(ends)}` : " at the end"}</span>}
        </b>
      </span>
    </>
  );
}
