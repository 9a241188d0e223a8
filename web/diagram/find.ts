// Finds objects by name or by value.

import type { Box, Row } from "../engine/types";

const plain = (text: string) => text.toLowerCase().replace(/[\s"']/g, "");

/** `Node#4`, `#4`, `42`, `Rex` and `key = 42` all find something. Whole matches hide those that are only a part. */
export function findObjects(heap: Box[], query: string): Box[] {
  const wanted = plain(query);
  if (wanted === "") return [];
  const valuesOf = ({ name, cells }: Row) => (cells[0]?.text ? [cells[0].text, `${name}=${cells[0].text}`] : []);
  const objects = heap
    .filter(({ kind }) => kind === "object")
    .map((box) => ({ box, words: [...namesOf(box.title), ...box.rows.flatMap(valuesOf).map(plain)] }));
  const whole = objects.filter(({ words }) => words.includes(wanted));
  // A number is never a part of another.
  const isPartial = whole.length === 0 && !/\d$/.test(wanted);
  return (isPartial ? objects.filter(({ words }) => words.some((word) => word.includes(wanted))) : whole).map(
    ({ box }) => box,
  );
}

const namesOf = (title: string) => [title, title.replace(/^.*#/, "#"), title.replace("#", "")].map(plain);

export const isNamed = (title: string, query: string) => namesOf(title).includes(plain(query));
