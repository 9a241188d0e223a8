// One step's snapshot, looked up by the names that sentences and cards use.
import type { Arrow, Box, Row, Snapshot } from "../../engine/types";

export interface Place {
  /** All that a sentence may call it, as `keyOf` gives them. */
  names: string[];
  box: Box;
  row: Row;
}

/** A name without the differences that its place in a sentence makes. */
export const keyOf = (name: string) =>
  name.replaceAll("`", "").replace(/^(A|An|The|Element) /, (word) => word.toLowerCase());

const within = (whole: string, path: string) =>
  path === "" ? whole : `${path.startsWith("[") ? `element ${path}` : path.slice(1)} of ${whole}`;

/** `isCode` is for a whole whose name can have a path added to it. */
function namesWithin(whole: string, isCode: boolean, selectors: string[]): string[] {
  const nameOf = (path: string[]) => (isCode ? whole + path.join("") : within(whole, path.join("")));
  // The picture numbers the elements of a list, which the program cannot.
  const asElement = selectors.flatMap((selector, at) =>
    selector.startsWith("[")
      ? namesWithin(`an element of ${nameOf(selectors.slice(0, at))}`, false, selectors.slice(at + 1))
      : [],
  );
  return [nameOf(selectors), ...asElement];
}

function namesOf(box: Box, root: Row, selectors: string[]): string[] {
  if (box.kind === "object") return namesWithin(box.title, true, selectors);
  if (box.kind === "counter") return namesWithin(`the ${box.title}`, false, selectors);
  if (root.name === "this" || root.name === "captures") return [`this in ${box.title}`];
  const path = selectors.slice(1);
  const names =
    root.name === "temporary" || root.name === "unnamed"
      ? namesWithin(/^lambda/.test(root.type) ? "the lambda" : `a temporary ${root.type}`, false, path)
      : [...namesWithin(root.name, true, path), ...namesWithin(`the parameter ${root.name}`, false, path)];
  return [...names, ...names.map((name) => `${name} in ${box.title}`)];
}

/** `fields` are the halves of smart pointers, which are cells of one row. */
function placesOf(box: Box) {
  const [places, fields]: Place[][] = [[], []];
  const selectors: string[] = [];
  let root: Row;
  for (const row of box.rows) {
    if (row.depth === 0) root = row;
    const isUnnamed = row.name === "" || row.name === "enable_shared_from_this";
    selectors.length = row.depth;
    selectors.push(isUnnamed ? "" : row.name.startsWith("[") ? row.name : `.${row.name}`);
    places.push({ names: namesOf(box, root, selectors), box, row });
    for (const cell of row.cells.filter(({ label }) => label))
      fields.push({ names: namesOf(box, root, [...selectors, `.${cell.label}`]), box, row: { ...row, cells: [cell] } });
  }
  return { places, fields };
}

export class Memory {
  readonly places: Place[];
  private readonly byName = new Map<string, Place[]>();

  constructor(readonly snapshot: Snapshot) {
    const boxes = [...snapshot.frames, ...snapshot.heap].map(placesOf);
    this.places = boxes.flatMap(({ places }) => places);
    for (const place of [...this.places, ...boxes.flatMap(({ fields }) => fields)]) {
      for (const name of place.names) this.byName.set(name, [...this.named(name), place]);
    }
  }

  /** Variables of different calls may share a name, and so may temporaries. */
  named = (name: string): Place[] => this.byName.get(keyOf(name)) ?? [];

  box = (name: string) => this.snapshot.heap.find(({ title }) => title === keyOf(name).replace(/^(the|a) /, ""));

  isLive = (name: string) => (this.box(name)?.state ?? "deleted") !== "deleted";

  /** The boxes that show a count of that object, or of any null. */
  countersOf(object: string | null): Box[] {
    const title = object === null ? undefined : keyOf(object);
    return this.snapshot.heap.filter((box) =>
      box.kind === "counter" ? box.counted === title : box.title === title && box.count !== undefined,
    );
  }

  sharesCounter(place: string, object: string): boolean {
    const counters = this.countersOf(object).map(({ id }) => id);
    return this.named(place).some(({ row }) => counters.includes(row.cells[1]?.arrow?.box));
  }

  /** The names of what an arrow leads to. A pointer to a whole is also one to its start. */
  targetsOf({ box, row }: Arrow): string[] {
    const whole = this.snapshot.heap.find(({ id }) => id === box);
    const part = this.places.find((place) => place.box.id === box && place.row.key === row);
    return [...(whole ? [whole.title, `the ${whole.title}`, `${whole.title}[0]`] : []), ...(part?.names ?? [])];
  }

  pointersTo(box: Box): { place: Place; arrow: Arrow }[] {
    return this.places.flatMap((place) =>
      place.row.cells.flatMap(({ arrow }) => (arrow?.box === box.id ? [{ place, arrow }] : [])),
    );
  }

  /** How many owning arrows lead to it from a variable, at the least. */
  distanceByOwners(target: Box): number | undefined {
    const distances = new Map(this.snapshot.frames.map(({ id }) => [id, 0]));
    for (const [id, distance] of distances) {
      for (const { row } of this.places.filter(({ box, row }) => box.id === id && !row.isDestroyed)) {
        const arrow = row.cells[0]?.arrow;
        if (arrow?.kind === "owning" && !distances.has(arrow.box)) distances.set(arrow.box, distance + 1);
      }
    }
    return distances.get(target.id);
  }

  /** By any arrow but a weak one, from a variable. */
  reaches(target: Box): boolean {
    const reached = new Set(this.snapshot.frames.map(({ id }) => id));
    for (const id of reached) {
      for (const { row } of this.places.filter(({ box, row }) => box.id === id && !row.isDestroyed)) {
        for (const arrow of [row.cells[0]?.arrow, ...(row.foldedArrows ?? [])]) {
          if (arrow?.kind === "owning" || arrow?.kind === "raw") reached.add(arrow.box);
        }
      }
    }
    return reached.has(target.id);
  }
}
