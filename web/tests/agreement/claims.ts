// What a sentence may claim, each with its test against memory before and after.
import type { Report } from "../../engine/types";
import { keyOf, type Memory, type Place } from "./memory";

/** True or false; undefined if what it is about is not drawn, such as a folded element. */
export type Finding = boolean | undefined;

export const all = (...findings: Finding[]): Finding =>
  findings.includes(false) ? false : findings.includes(undefined) ? undefined : true;

const some = (places: Place[], holds: (place: Place) => boolean): Finding =>
  places.length === 0 ? undefined : places.some(holds);

const ESCAPES = { n: "\n", t: "\t", r: "\r", 0: "\0" };

export class Claims {
  constructor(
    readonly before: Memory,
    readonly now: Memory,
    /** From the start of the run up to `now`. A line's sentence may name what came and went within it. */
    readonly past: Memory[],
    readonly report: Report,
  ) {}

  private get isOneStep() {
    return this.now.snapshot.step === this.before.snapshot.step + 1;
  }

  private points(memory: Memory, { row }: Place, target: string): boolean {
    const [cell] = row.cells;
    const name = keyOf(target).replace(/^(the end of|a place outside) /, "");
    if (cell?.arrow) return memory.targetsOf(cell.arrow).some((one) => one === name || name.startsWith(`${one}[`));
    // Some targets have no box, and the cell has a word in place of the arrow.
    return cell !== undefined && !cell.isNull && !cell.isUnset && (cell.text === name || !memory.box(name));
  }

  pointsTo(place: string, target: string, kind?: string): Finding {
    const isOfKind = ({ row }: Place) => !kind || [undefined, kind].includes(row.cells[0]?.arrow?.kind);
    return some(this.now.named(place), (one) => this.points(this.now, one, target) && isOfKind(one));
  }

  pointedTo(place: string, target: string): Finding {
    const pointed = (memory: Memory) =>
      memory.sharesCounter(place, target) || memory.named(place).some((one) => this.points(memory, one, target));
    if (this.past.findLast(pointed)) return true;
    return this.past.some((memory) => memory.named(place).length > 0) ? false : undefined;
  }

  hasLetGo(place: string, object: string): Finding {
    const owns = (one: Place) => one.row.cells[0]?.arrow?.kind === "owning" && this.points(this.now, one, object);
    const places = this.now.named(place);
    // A student's pointer may lower the count first, and change its address later in the same member.
    const isAtWork = this.now.places.some((one) => one.row.name === "this" && this.points(this.now, one, place));
    return all(this.pointedTo(place, object), places.length === 0 || isAtWork || !places.every(owns));
  }

  isNull = (place: string) => some(this.now.named(place), ({ row }) => row.cells[0]?.isNull === true);

  hasValue = (place: string, value: string, memory = this.now) =>
    some(memory.named(place), ({ row }) => row.cells[0]?.text === value.replace(/^`(.*)`$/, "$1"));

  hadValue(place: string, value: string): Finding {
    const earlier = this.past.slice(this.before.snapshot.step, -1).map((memory) => this.hasValue(place, value, memory));
    return earlier.includes(true) || all(...earlier);
  }

  exists = (place: string): Finding =>
    this.past.slice(this.before.snapshot.step).some((memory) => memory.named(place).length > 0 || memory.box(place)) ||
    undefined;

  /** A null `object` is any null's counter. */
  counts(object: string | null, to: number, from?: number, field: "count" | "weakCount" = "count"): Finding {
    const counters = this.now.countersOf(object);
    if (counters.length === 0) return object === null || this.now.box(object) ? false : undefined;
    const countBefore = (id: string) => this.before.snapshot.heap.find((box) => box.id === id)?.[field];
    return counters.some((box) => box[field] === to && (from === undefined || countBefore(box.id) === from));
  }

  /** Of a pointer that keeps its count in itself. */
  holdsCount(place: string, count: number): Finding {
    const fields = this.now.places.filter(({ names }) =>
      names.some((name) => name.startsWith(`${keyOf(place)}.`) || name.endsWith(` of ${keyOf(place)}`)),
    );
    return some(fields, ({ row }) => row.cells[0]?.text === String(count));
  }

  hasNoOwner(object: string): Finding {
    const box = this.now.box(object);
    // With a second counter, there may be owners that this one never knew.
    if (!box || this.now.countersOf(object).length > 1) return undefined;
    return this.now.pointersTo(box).every(({ arrow }) => arrow.kind !== "owning");
  }

  isAllocated = (object: string): Finding => this.now.isLive(object) && !this.before.box(object);

  isDeleted(object: string): Finding {
    const wasLive = this.past.slice(this.before.snapshot.step).some((memory) => memory.isLive(object));
    return wasLive ? !this.now.isLive(object) : this.now.box(object) ? false : undefined;
  }

  isCounterDeleted(object: string | null): Finding {
    const isLive = (memory: Memory, id: string) =>
      memory.snapshot.heap.some((box) => box.id === id && box.state !== "deleted");
    const then = this.isOneStep ? [this.before] : this.past.slice(this.before.snapshot.step);
    return then.some((memory) =>
      memory.countersOf(object).some(({ id }) => isLive(memory, id) && !isLive(this.now, id)),
    );
  }

  dangles = (place: string) =>
    some(this.now.named(place), ({ row }) =>
      row.cells.some((cell) => cell.isDangling || cell.arrow?.kind === "dangling"),
    );

  hasLeaked(object: string): Finding {
    const box = this.now.box(object);
    return box && box.state === "leaked" && !this.now.reaches(box);
  }

  prints(literal: string): Finding {
    const [from, to] = [this.before.snapshot, this.now.snapshot];
    const printed =
      this.report.stdout.slice(from.stdoutLength, to.stdoutLength) +
      this.report.stderr.slice(from.stderrLength, to.stderrLength);
    const text = literal.slice(1, -1).replace(/\\(.)/g, (_, letter) => ESCAPES[letter] ?? letter);
    return text.endsWith("…") ? printed.startsWith(text.slice(0, -1)) : printed === text;
  }

  /** `name` may leave out its class. */
  isRunning = (name: string): Finding =>
    this.now.snapshot.frames.some(({ title }) => title.includes(keyOf(name))) || this.hasReturned(name);

  hasReturned(name: string): Finding {
    const ids = new Set(this.now.snapshot.frames.map(({ id }) => id));
    return this.past
      .slice(this.before.snapshot.step)
      .some(({ snapshot }) => snapshot.frames.some(({ id, title }) => !ids.has(id) && title.includes(keyOf(name))));
  }

  /** A student's own counters are objects too. */
  haveLeaked(count: number): Finding {
    const reported = [...this.report.leaks, ...this.report.leakedFunctions].map(({ id }) => id);
    const drawn = this.now.snapshot.heap.filter(
      ({ id, kind, state }) => state === "leaked" && (kind === "object" || reported.includes(id)),
    );
    return drawn.length === count;
  }
}
