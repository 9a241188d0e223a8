// Lanes in words: the labels beside them, and their text equivalent.
import { lineName, shortLineName } from "../../engine/project";
import type { Ending, Lane, Segment, Totals } from "../../engine/types";
import { formatNumber, plural } from "../../text/numbers";

const MOST_COUNTS_TOLD = 12;

const KINDS = { owner: "owner", weak: "weak pointer", raw: "raw pointer" };

/** Beside the lane, and in its text equivalent. */
const ENDINGS: Record<Ending, [label: string, told: string]> = {
  deleted: ["deleted", "deleted"],
  leaked: ["leaked", "leaked"],
  released: ["−1", "takes 1 from the count"],
  moved: ["moved", "hands over to another pointer"],
  forgotten: ["no −1", "goes without taking 1 from the count"],
  kept: ["never let go", "never lets go"],
  dangling: ["dangles", "dangles"],
  expired: ["expired", "has expired"],
};

export const countOf = ({ least, most }: Segment) => (least === most ? `${least}` : `${least}–${most}`);

export function nameOf({ kind, name, fold, begins }: Lane): string {
  return fold ? `${formatNumber(fold.members)} more${kind === "objects" ? `, ${shortLineName(begins)}` : ""}` : name;
}

export function labelOf({ kind, ending, fold, to }: Lane): string {
  if (!fold) return ending ? ENDINGS[ending][0] : "";
  if (fold.troubled > 0) return `${formatNumber(fold.troubled)} ${kind === "objects" ? "leaked" : "amiss"}`;
  return kind === "objects" && to !== undefined ? "all deleted" : "";
}

const when = (step: number, place: Lane["ends"]) => `at step ${step}${place.line ? `, ${lineName(place)}` : ""}`;

function tellCounts(segments: Segment[]): string {
  if (segments.length === 0) return "";
  if (segments.length <= MOST_COUNTS_TOLD)
    return `count ${segments.map((segment) => `${countOf(segment)} from step ${segment.from}`).join(", ")}`;
  return `its count changes often, and is at most ${Math.max(...segments.map(({ most }) => most))}`;
}

function tellEnding({ ending, to, troubleFrom, ends }: Lane): string {
  if (!ending) return to === undefined ? "" : `until step ${to}`;
  const [, told] = ENDINGS[ending];
  if (ending === "dangling" || ending === "expired")
    return `${told} from step ${troubleFrom}${to === undefined ? "" : ` until step ${to}`}`;
  const step = to ?? troubleFrom;
  return step === undefined ? told : `${told} ${when(step, ends)}`;
}

export function describe(lane: Lane): string {
  const { kind, name, fold, from, begins } = lane;
  const start = when(from, begins);
  const parts =
    kind === "objects" || kind === "pointers"
      ? [`${formatNumber(fold?.members ?? 0)} more ${kind} from ${lineName(begins)}`, labelOf(lane)]
      : kind === "object"
        ? [`${name}: made ${start}`, tellCounts(lane.segments), tellEnding(lane)]
        : [`${name}, ${KINDS[kind]}: ${lane.addsToCount ? "adds 1 to the count" : "set"} ${start}`, tellEnding(lane)];
  return `${parts.filter(Boolean).join("; ")}.`;
}

export function tellTotals({ objects, countChanges, deleted, leaked, leakedCounters }: Totals): string {
  const alive = objects - deleted - leaked;
  const parts = [
    plural(objects, "object"),
    countChanges > 0 && plural(countChanges, "count change"),
    deleted > 0 && (deleted === objects && objects > 1 ? "all deleted" : `${formatNumber(deleted)} deleted`),
    leaked > 0 && `${formatNumber(leaked)} leaked`,
    alive > 0 && `${formatNumber(alive)} still alive`,
    leakedCounters > 0 && `${plural(leakedCounters, "counter")} leaked`,
  ];
  return parts.filter(Boolean).join(" · ");
}
